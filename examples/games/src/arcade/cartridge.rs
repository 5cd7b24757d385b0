//! The one game that is in RAM.

use hal_adapters::Millis;
use hal_adapters::input::{Deflection, Input, Keys, Repeat};
use hal_adapters::save::Store;

use crate::driver::Driver;
use crate::match3::Match3;
use crate::saves::{self, Region};
use crate::snake::Snake;
use crate::tetromino::Tetromino;
use crate::threes::Threes;
use crate::{Controls, Effects, Game};

/// A game, in the order of the launcher's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Title {
    Snake,
    Tetromino,
    Threes,
    Match3,
    Driver,
}

impl Title {
    pub(super) const COUNT: u8 = 5;

    /// Past the last, the list starts again.
    pub(super) const fn at(entry: u8) -> Self {
        match entry {
            1 => Self::Tetromino,
            2 => Self::Threes,
            3 => Self::Match3,
            4 => Self::Driver,
            _ => Self::Snake,
        }
    }

    pub(super) const fn has_lcd(self) -> bool {
        matches!(self, Self::Snake | Self::Driver)
    }

    pub(super) const fn has_leds(self) -> bool {
        !matches!(self, Self::Threes | Self::Match3)
    }

    pub(super) const fn region(self) -> Region {
        match self {
            Self::Snake => saves::SNAKE,
            Self::Tetromino => saves::TETROMINO,
            Self::Threes => saves::THREES,
            Self::Match3 => saves::MATCH3,
            Self::Driver => saves::DRIVER,
        }
    }
}

/// The games share their bytes, so this is as large as the largest.
#[derive(Debug)]
#[repr(u8)]
#[allow(clippy::large_enum_variant)] // There is no heap to box one on.
pub(super) enum Cartridge {
    Empty,
    Snake(Snake),
    Tetromino(Tetromino),
    Threes(Threes),
    Match3(Match3),
    Driver(Driver),
}

/// The same call on whichever game is in. Trait objects would keep their tables in RAM on AVR.
macro_rules! with_game {
    ($cartridge:expr, $game:ident => $call:expr, else $otherwise:expr) => {
        match $cartridge {
            Cartridge::Empty => $otherwise,
            Cartridge::Snake($game) => $call,
            Cartridge::Tetromino($game) => $call,
            Cartridge::Threes($game) => $call,
            Cartridge::Match3($game) => $call,
            Cartridge::Driver($game) => $call,
        }
    };
}

impl Cartridge {
    /// Builds a game over the last one, and gives the way that its keys repeat.
    #[inline(never)]
    pub(super) fn insert(&mut self, title: Title) -> Repeat {
        match title {
            Title::Snake => self.build(Self::Snake, Snake::new),
            Title::Tetromino => self.build(Self::Tetromino, Tetromino::new),
            Title::Threes => self.build(Self::Threes, Threes::new),
            Title::Match3 => self.build(Self::Match3, Match3::new),
            Title::Driver => self.build(Self::Driver, Driver::new),
        }
    }

    #[inline(always)]
    fn build<G: Game>(&mut self, wrap: impl Fn(G) -> Self, new: impl Fn() -> G) -> Repeat {
        *self = wrap(new());
        G::REPEAT
    }

    #[inline(never)]
    pub(super) fn is_at_main_menu(&self) -> bool {
        with_game!(self, game => game.is_at_main_menu(), else false)
    }

    /// With no record that it can read, the game keeps its defaults.
    #[inline(never)]
    pub(super) fn load<M>(&mut self, store: &mut impl Store<M>, memory: &mut M) {
        with_game!(self, game => load(game, store, memory), else ());
    }

    /// With a worn-out EEPROM the game is still worth playing, so a refusal stops here.
    #[inline(never)]
    pub(super) fn save<M>(&self, store: &mut impl Store<M>, memory: &mut M) {
        with_game!(self, game => save(game, store, memory), else ());
    }

    #[inline(never)]
    pub(super) fn update(
        &mut self,
        mut input: Input,
        steer: Deflection,
        elapsed: Millis,
        effects: &mut Effects,
    ) {
        // There is no power button, so any key wakes a game that has dozed off.
        if matches!(self, Self::Tetromino(game) if game.is_asleep()) {
            input = Input::press(Keys::START.when(!input.pressed.is_empty()));
        }
        with_game!(self, game => game.update(input, steer, elapsed, effects), else ());
    }

    #[inline(never)]
    pub(super) fn autoplay(&mut self, last: Controls) -> Controls {
        with_game!(self, game => game.autoplay(last), else last)
    }
}

#[inline(never)] // So that only one game's record is on the stack.
fn load<M>(game: &mut impl Game, store: &mut impl Store<M>, memory: &mut M) {
    let mut record = game.record();
    if store.load(memory, record.as_mut()).is_ok() {
        game.restore(&record);
    }
}

#[inline(never)]
fn save<M>(game: &impl Game, store: &mut impl Store<M>, memory: &mut M) {
    _ = store.save(memory, game.record().as_ref());
}
