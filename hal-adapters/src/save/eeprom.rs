//! A ring of slots in a memory that writes single bytes.

use embedded_storage::Storage;

use super::record::{COMMITTED, Sequence, Slot, is_later};
use super::{Address, Format, LoadError, Loaded, OVERHEAD, SaveError, Store};

/// A [`Store`] for EEPROM and FRAM: a ring of slots of `SLOT` bytes, which is also about the RAM
/// that it takes. A record has at most `SLOT` − [`OVERHEAD`] bytes. The slot size is part of the
/// stored format, so leave room for the record to grow.
///
/// A save goes to the slot after the newest. It clears that slot's commit byte, writes the bytes
/// that differ, and sets the commit byte last. A slot that does not read back is passed over.
///
/// **Not for flash.** A `Storage` on top of flash, such as `RmwNorFlashStorage`, erases a whole
/// sector for each byte, and a cut then takes the old record too.
#[derive(Clone, Debug)]
#[repr(C)] // AVR reaches the first 64 bytes of a struct fastest, so the buffer goes last.
pub struct EepromStore<const SLOT: usize> {
    format: Format,
    start: Address,
    slots: u8,
    overwrite: bool,
    /// Whether `newest` and `sequence` describe the memory.
    scanned: bool,
    newest: Option<u8>,
    sequence: Sequence,
    /// The slots that the save in progress may still try. It is 0 when there is no such save.
    tries: u8,
    target: u8,
    /// Step 0 clears the commit byte, step `n` writes byte `n`, and the last sets the commit byte.
    step: u8,
    /// Whether this step has written its byte, so that the next read is its read-back.
    written: bool,
    buffer: Slot<SLOT>,
}

impl<const SLOT: usize> EepromStore<SLOT> {
    /// A store of `slots` slots from `start`. It needs two; each one more spreads the wear further.
    #[inline]
    pub const fn new(format: Format, start: Address, slots: u8) -> Self {
        Self {
            format,
            start,
            slots,
            overwrite: false,
            scanned: false,
            newest: None,
            sequence: 0,
            tries: 0,
            target: 0,
            step: 0,
            written: false,
            buffer: Slot::new(),
        }
    }

    /// The addresses that the store uses.
    pub const fn region(&self) -> core::ops::Range<Address> {
        self.start
            ..self
                .start
                .saturating_add((self.slots as u16 * SLOT as u16) as Address)
    }

    /// Lets saves replace another game's record or a newer version, which they otherwise refuse.
    pub const fn allow_overwrite(&mut self) {
        self.overwrite = true;
    }

    /// [`Store::is_saving`], without having to name the memory's type.
    pub const fn is_saving(&self) -> bool {
        self.tries > 0
    }

    fn address(&self, slot: u8, offset: u8) -> Address {
        self.start + Address::from(u16::from(slot) * SLOT as u16 + u16::from(offset))
    }

    #[inline(never)]
    fn read_slot<M: Storage>(&mut self, memory: &mut M, slot: u8) -> Result<(), M::Error> {
        memory.read(self.address(slot, 0), &mut self.buffer.0)
    }

    /// Leaves the newest record in the buffer, if it is one that this program can read.
    #[inline(never)]
    fn fetch<M: Storage>(&mut self, memory: &mut M) -> Result<(), LoadError<M::Error>> {
        let mut damaged = false;
        if !self.scanned {
            if self.slots < 2 || self.region().end as u64 > memory.capacity() as u64 {
                return Err(LoadError::BadRegion);
            }
            self.newest = None;
            for slot in 0..self.slots {
                self.read_slot(memory, slot).map_err(LoadError::Memory)?;
                if !self.buffer.is_committed() {
                    continue;
                }
                let sequence = self.buffer.sequence();
                if !self.buffer.is_intact() {
                    damaged = true;
                } else if self.newest.is_none() || is_later(sequence, self.sequence) {
                    (self.newest, self.sequence) = (Some(slot), sequence);
                }
            }
            self.scanned = true;
        }
        let newest = self.newest.ok_or(if damaged {
            LoadError::Damaged
        } else {
            LoadError::Empty
        })?;
        self.read_slot(memory, newest).map_err(LoadError::Memory)?;
        self.buffer.check(self.format)
    }

    fn aim_after(&mut self, slot: u8) {
        self.target = if slot < self.slots - 1 { slot + 1 } else { 0 };
        (self.step, self.written) = (0, false);
    }

    fn is_committing(&self) -> bool {
        usize::from(self.step) == self.buffer.used()
    }

    /// Passes over bytes that are already right, and stops after writing one that is not.
    #[inline(never)]
    fn advance<M: Storage>(&mut self, memory: &mut M) -> Result<(), SaveError<M::Error>> {
        while self.tries > 0 {
            let offset = if self.is_committing() { 0 } else { self.step };
            let address = self.address(self.target, offset);
            let mut found = [0];
            memory
                .read(address, &mut found)
                .map_err(SaveError::Memory)?;
            let wanted = match self.step {
                // A cut can turn the byte in flight into anything, even `COMMITTED`. So a commit
                // byte that is already off is left alone, lest it bless a half-written record.
                0 if found[0] != COMMITTED => found[0],
                0 => 0xFF,
                _ => self.buffer.0.get(usize::from(offset)).copied().unwrap_or(0),
            };
            if found[0] == wanted {
                if self.is_committing() {
                    (self.newest, self.sequence) = (Some(self.target), self.buffer.sequence());
                    self.tries = 0;
                }
                (self.step, self.written) = (self.step + 1, false);
            } else if !self.written {
                self.written = true;
                return memory.write(address, &[wanted]).map_err(SaveError::Memory);
            } else if self.tries > 1 {
                self.tries -= 1;
                self.aim_after(self.target);
            } else {
                return Err(SaveError::WornOut);
            }
        }
        Ok(())
    }
}

impl<M: Storage<Error: core::fmt::Debug>, const SLOT: usize> Store<M> for EepromStore<SLOT> {
    type Error = M::Error;

    fn load(&mut self, memory: &mut M, record: &mut [u8]) -> Result<Loaded, LoadError<M::Error>> {
        if self.tries == 0 {
            self.scanned = false;
            self.fetch(memory)?;
        }
        self.buffer.copy_to(record)
    }

    fn save(&mut self, memory: &mut M, record: &[u8]) -> Result<(), SaveError<M::Error>> {
        if record.len() > SLOT - OVERHEAD {
            return Err(SaveError::TooLong);
        }
        if self.tries > 0 && self.written && self.is_committing() {
            // The last save is in the memory, and lacks only its read-back.
            self.scanned = false;
        }
        self.tries = 0;
        let held = match self.fetch(memory).map_err(LoadError::refusal) {
            Ok(()) => true,
            Err(None) => false,
            Err(Some(SaveError::OtherGame(_) | SaveError::NewerVersion(_))) if self.overwrite => {
                false
            }
            Err(Some(refusal)) => return Err(refusal),
        };
        if self
            .buffer
            .fill(self.format, self.sequence.wrapping_add(1), record)
            || !held
        {
            self.aim_after(self.newest.unwrap_or(u8::MAX));
            // The newest record's slot is the one that a save never tries.
            self.tries = self.slots - u8::from(self.newest.is_some());
        }
        Ok(())
    }

    fn poll(&mut self, memory: &mut M) -> Result<(), SaveError<M::Error>> {
        self.advance(memory)
            .inspect_err(|_| (self.tries, self.scanned) = (0, false))
    }

    fn is_saving(&self) -> bool {
        self.tries > 0
    }
}
