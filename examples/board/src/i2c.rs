//! I2C on two pins, at up to 100 kHz.
//!
//! It is done in software. The chip's own port can wait for ever on a bus that is held, and
//! freeing such a bus means driving the pins by hand anyway.

use embedded_hal::delay::DelayNs;
use embedded_hal::i2c::{self, ErrorKind, ErrorType, NoAcknowledgeSource, Operation};

use crate::Delay;
use crate::pin::{DIRECTIONS, LEVELS, OUTPUTS, Pin};
use crate::pins::{Scl, Sda};

/// How many half-cycles a part may hold the clock low for.
const STRETCH_LIMIT: u8 = 50;

/// The bus. No call takes long: every wait has a limit.
pub struct I2c {
    sda: Sda,
    scl: Scl,
}

/// A line is pulled low or let go, never driven high. The internal pull-up keeps it high with
/// nothing plugged in.
#[inline(always)]
fn set_line<const PORT: usize, const BIT: u8>(pin: &mut Pin<PORT, BIT>, high: bool) {
    if high {
        pin.write(DIRECTIONS, false);
        pin.write(OUTPUTS, true);
    } else {
        pin.write(OUTPUTS, false);
        pin.write(DIRECTIONS, true);
    }
}

impl I2c {
    /// Takes the pins. The first transaction frees a bus that a reset left held.
    pub const fn new(sda: Sda, scl: Scl) -> Self {
        Self { sda, scl }
    }

    #[inline(never)]
    fn set_data(&mut self, high: bool) {
        set_line(&mut self.sda, high);
        Delay.delay_us(4);
    }

    /// One clock cycle with `bit` on the data line, which it ends by reading. The clock is left
    /// high, where a change of data is a start or a stop.
    fn clock(&mut self, bit: bool) -> Result<bool, ErrorKind> {
        set_line(&mut self.scl, false);
        self.set_data(bit);
        set_line(&mut self.scl, true);
        let mut patience = STRETCH_LIMIT;
        while !self.scl.read(LEVELS) {
            patience = patience.checked_sub(1).ok_or(ErrorKind::Bus)?;
            Delay.delay_us(4);
        }
        Delay.delay_us(4);
        Ok(self.sda.read(LEVELS))
    }

    #[inline(never)]
    fn stop(&mut self) {
        // If the clock is stuck there is nothing more to do, and the next start will say so.
        _ = self.clock(false);
        self.set_data(true);
    }

    /// A part that was cut off in mid-byte holds the data line, and lets go within nine clocks.
    fn start(&mut self) -> Result<(), ErrorKind> {
        if !self.clock(true)? {
            let mut pulses = 1;
            while pulses < 9 && !self.clock(true)? {
                pulses += 1;
            }
            self.stop();
            return Err(ErrorKind::Bus);
        }
        self.set_data(false);
        Ok(())
    }

    /// Sends eight bits and gives the eight that were on the line, so 0xFF reads a byte.
    fn exchange(&mut self, byte: &mut u8) -> Result<(), ErrorKind> {
        for _ in 0..8_u8 {
            *byte = *byte << 1 | u8::from(self.clock(*byte & 0x80 != 0)?);
        }
        Ok(())
    }

    fn send(&mut self, mut byte: u8) -> Result<(), ErrorKind> {
        self.exchange(&mut byte)?;
        match self.clock(true)? {
            true => Err(ErrorKind::NoAcknowledge(NoAcknowledgeSource::Unknown)),
            false => Ok(()),
        }
    }

    fn write_bytes(&mut self, address: Option<u8>, bytes: &[u8]) -> Result<(), ErrorKind> {
        if let Some(address) = address {
            self.start()?;
            self.send(address)?;
        }
        bytes.iter().try_for_each(|&byte| self.send(byte))
    }

    /// The last byte of a run of reads is not acknowledged, which tells the part to let go.
    fn read_bytes(&mut self, mut bytes: &mut [u8], ends_run: bool) -> Result<(), ErrorKind> {
        while let [byte, rest @ ..] = bytes {
            *byte = 0xFF;
            self.exchange(byte)?;
            self.clock(ends_run && rest.is_empty())?;
            bytes = rest;
        }
        Ok(())
    }

    fn run(&mut self, address: u8, mut operations: &mut [Operation<'_>]) -> Result<(), ErrorKind> {
        let is_read = |operation: &Operation<'_>| matches!(operation, Operation::Read(_));
        let mut was_read = None;
        while let [operation, rest @ ..] = operations {
            let reads = is_read(operation);
            let header =
                (was_read.replace(reads) != Some(reads)).then_some(address << 1 | u8::from(reads));
            match operation {
                Operation::Write(bytes) => self.write_bytes(header, bytes)?,
                Operation::Read(bytes) => {
                    self.write_bytes(header, &[])?;
                    self.read_bytes(bytes, !rest.first().is_some_and(is_read))?;
                }
            }
            operations = rest;
        }
        Ok(())
    }
}

impl ErrorType for I2c {
    type Error = ErrorKind;
}

/// Sensors call only `write` and `write_read`, so `transaction` costs them no flash.
impl i2c::I2c for I2c {
    fn write(&mut self, address: u8, bytes: &[u8]) -> Result<(), ErrorKind> {
        let outcome = self.write_bytes(Some(address << 1), bytes);
        self.stop();
        outcome
    }

    fn write_read(&mut self, address: u8, write: &[u8], read: &mut [u8]) -> Result<(), ErrorKind> {
        let outcome = (self.write_bytes(Some(address << 1), write))
            .and_then(|()| self.write_bytes(Some(address << 1 | 1), &[]))
            .and_then(|()| self.read_bytes(read, true));
        self.stop();
        outcome
    }

    fn transaction(
        &mut self,
        address: u8,
        operations: &mut [Operation<'_>],
    ) -> Result<(), ErrorKind> {
        let outcome = self.run(address, operations);
        self.stop();
        outcome
    }
}
