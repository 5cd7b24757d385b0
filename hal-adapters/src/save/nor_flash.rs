//! A log of records in flash that erases by the sector.

use embedded_storage::nor_flash::NorFlash;

use super::record::{Sequence, Slot, is_later};
use super::{Address, Format, LoadError, Loaded, SaveError, Store};

/// A [`Store`] for the flash of an RP2040, STM32, ESP32 or any other [`NorFlash`].
///
/// Records are appended in slots of `SLOT` bytes, each followed by a seal that is written last.
/// When a sector is full the next is erased, so the sector with the newest record is never touched,
/// and no word is written twice between erases.
///
/// `SLOT` must be a multiple of the flash's read and write sizes, or the program does not compile.
/// A record has at most `SLOT` − [`OVERHEAD`](super::OVERHEAD) bytes, and never more than 244.
/// The region must start and end on sector boundaries, and hold at least two sectors. A slot larger
/// than a sector takes as many as it needs.
#[derive(Clone, Debug)]
pub struct FlashStore<const SLOT: usize> {
    format: Format,
    start: Address,
    end: Address,
    overwrite: bool,
    /// The slot with the newest record, as of the last scan.
    newest: Option<SlotNumber>,
    stage: Stage,
    target: SlotNumber,
    /// The slots that this save may still try.
    tries: SlotNumber,
    buffer: Aligned<SLOT>,
}

type SlotNumber = u32;

/// Some flash drivers refuse a buffer that is not on a word boundary.
#[derive(Clone, Debug)]
#[repr(align(8))]
struct Aligned<const SLOT: usize>(Slot<SLOT>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Idle,
    Erase,
    Write,
    Seal,
    Verify,
}

/// How slots lie in one kind of flash. A block is the sectors that are erased together.
struct Geometry {
    seal: u32,
    stride: u32,
    block: u32,
    slots_in_block: u32,
}

impl Geometry {
    const fn of<M: NorFlash, const SLOT: usize>() -> Self {
        let whole_words = SLOT.is_multiple_of(M::WRITE_SIZE) && SLOT.is_multiple_of(M::READ_SIZE);
        assert!(
            whole_words,
            "SLOT must be a multiple of the flash's read and write sizes"
        );
        let mut seal = size_of::<u32>();
        while !(seal.is_multiple_of(M::WRITE_SIZE) && seal.is_multiple_of(M::READ_SIZE)) {
            seal += 1;
        }
        let stride = (SLOT + seal) as u32;
        let block = stride.next_multiple_of(M::ERASE_SIZE as u32);
        Self {
            seal: seal as u32,
            stride,
            block,
            slots_in_block: block / stride,
        }
    }
}

/// The CRC-32 of the whole slot. A commit byte would not do: an erase that is cut short leaves old
/// records half rotten and still marked, and 16 bits of checksum would let one in 65,536 through.
fn seal_of(bytes: &[u8]) -> [u8; 4] {
    let crc = bytes.iter().fold(u32::MAX, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| {
            crc >> 1 ^ if crc & 1 == 0 { 0 } else { 0xEDB8_8320 }
        })
    });
    (!crc).to_le_bytes()
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0xFF)
}

impl<const SLOT: usize> FlashStore<SLOT> {
    /// A store that uses these addresses.
    pub const fn new(format: Format, region: core::ops::Range<Address>) -> Self {
        Self {
            format,
            start: region.start,
            end: region.end,
            overwrite: false,
            newest: None,
            stage: Stage::Idle,
            target: 0,
            tries: 0,
            buffer: Aligned(Slot::new()),
        }
    }

    /// The addresses that the store uses.
    pub const fn region(&self) -> core::ops::Range<Address> {
        self.start..self.end
    }

    /// Lets saves replace another game's record or a newer version, which they otherwise refuse.
    pub const fn allow_overwrite(&mut self) {
        self.overwrite = true;
    }

    /// [`Store::is_saving`], without having to name the memory's type.
    pub const fn is_saving(&self) -> bool {
        !matches!(self.stage, Stage::Idle)
    }

    fn slots<M: NorFlash>(&self) -> SlotNumber {
        let geometry = const { Geometry::of::<M, SLOT>() };
        self.end.saturating_sub(self.start) / geometry.block * geometry.slots_in_block
    }

    fn address<M: NorFlash>(&self, slot: SlotNumber) -> Address {
        let Geometry {
            stride,
            block,
            slots_in_block,
            ..
        } = const { Geometry::of::<M, SLOT>() };
        self.start + slot / slots_in_block * block + slot % slots_in_block * stride
    }

    /// A slot's record and its seal. A seal is never longer than a slot.
    fn read<M: NorFlash>(
        &self,
        memory: &mut M,
        slot: SlotNumber,
    ) -> Result<[Aligned<SLOT>; 2], M::Error> {
        let (mut body, mut seal) = (Aligned(Slot::new()), Aligned(Slot([0xFF; SLOT])));
        let address = self.address::<M>(slot);
        memory.read(address, &mut body.0.0)?;
        memory.read(
            address + SLOT as Address,
            &mut seal.0.0[..const { Geometry::of::<M, SLOT>().seal as usize }],
        )?;
        Ok([body, seal])
    }

