//! The rules that every SPI display here shares.

use crate::{Chip, Fault};

const SPCR: u16 = 0x4C;
const LSB_FIRST: u8 = 0x20;
const MODE: u8 = 0x0C;

/// Checks, as a byte goes out, that it would reach a part on mode 0. The chip's fastest clock,
/// 8 MHz, is within the limit of each.
///
/// # Errors
/// If the port or its pins are set up wrongly.
pub fn check_spi(chip: &Chip) -> Result<(), Fault> {
    let [mosi, sck, ss] = chip
        .model()
        .spi_pins()
        .map(|pin| chip.output(pin).is_some());
    Fault::unless(mosi && sck, "SPI: MOSI and SCK must be outputs")?;
    Fault::unless(
        ss,
        "SPI: SS must be an output, or noise on it ends master mode",
    )?;
    Fault::unless(
        chip.peek(SPCR) & (LSB_FIRST | MODE) == 0,
        "SPI: the part needs mode 0, high bit first",
    )
}
