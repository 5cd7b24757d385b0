//! Character LCDs on the HD44780, wired with four data lines and R/W to ground.

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::OutputPin;
use embedded_hal::pwm::SetDutyCycle;

use super::{CharScreen, Glyph, GlyphSlot, Intensity};

const CLEAR: u8 = 0x01;
const CURSOR_MOVES_RIGHT: u8 = 0x06;
const DISPLAY_OFF: u8 = 0x08;
const DISPLAY_ON: u8 = 0x0C;
const FOUR_BITS_TWO_LINES: u8 = 0x28;
const GLYPH_ADDRESS: u8 = 0x40;
const TEXT_ADDRESS: u8 = 0x80;

/// The datasheet's 37 µs and 1.52 ms are for a 270 kHz clock. These allow for its slowest, 190 kHz.
const COMMAND_MICROS: u32 = 53;
const CLEAR_MICROS: u32 = 2200;

/// The lines to the controller. [`Pins`] is the direct wiring; implement this for a port expander.
pub trait Bus {
    /// What can go wrong.
    type Error: core::fmt::Debug;

    /// Sets RS, and D4 to D7 from the low four bits of `nibble`.
    fn set_lines(&mut self, rs: bool, nibble: u8) -> Result<(), Self::Error>;

    /// Sets E.
    fn set_enable(&mut self, high: bool) -> Result<(), Self::Error>;
}

/// Six output pins, wired straight to the LCD.
#[derive(Debug)]
pub struct Pins<Rs, E, D4, D5, D6, D7> {
    /// Register select.
    pub rs: Rs,
    /// Enable.
    pub e: E,
    /// Data bit 4.
    pub d4: D4,
    /// Data bit 5.
    pub d5: D5,
    /// Data bit 6.
    pub d6: D6,
    /// Data bit 7.
    pub d7: D7,
}

impl<Rs, E, D4, D5, D6, D7> Bus for Pins<Rs, E, D4, D5, D6, D7>
where
    Rs: OutputPin,
    E: OutputPin<Error = Rs::Error>,
    D4: OutputPin<Error = Rs::Error>,
    D5: OutputPin<Error = Rs::Error>,
    D6: OutputPin<Error = Rs::Error>,
    D7: OutputPin<Error = Rs::Error>,
{
    type Error = Rs::Error;

    fn set_lines(&mut self, rs: bool, nibble: u8) -> Result<(), Rs::Error> {
        self.rs.set_state(rs.into())?;
        self.d4.set_state((nibble & 1 != 0).into())?;
        self.d5.set_state((nibble & 2 != 0).into())?;
        self.d6.set_state((nibble & 4 != 0).into())?;
        self.d7.set_state((nibble & 8 != 0).into())
    }

    fn set_enable(&mut self, high: bool) -> Result<(), Rs::Error> {
        self.e.set_state(high.into())
    }
}

/// An LCD of `COLUMNS` by `ROWS` characters. A changed character takes about 60 µs to send.
#[derive(Debug)]
pub struct Hd44780<B, D, const COLUMNS: usize = 16, const ROWS: usize = 2> {
    bus: B,
    delay: D,
    shown: [[u8; COLUMNS]; ROWS],
}

impl<B: Bus, D: DelayNs, const COLUMNS: usize, const ROWS: usize> Hd44780<B, D, COLUMNS, ROWS> {
    /// Starts the LCD, blank. It takes about 62 ms, most of it waiting for the supply to settle.
    ///
    /// # Errors
    /// If the bus fails.
    #[inline]
    pub fn new(bus: B, delay: D) -> Result<Self, B::Error> {
        const {
            let fits = ROWS <= 2 && COLUMNS <= 40 || ROWS <= 4 && COLUMNS <= 20;
            assert!(fits, "an HD44780 drives at most 40×2 or 20×4 characters");
        }
        let mut lcd = Self {
            bus,
            delay,
            shown: [[b' '; COLUMNS]; ROWS],
        };
        lcd.bus.set_enable(false)?;
        // After a reset the controller may be in either mode, or between the halves of a byte.
        // Three 3s reach 8-bit mode from any of those, and the 2 then leaves it.
        lcd.delay.delay_us(50_000);
        lcd.pulse(false, 3)?;
        lcd.delay.delay_us(4500);
        lcd.pulse(false, 3)?;
        lcd.delay.delay_us(4500);
        lcd.pulse(false, 3)?;
        lcd.delay.delay_us(150);
        lcd.pulse(false, 2)?;
        lcd.delay.delay_us(COMMAND_MICROS);
        lcd.send(false, FOUR_BITS_TWO_LINES)?;
        lcd.send(false, DISPLAY_OFF)?;
        lcd.send(false, CLEAR)?;
        lcd.delay.delay_us(CLEAR_MICROS);
        lcd.send(false, CURSOR_MOVES_RIGHT)?;
        lcd.send(false, DISPLAY_ON)?;
        Ok(lcd)
    }

    /// Gives the bus and the delay back.
    pub fn release(self) -> (B, D) {
        (self.bus, self.delay)
    }

