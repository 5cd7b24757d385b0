//! A passive buzzer on Timer2. For an active one, give the pin to `ActiveBuzzer` instead.

use core::convert::Infallible;

use embedded_hal::digital::OutputPin;
use hal_adapters::sound::{Hertz, Tone};

use crate::chip;
use crate::pin::Output;
use crate::pins::BuzzerPin;

/// A square wave from 122 Hz up, which the timer makes with no help from the program.
pub struct Buzzer(chip::TC2, BuzzerPin<Output>);

impl Buzzer {
    /// A silent buzzer.
    #[inline(always)]
    pub fn new(timer: chip::TC2, pin: BuzzerPin) -> Self {
        Self(timer, pin.into_output())
    }
}

impl Tone for Buzzer {
    type Error = Infallible;

    fn start(&mut self, pitch: Hertz) -> Result<(), Infallible> {
        // Clock settings 3 to 6 divide by 32 to 256, and the pin toggles twice a cycle. The
        // fastest clock whose count fits in a byte gives the truest pitch.
        let mut count = (250_000 / u32::from(pitch.max(123))) as u16;
        let mut clock = 3;
        while count > 256 {
            (count, clock) = (count / 2, clock + 1);
        }
        self.0.tccr2a().write(|w| {
            #[cfg(feature = "atmega328p")]
            return w.wgm2().ctc().com2b().match_toggle();
            #[cfg(feature = "atmega2560")]
            return w.wgm2().ctc().com2a().match_toggle();
        });
        self.0.tccr2b().write(|w| w.cs2().set(clock));
        self.0.ocr2a().write(|w| w.set((count - 1) as u8));
        // The counter may be past the new top, which would cost a whole round.
        self.0.tcnt2().write(|w| w.set(0));
        Ok(())
    }

    fn stop(&mut self) -> Result<(), Infallible> {
        self.0.tccr2b().reset();
        self.0.tccr2a().reset();
        self.1.set_low()
    }
}