    /// Leaves the newest record in the buffer, and fails unless this program can read it.
    fn fetch<M: NorFlash>(&mut self, memory: &mut M) -> Result<(), LoadError<M::Error>> {
        let on_sectors = [self.start, self.end]
            .iter()
            .all(|edge| edge.is_multiple_of(M::ERASE_SIZE as u32));
        let two_blocks = self.slots::<M>() > const { Geometry::of::<M, SLOT>().slots_in_block };
        if !on_sectors || !two_blocks || u64::from(self.end) > memory.capacity() as u64 {
            return Err(LoadError::BadRegion);
        }
        let mut if_none = LoadError::Empty;
        self.newest = None;
        for slot in 0..self.slots::<M>() {
            let [Aligned(body), Aligned(seal)] =
                self.read(memory, slot).map_err(LoadError::Memory)?;
            if is_blank(&seal.0) {
                continue;
            } else if !body.is_committed() || !body.is_intact() {
                if_none = LoadError::Damaged;
            } else if (self.newest.is_none() || is_later(body.sequence(), self.buffer.0.sequence()))
                && seal.0.starts_with(&seal_of(&body.0))
            {
                (self.newest, self.buffer.0) = (Some(slot), body);
            }
        }
        self.newest.ok_or(if_none)?;
        self.buffer.0.check(self.format)
    }

    fn aim_at<M: NorFlash>(&mut self, slot: SlotNumber) -> Result<(), SaveError<M::Error>> {
        let slots_in_block = const { Geometry::of::<M, SLOT>().slots_in_block };
        self.target = if slot < self.slots::<M>() { slot } else { 0 };
        self.tries = self.tries.checked_sub(1).ok_or(SaveError::WornOut)?;
        self.stage = if self.target.is_multiple_of(slots_in_block) {
            Stage::Erase
        } else {
            Stage::Write
        };
        let holds_newest = self
            .newest
            .is_some_and(|newest| newest / slots_in_block == self.target / slots_in_block);
        if self.stage == Stage::Erase && holds_newest {
            Err(SaveError::WornOut)
        } else {
            Ok(())
        }
    }

    fn advance<M: NorFlash>(&mut self, memory: &mut M) -> Result<(), SaveError<M::Error>> {
        let geometry = const { Geometry::of::<M, SLOT>() };
        while self.is_saving() {
            let address = self.address::<M>(self.target);
            if self.stage == Stage::Erase {
                self.stage = Stage::Write;
                return memory
                    .erase(address, address + geometry.block)
                    .map_err(SaveError::Memory);
            }
            let [Aligned(body), mut seal] =
                self.read(memory, self.target).map_err(SaveError::Memory)?;
            let record = &self.buffer.0.0;
            match self.stage {
                Stage::Write if is_blank(&body.0) && is_blank(&seal.0.0) => {
                    self.stage = Stage::Seal;
                    return memory.write(address, record).map_err(SaveError::Memory);
                }
                Stage::Seal if body.0 == *record => {
                    self.stage = Stage::Verify;
                    seal.0.0[..4].copy_from_slice(&seal_of(record));
                    let seal = &seal.0.0[..geometry.seal as usize];
                    return memory
                        .write(address + SLOT as Address, seal)
                        .map_err(SaveError::Memory);
                }
                Stage::Verify if seal.0.0.starts_with(&seal_of(record)) => self.stage = Stage::Idle,
                // A cut has spoiled this slot, or it does not keep what is written.
                _ => self.aim_at::<M>(self.target + 1)?,
            }
        }
        Ok(())
    }
}

impl<M: NorFlash, const SLOT: usize> Store<M> for FlashStore<SLOT> {
    type Error = M::Error;

    fn load(&mut self, memory: &mut M, record: &mut [u8]) -> Result<Loaded, LoadError<M::Error>> {
        if !self.is_saving() {
            self.fetch(memory)?;
        }
        self.buffer.0.copy_to(record)
    }

    fn save(&mut self, memory: &mut M, record: &[u8]) -> Result<(), SaveError<M::Error>> {
        if record.len() > Slot::<SLOT>::CAPACITY {
            return Err(SaveError::TooLong);
        }
        self.stage = Stage::Idle;
        match self.fetch(memory) {
            Ok(()) if self.buffer.0.holds(self.format, record) => return Ok(()),
            fetched => SaveError::unless_replaceable(fetched, self.overwrite)?,
        }
        let last: Sequence = self.newest.map_or(0, |_| self.buffer.0.sequence());
        self.buffer.0 = Slot([0xFF; SLOT]);
        self.buffer
            .0
            .fill(self.format, last.wrapping_add(1), record);
        self.tries = self.slots::<M>();
        self.aim_at::<M>(self.newest.map_or(0, |newest| newest + 1))
    }

    fn poll(&mut self, memory: &mut M) -> Result<(), SaveError<M::Error>> {
        self.advance(memory)
            .inspect_err(|_| self.stage = Stage::Idle)
    }

    fn is_saving(&self) -> bool {
        self.stage != Stage::Idle
    }
}
