//! The analog inputs, measured against the 5 V supply.

use hal_adapters::input::Sample;

use crate::chip;
use crate::pin::Pin;
use crate::pins::ANALOG_PORT;

/// One of A0 to A7, with no pull-up.
pub type AnalogPin<const CHANNEL: u8> = Pin<ANALOG_PORT, CHANNEL>;

/// The analog-to-digital converter.
pub struct Adc(chip::ADC);

impl Adc {
    pub(crate) fn new(adc: chip::ADC) -> Self {
        Self(adc)
    }

    /// Measures a pin, which takes about 110 µs.
    #[inline(always)]
    pub fn read<const CHANNEL: u8>(&mut self, _: &AnalogPin<CHANNEL>) -> Sample {
        self.convert(CHANNEL)
    }

    #[inline(never)]
    fn convert(&mut self, channel: u8) -> Sample {
        // SAFETY: the low three bits choose one of the eight single-ended channels.
        self.0
            .admux()
            .write(|w| unsafe { w.bits(channel & 7) }.refs().avcc());
        // 125 kHz is within the 200 kHz that full accuracy allows.
        self.0
            .adcsra()
            .write(|w| w.aden().set_bit().adsc().set_bit().adps().prescaler_128());
        while self.0.adcsra().read().adsc().bit_is_set() {}
        self.0.adc().read().bits()
    }
}
