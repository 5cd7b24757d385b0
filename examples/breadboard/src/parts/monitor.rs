//! A serial monitor, at the other end of the USB cable.

use crate::{Chip, Event, Fault, Part, Pin};

const STATUS: u16 = 0xC0;
const DOUBLE_SPEED: u8 = 2;
const DIVISOR: u16 = 0xC4;

/// Listens at 9,600 baud.
#[derive(Default)]
pub struct Monitor {
    /// Everything that has come so far.
    pub text: String,
}

impl Part for Monitor {
    fn wiring(&self) -> (&'static str, Vec<(&'static str, Pin)>) {
        ("Serial monitor", Vec::new())
    }

    fn handle(&mut self, chip: &mut Chip, event: Event) -> Result<(), Fault> {
        if let Event::Serial(byte) = event {
            let divisor = u16::from_le_bytes([chip.peek(DIVISOR), chip.peek(DIVISOR + 1)]);
            let doubling = u32::from(chip.peek(STATUS) & DOUBLE_SPEED != 0);
            let baud = (1_000_000 << doubling) / (u32::from(divisor) + 1);
            Fault::unless(baud.abs_diff(9600) < 192, "serial: the speed is 2% out")?;
            self.text.push(byte.into());
        }
        Ok(())
    }
}
