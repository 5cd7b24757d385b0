//! A record with its header, as it lies in a slot.

use crc::{CRC_16_IBM_3740, Crc, NoTable};

use super::{Format, LoadError, Loaded, OVERHEAD};

/// The commit byte of a finished record. Any other value means that the slot holds none.
pub(super) const COMMITTED: u8 = 0xA5;

const CHECKSUM: usize = 1;
const GAME: usize = 3;
const VERSION: usize = 4;
const LENGTH: usize = 5;
const SEQUENCE: usize = 6;

/// Counts saves. It is wide enough that a worn slot's stale record never looks new again.
pub(super) type Sequence = u32;

/// Whether `a` was saved after `b`, even across a wrap.
pub(super) fn is_later(a: Sequence, b: Sequence) -> bool {
    (a.wrapping_sub(b) as i32) > 0
}

#[derive(Clone, Debug)]
pub(super) struct Slot<const SIZE: usize>(pub(super) [u8; SIZE]);

impl<const SIZE: usize> Slot<SIZE> {
    pub(super) const fn new() -> Self {
        const { assert!(SIZE > OVERHEAD && SIZE < 255, "a slot has 11 to 254 bytes") };
        Self([0; SIZE])
    }

    pub(super) fn is_committed(&self) -> bool {
        self.0[0] == COMMITTED
    }

    pub(super) fn is_intact(&self) -> bool {
        self.used() <= SIZE
            && self.checksum().to_le_bytes() == [self.0[CHECKSUM], self.0[CHECKSUM + 1]]
    }

    pub(super) fn sequence(&self) -> Sequence {
        Sequence::from_le_bytes(core::array::from_fn(|index| self.0[SEQUENCE + index]))
    }

    /// The bytes that the header and the record take.
    pub(super) fn used(&self) -> usize {
        OVERHEAD + usize::from(self.0[LENGTH])
    }

    /// Refuses another game's record, and a newer version of this one's.
    pub(super) fn check<E>(&self, format: Format) -> Result<(), LoadError<E>> {
        if self.0[GAME] != format.game {
            Err(LoadError::OtherGame(self.0[GAME]))
        } else if self.0[VERSION] > format.version {
            Err(LoadError::NewerVersion(self.0[VERSION]))
        } else {
            Ok(())
        }
    }

    pub(super) fn copy_to<E>(&self, record: &mut [u8]) -> Result<Loaded, LoadError<E>> {
        let length = usize::from(self.0[LENGTH]);
        let target = record.get_mut(..length).ok_or(LoadError::TooLong)?;
        target
            .iter_mut()
            .zip(&self.0[OVERHEAD..])
            .for_each(|(to, from)| *to = *from);
        Ok(Loaded {
            version: self.0[VERSION],
            length,
        })
    }

    /// Puts in a record that fits, and says whether it differs from the one that was there.
    pub(super) fn fill(&mut self, format: Format, sequence: Sequence, record: &[u8]) -> bool {
        let mut changed = false;
        let mut put = |place: &mut u8, byte: u8| changed |= core::mem::replace(place, byte) != byte;
        put(&mut self.0[GAME], format.game);
        put(&mut self.0[VERSION], format.version);
        put(&mut self.0[LENGTH], record.len() as u8);
        self.0[OVERHEAD..]
            .iter_mut()
            .zip(record)
            .for_each(|(place, &byte)| put(place, byte));
        self.0[0] = COMMITTED;
        self.0[SEQUENCE..OVERHEAD].copy_from_slice(&sequence.to_le_bytes());
        [self.0[CHECKSUM], self.0[CHECKSUM + 1]] = self.checksum().to_le_bytes();
        changed
    }

    #[inline(never)]
    fn checksum(&self) -> u16 {
        Crc::<u16, NoTable>::new(&CRC_16_IBM_3740)
            .checksum(self.0.get(GAME..self.used()).unwrap_or(&[]))
    }
}
