//! One store for every game's region.
//!
//! An `EepromStore` is compiled once for each size of slot, and the games use three. The arcade
//! has only the largest, and shows it each region as if its slots were that large. The bytes in
//! the EEPROM are the same as the game's own store writes.

use embedded_storage::{ReadStorage, Storage};
use hal_adapters::save::{Address, EepromStore};

use crate::saves::Region;

const SLOT: u8 = 96;

pub(super) type WideStore = EepromStore<{ SLOT as usize }>;

/// The store for `region`, to be used on a [`Widened`] memory.
#[inline(always)]
pub(super) const fn store(region: Region) -> WideStore {
    Region { start: 0, ..region }.store()
}

/// A region that starts at address 0, with each slot padded by bytes that always read as 0.
pub(super) struct Widened<'a, M> {
    pub(super) memory: &'a mut M,
    pub(super) region: Region,
}

impl<M> Widened<'_, M> {
    /// Where an address really is, and how many bytes of its slot lie from there on. A store never
    /// reads or writes across the end of a slot.
    #[inline(never)]
    fn locate(&self, address: Address) -> (u16, u8) {
        let (mut start, mut offset) = (self.region.start, address as u16);
        while offset >= u16::from(SLOT) {
            start += u16::from(self.region.slot);
            offset -= u16::from(SLOT);
        }
        (
            start + offset,
            self.region.slot.saturating_sub(offset as u8),
        )
    }
}

impl<M: ReadStorage> ReadStorage for Widened<'_, M> {
    type Error = M::Error;

    #[inline(never)]
    fn read(&mut self, address: Address, bytes: &mut [u8]) -> Result<(), M::Error> {
        let (start, room) = self.locate(address);
        let (real, padding) = bytes.split_at_mut(bytes.len().min(room.into()));
        padding.fill(0);
        self.memory.read(start.into(), real)
    }

    fn capacity(&self) -> usize {
        usize::from(self.region.slots) * usize::from(SLOT)
    }
}

impl<M: Storage> Storage for Widened<'_, M> {
    fn write(&mut self, address: Address, bytes: &[u8]) -> Result<(), M::Error> {
        let (start, room) = self.locate(address);
        self.memory
            .write(start.into(), &bytes[..bytes.len().min(room.into())])
    }
}
