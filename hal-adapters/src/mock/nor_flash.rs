//! A flash memory that wears out and loses power.

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashError, NorFlashErrorKind, ReadNorFlash,
};
use embedded_storage::{ReadStorage, Storage};

use super::{MemoryFault, MockEeprom};
use crate::save::Address;

/// A flash of `SIZE` bytes that reads and writes in words of `WORD` bytes, and erases in sectors of
/// `SECTOR`. Like flash with error correction, it refuses to write a word that is not blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MockFlash<const SIZE: usize, const WORD: usize, const SECTOR: usize> {
    /// The cells, with their contents, wear, stuck bytes and power cuts. Each byte of a write or
    /// an erase counts as one write to them, so a cut can fall anywhere within either.
    pub cells: MockEeprom<SIZE>,
}

impl<const SIZE: usize, const WORD: usize, const SECTOR: usize> MockFlash<SIZE, WORD, SECTOR> {
    /// A blank memory: every byte is `0xFF`.
    pub const fn new() -> Self {
        Self::from_bytes([0xFF; SIZE])
    }

    /// A memory that holds `bytes`.
    pub const fn from_bytes(bytes: [u8; SIZE]) -> Self {
        Self {
            cells: MockEeprom::from_bytes(bytes),
        }
    }

    fn check(
        offset: Address,
        length: usize,
        unit: usize,
    ) -> Result<core::ops::Range<usize>, MemoryFault> {
        let start = usize::try_from(offset).map_err(|_| MemoryFault::OutOfBounds)?;
        match start.checked_add(length) {
            _ if !start.is_multiple_of(unit) || !length.is_multiple_of(unit) => {
                Err(MemoryFault::NotAligned)
            }
            Some(end) if end <= SIZE => Ok(start..end),
            _ => Err(MemoryFault::OutOfBounds),
        }
    }
}

impl NorFlashError for MemoryFault {
    fn kind(&self) -> NorFlashErrorKind {
        match self {
            Self::NotAligned => NorFlashErrorKind::NotAligned,
            Self::OutOfBounds => NorFlashErrorKind::OutOfBounds,
            Self::PowerCut | Self::NotErased => NorFlashErrorKind::Other,
        }
    }
}

impl<const SIZE: usize, const WORD: usize, const SECTOR: usize> ErrorType
    for MockFlash<SIZE, WORD, SECTOR>
{
    type Error = MemoryFault;
}

impl<const SIZE: usize, const WORD: usize, const SECTOR: usize> ReadNorFlash
    for MockFlash<SIZE, WORD, SECTOR>
{
    const READ_SIZE: usize = WORD;

    fn read(&mut self, offset: Address, bytes: &mut [u8]) -> Result<(), MemoryFault> {
        Self::check(offset, bytes.len(), WORD)?;
        self.cells.read(offset, bytes)
    }

    fn capacity(&self) -> usize {
        SIZE
    }
}

impl<const SIZE: usize, const WORD: usize, const SECTOR: usize> NorFlash
    for MockFlash<SIZE, WORD, SECTOR>
{
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: Address, to: Address) -> Result<(), MemoryFault> {
        let length = to
            .checked_sub(from)
            .and_then(|length| usize::try_from(length).ok());
        Self::check(from, length.ok_or(MemoryFault::OutOfBounds)?, SECTOR)?;
        (from..to)
            .step_by(SECTOR)
            .try_for_each(|sector| self.cells.write(sector, &[0xFF; SECTOR]))
    }

    fn write(&mut self, offset: Address, bytes: &[u8]) -> Result<(), MemoryFault> {
        let span = Self::check(offset, bytes.len(), WORD)?;
        if self.cells.bytes()[span].iter().any(|&byte| byte != 0xFF) {
            return Err(MemoryFault::NotErased);
        }
        self.cells.write(offset, bytes)
    }
}
