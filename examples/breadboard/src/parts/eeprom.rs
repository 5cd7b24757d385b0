//! The chip's EEPROM. simavr's own writes in no time, so this takes over its control register.

use crate::{Chip, Cycles, Event, Fault, MICROSECOND, Model, Part, Pin};

const CONTROL: u16 = 0x3F;
const DATA: u16 = 0x40;
const ADDRESS: u16 = 0x41;
const READ: u8 = 1;
const WRITE: u8 = 2;
const ARM: u8 = 4;
const WRITE_TIME: Cycles = 3400 * MICROSECOND;

/// The memory, and the write that is under way.
pub struct Eeprom {
    /// What it holds.
    pub bytes: Vec<u8>,
    /// How many bytes have been written since power-up.
    pub writes: u32,
    /// Stops the run with a fault, once, during this write of any boot, so that a test can
    /// pull the plug there.
    pub stop_at_write: Option<u32>,
    armed_at: Option<Cycles>,
    /// The address being written, and when that ends.
    busy: Option<(usize, Cycles)>,
}

impl Eeprom {
    /// A blank memory.
    pub fn new(model: Model) -> Self {
        Self {
            bytes: vec![0xFF; model.eeprom_size()],
            writes: 0,
            stop_at_write: None,
            armed_at: None,
            busy: None,
        }
    }

    /// Whether a byte is being written.
    pub fn is_busy(&self) -> bool {
        self.busy.is_some()
    }

    pub(crate) fn cut_power(&mut self, in_flight: u8) -> Vec<u8> {
        if let Some((address, _)) = self.busy.take() {
            self.bytes[address] = in_flight;
        }
        self.bytes.clone()
    }

    fn command(&mut self, chip: &mut Chip, value: u8) -> Result<(), Fault> {
        Fault::unless(
            self.busy.is_none(),
            "EEPROM: used while a write is under way",
        )?;
        let address = usize::from(u16::from_le_bytes([
            chip.peek(ADDRESS),
            chip.peek(ADDRESS + 1),
        ]));
        let byte = self
            .bytes
            .get_mut(address)
            .ok_or(Fault("EEPROM: the address is past its end".into()))?;
        if value & WRITE != 0 {
            let in_time = self
                .armed_at
                .take()
                .is_some_and(|armed| chip.now() - armed <= 4);
            Fault::unless(
                in_time,
                "EEPROM: EEPE must be set within four cycles of EEMPE",
            )?;
            *byte = chip.peek(DATA);
            self.writes += 1;
            self.busy = Some((address, chip.now() + WRITE_TIME));
            chip.poke(CONTROL, WRITE);
            let stop = self.stop_at_write.take_if(|write| *write == self.writes);
            Fault::unless(stop.is_none(), "EEPROM: stopped in mid-save")?;
        } else if value & ARM != 0 {
            Fault::unless(
                !chip.takes_interrupts(),
                "EEPROM: an interrupt could break the write window",
            )?;
            self.armed_at = Some(chip.now());
        } else if value & READ != 0 {
            chip.poke(DATA, *byte);
            chip.poke(CONTROL, 0);
        }
        Ok(())
    }
}

impl Part for Eeprom {
    fn wiring(&self) -> (&'static str, Vec<(&'static str, Pin)>) {
        ("EEPROM", Vec::new())
    }

    fn power_up(&mut self, chip: &mut Chip) {
        chip.watch(CONTROL);
    }

    fn handle(&mut self, chip: &mut Chip, event: Event) -> Result<(), Fault> {
        match event {
            Event::Write {
                address: CONTROL,
                value,
            } => self.command(chip, value)?,
            Event::Tick if self.busy.take_if(|(_, end)| chip.now() >= *end).is_some() => {
                chip.poke(CONTROL, 0)
            }
            _ => {}
        }
        Ok(())
    }
}
