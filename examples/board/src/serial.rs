//! Text out of the serial port, which the board passes on over USB.

use hal_adapters::flash::Text;

use crate::chip;
use crate::pins::D1;

/// Sends at 9,600 baud, with 8 data bits and no parity.
pub struct Serial(chip::USART0);

impl Serial {
    /// Starts the transmitter, which takes over D1.
    pub fn new(usart: chip::USART0, _: D1) -> Self {
        // 16 MHz / 16 / 104 is 9,615 Hz. A bootloader may have left the speed doubled.
        usart.ucsr0a().reset();
        usart.ubrr0().write(|w| w.set(103));
        usart.ucsr0b().write(|w| w.txen0().set_bit());
        Self(usart)
    }

    /// Sends `bytes`, at about one a millisecond.
    pub fn write(&mut self, bytes: &[u8]) -> &mut Self {
        for &byte in bytes {
            while self.0.ucsr0a().read().udre0().bit_is_clear() {
                // The clock's next tick wakes the chip.
                avr_device::asm::sleep();
            }
            self.0.udr0().write(|w| w.set(byte));
        }
        self
    }

    /// Sends the first line of `text`, with no line break.
    pub fn text(&mut self, text: Text) -> &mut Self {
        for byte in text {
            self.write(&[byte]);
        }
        self
    }

    /// Sends the first line of `text`, and a line break.
    pub fn line(&mut self, text: Text) -> &mut Self {
        self.text(text).write(b"\r\n")
    }
}