    fn pulse(&mut self, rs: bool, nibble: u8) -> Result<(), B::Error> {
        self.bus.set_lines(rs, nibble)?;
        self.delay.delay_us(1);
        self.bus.set_enable(true)?;
        self.delay.delay_us(1);
        self.bus.set_enable(false)?;
        self.delay.delay_us(1);
        Ok(())
    }

    fn send(&mut self, rs: bool, byte: u8) -> Result<(), B::Error> {
        self.pulse(rs, byte >> 4)?;
        self.pulse(rs, byte & 15)?;
        self.delay.delay_us(COMMAND_MICROS);
        Ok(())
    }
}

/// A row that the screen does not have is ignored, and a glyph slot is taken modulo 8.
impl<B: Bus, D: DelayNs, const COLUMNS: usize, const ROWS: usize> CharScreen
    for Hd44780<B, D, COLUMNS, ROWS>
{
    type Error = B::Error;

    fn show_line(&mut self, row: u8, text: &[u8]) -> Result<(), B::Error> {
        if usize::from(row) >= ROWS {
            return Ok(());
        }
        // Rows 2 and 3 continue rows 0 and 1 in the controller's memory.
        let start = (row & 1) * 0x40 + (row >> 1) * COLUMNS as u8;
        let mut cursor_is_here = false;
        for column in 0..COLUMNS {
            let wanted = text.get(column).copied().unwrap_or(b' ');
            let changed = self.shown[usize::from(row)][column] != wanted;
            if changed {
                if !cursor_is_here {
                    self.send(false, TEXT_ADDRESS | (start + column as u8))?;
                }
                self.send(true, wanted)?;
                self.shown[usize::from(row)][column] = wanted;
            }
            cursor_is_here = changed;
        }
        Ok(())
    }

    fn define_glyph(&mut self, slot: GlyphSlot, glyph: &Glyph) -> Result<(), B::Error> {
        self.send(false, GLYPH_ADDRESS | (slot & 7) << 3)?;
        glyph.0.iter().try_for_each(|&row| self.send(true, row))
    }
}

/// A screen whose contrast and backlight are set by PWM.
///
/// The contrast pin needs an RC filter, such as 1 kΩ and 10 µF, or the text flickers.
#[derive(Debug)]
pub struct Dimmed<S, C, L> {
    screen: S,
    contrast: C,
    backlight: L,
}

impl<S, C, L> Dimmed<S, C, L> {
    /// `screen`, with `contrast` wired to V0 and `backlight` to the LED's anode or its transistor.
    pub const fn new(screen: S, contrast: C, backlight: L) -> Self {
        Self {
            screen,
            contrast,
            backlight,
        }
    }

    /// Gives the three parts back.
    pub fn release(self) -> (S, C, L) {
        (self.screen, self.contrast, self.backlight)
    }
}

/// Which part of a [`Dimmed`] screen failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum DimmedError<S, P> {
    /// The screen.
    Screen(S),
    /// A PWM output.
    Pwm(P),
}

impl<S: core::fmt::Debug, P: core::fmt::Debug> core::fmt::Display for DimmedError<S, P> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Self::Screen(error) => write!(f, "the screen failed: {error:?}"),
            Self::Pwm(error) => write!(f, "a PWM output failed: {error:?}"),
        }
    }
}

impl<S: core::fmt::Debug, P: core::fmt::Debug> core::error::Error for DimmedError<S, P> {}

impl<S: CharScreen, C: SetDutyCycle, L: SetDutyCycle<Error = C::Error>> CharScreen
    for Dimmed<S, C, L>
{
    type Error = DimmedError<S::Error, C::Error>;

    fn show_line(&mut self, row: u8, text: &[u8]) -> Result<(), Self::Error> {
        self.screen
            .show_line(row, text)
            .map_err(DimmedError::Screen)
    }

    fn define_glyph(&mut self, slot: GlyphSlot, glyph: &Glyph) -> Result<(), Self::Error> {
        self.screen
            .define_glyph(slot, glyph)
            .map_err(DimmedError::Screen)
    }

    fn set_contrast(&mut self, contrast: Intensity) -> Result<(), Self::Error> {
        // The text darkens as V0 falls, and is long gone at half the supply.
        set_duty(&mut self.contrast, !contrast.0 / 2).map_err(DimmedError::Pwm)
    }

    fn set_backlight(&mut self, brightness: Intensity) -> Result<(), Self::Error> {
        set_duty(&mut self.backlight, brightness.0).map_err(DimmedError::Pwm)
    }
}

/// Scales 0 to 255 onto the output's range. For an 8-bit output no arithmetic is compiled.
fn set_duty<P: SetDutyCycle>(pwm: &mut P, level: u8) -> Result<(), P::Error> {
    match pwm.max_duty_cycle() {
        255 => pwm.set_duty_cycle(level.into()),
        max => pwm.set_duty_cycle((u32::from(max) * u32::from(level) / 255) as u16),
    }
}
