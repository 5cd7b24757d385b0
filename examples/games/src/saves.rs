//! The map of the EEPROM. Each game has a region of its own, so flashing another game and coming
//! back loses nothing. The Uno has the first 1,024 bytes; the Mega and the desktop have 4,096.
//!
//! Addresses 0 to 31 are left for the C++ Snake's bytes, and 800 to 1023 for your own game.
//! Every number here is part of the stored format.

use hal_adapters::save::{Address, EepromStore, Format, GameId};

#[inline(always)]
const fn region<const SLOT: usize>(game: GameId, start: Address, slots: u8) -> EepromStore<SLOT> {
    EepromStore::new(Format { game, version: 1 }, start, slots)
}

/// Snake: addresses 32 to 319.
#[inline(always)]
pub const fn snake() -> EepromStore<48> {
    region(1, 32, 6)
}

/// The classic tetromino game: addresses 320 to 511.
#[inline(always)]
pub const fn tetromino() -> EepromStore<24> {
    region(2, 320, 8)
}

/// The driving game: addresses 512 to 799.
#[inline(always)]
pub const fn driver() -> EepromStore<48> {
    region(3, 512, 6)
}

/// Match-3: addresses 1024 to 1407.
#[inline(always)]
pub const fn match3() -> EepromStore<96> {
    region(4, 1024, 4)
}

/// The guideline tetromino game: addresses 1408 to 1535.
#[inline(always)]
pub const fn guideline() -> EepromStore<32> {
    region(5, 1408, 4)
}

/// Threes: addresses 1536 to 4031. It saves after every move, so it has the most slots.
#[inline(always)]
pub const fn threes() -> EepromStore<96> {
    region(6, 1536, 26)
}
