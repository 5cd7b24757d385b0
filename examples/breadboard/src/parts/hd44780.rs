//! A 16×2 LCD on an HD44780, with four data lines, and PWM for its contrast and backlight.

use hal_adapters::display::{Glyph, Intensity};
use panel::{Lcd, Panel};

use crate::{Chip, Cycles, Event, Fault, MICROSECOND, MILLISECOND, Part, Pin};

/// The times for the slowest clock that the datasheet allows, 190 kHz.
const COMMAND: Cycles = 37 * MICROSECOND * 270 / 190;
const CLEAR: Cycles = 1520 * MICROSECOND * 270 / 190;
const POWER_UP: Cycles = 40 * MILLISECOND;
/// E stays high for 450 ns, and rises once a microsecond at most.
const PULSE: Cycles = 8;
/// The datasheet's "initializing by instruction": each nibble, and the wait after it.
const START_UP: [(u8, Cycles); 4] = [
    (3, 4100 * MICROSECOND),
    (3, 100 * MICROSECOND),
    (3, COMMAND),
    (2, COMMAND),
];

/// The controller itself, which knows only its lines and the time.
struct Controller {
    enable: bool,
    lines: (bool, u8),
    rose_at: Cycles,
    busy_until: Cycles,
    start_up_step: usize,
    high_nibble: Option<(bool, u8)>,
    two_lines: bool,
    on: bool,
    text: [u8; 128],
    glyphs: [Glyph; 8],
    in_glyphs: bool,
    address: u8,
}

impl Controller {
    fn new() -> Self {
        Self {
            enable: false,
            lines: (false, 0),
            rose_at: 0,
            busy_until: POWER_UP,
            start_up_step: 0,
            high_nibble: None,
            two_lines: false,
            on: false,
            text: [0xFF; 128],
            glyphs: [Glyph([0x15; 8]); 8],
            in_glyphs: false,
            address: 0,
        }
    }

    fn set_lines(&mut self, now: Cycles, enable: bool, rs: bool, nibble: u8) -> Result<(), Fault> {
        let (was_enabled, before) = (self.enable, self.lines);
        (self.enable, self.lines) = (enable, (rs, nibble));
        Fault::unless(
            !(enable || was_enabled) || rs == before.0,
            "HD44780: RS must be steady around the pulse on E",
        )?;
        if enable && !was_enabled {
            Fault::unless(now >= self.busy_until, "HD44780: written while it was busy")?;
            Fault::unless(
                now >= self.rose_at + MICROSECOND,
                "HD44780: E pulsed twice in a microsecond",
            )?;
            self.rose_at = now;
        } else if was_enabled && !enable {
            Fault::unless(
                now >= self.rose_at + PULSE,
                "HD44780: the pulse on E was too short",
            )?;
            Fault::unless(
                nibble == before.1,
                "HD44780: the data must be steady as E falls",
            )?;
            self.busy_until = now + self.take_nibble(rs, nibble)?;
        }
        Ok(())
    }

    /// Gives the time for which the controller is then busy.
    fn take_nibble(&mut self, rs: bool, nibble: u8) -> Result<Cycles, Fault> {
        if let Some(&(expected, wait)) = START_UP.get(self.start_up_step) {
            Fault::unless(
                !rs && nibble == expected,
                "HD44780: start-up must be the nibbles 3, 3, 3, 2",
            )?;
            self.start_up_step += 1;
            return Ok(wait);
        }
        let Some((first_rs, high)) = self.high_nibble.take() else {
            self.high_nibble = Some((rs, nibble));
            return Ok(0);
        };
        Fault::unless(
            first_rs == rs,
            "HD44780: RS changed between the halves of a byte",
        )?;
        let byte = high << 4 | nibble;
        Fault::unless(
            self.two_lines || (!rs && byte & 0xFC == 0x28),
            "HD44780: function set must come first",
        )?;
        let place = usize::from(self.address);
        match byte {
            _ if rs && self.in_glyphs => self.glyphs[place / 8 % 8].0[place % 8] = byte & 31,
            _ if rs => {
                Fault::unless(
                    place % 64 < 40,
                    "HD44780: there is no character at this address",
                )?;
                self.text[place % 128] = byte;
            }
            0x01 => {
                (self.text, self.in_glyphs, self.address) = ([b' '; 128], false, 0);
                return Ok(CLEAR);
            }
            0x06 => {}
            0x08 | 0x0C => self.on = byte == 0x0C,
            0x28..=0x2B => self.two_lines = true,
            0x40..=0x7F => (self.in_glyphs, self.address) = (true, byte & 0x3F),
            0x80.. => (self.in_glyphs, self.address) = (false, byte & 0x7F),
            _ => {
                return Err(Fault(format!(
                    "HD44780: the command {byte:#04x} is not modelled"
                )));
            }
        }
        self.address = self.address.wrapping_add(rs.into());
        Ok(COMMAND)
    }
}

/// The module, with its pins.
pub struct Hd44780 {
    /// RS, E, D4 to D7, then V0 and the backlight.
    pins: [Pin; 8],
    controller: Controller,
    duties: [u8; 2],
}

impl Hd44780 {
    /// A module whose contrast and backlight are on the Uno's Timer1 outputs, D9 and D10.
    pub fn new(
        rs: Pin,
        e: Pin,
        [d4, d5, d6, d7]: [Pin; 4],
        [contrast, backlight]: [Pin; 2],
    ) -> Self {
        Self {
            pins: [rs, e, d4, d5, d6, d7, contrast, backlight],
            controller: Controller::new(),
            duties: [0; 2],
        }
    }

    /// The text on a row, without the spaces around it.
    pub fn line(&self, row: usize) -> String {
        self.lcd().line(row).trim().to_owned()
    }

    /// The duty on V0 and on the backlight, from 0 to 255.
    pub fn duties(&self) -> [u8; 2] {
        self.duties
    }

    fn lcd(&self) -> Lcd {
        let Controller {
            text, glyphs, on, ..
        } = &self.controller;
        Lcd {
            rows: [0x00, 0x40]
                .map(|start| {
                    if *on {
                        text[start..start + 16].to_vec()
                    } else {
                        vec![b' '; 16]
                    }
                })
                .into(),
            glyphs: *glyphs,
            contrast: Intensity(!self.duties[0].saturating_mul(2)),
            backlight: Intensity(self.duties[1]),
        }
    }

    /// simavr does not toggle pins in phase-correct mode, so the duty comes from Timer1's registers.
    fn duty(&self, chip: &Chip, channel: u8) -> u8 {
        let (control_a, control_b) = (chip.peek(0x80), chip.peek(0x81));
        let eight_bit_pwm = control_a & 3 == 1 && control_b & 0x10 == 0 && control_b & 7 != 0;
        let connected = control_a >> (6 - 2 * channel) & 3 == 2;
        match chip.output(self.pins[6 + usize::from(channel)]) {
            Some(_) if eight_bit_pwm && connected => chip.peek(0x88 + 2 * u16::from(channel)),
            Some(true) => 255,
            _ => 0,
        }
    }
}

impl Part for Hd44780 {
    fn wiring(&self) -> (&'static str, Vec<(&'static str, Pin)>) {
        (
            "16×2 LCD",
            ["RS", "E", "D4", "D5", "D6", "D7", "V0", "A"]
                .into_iter()
                .zip(self.pins)
                .collect(),
        )
    }

    fn handle(&mut self, chip: &mut Chip, event: Event) -> Result<(), Fault> {
        match event {
            Event::Tick => self.duties = [0, 1].map(|channel| self.duty(chip, channel)),
            Event::Port(_) => {
                let levels: [Option<bool>; 6] =
                    std::array::from_fn(|index| chip.output(self.pins[index]));
                let [rs, enable, data @ ..] = levels.map(|level| level == Some(true));
                Fault::unless(
                    !enable || !levels.contains(&None),
                    "HD44780: a line is floating",
                )?;
                let nibble = data
                    .iter()
                    .rev()
                    .fold(0, |nibble, &bit| nibble << 1 | u8::from(bit));
                self.controller.set_lines(chip.now(), enable, rs, nibble)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn show(&self, panel: &mut Panel) {
        panel.lcd = Some(self.lcd());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends each command nibble after its wait in microseconds, with a pulse of `pulse` cycles.
    fn send(nibbles: &[(Cycles, u8)], pulse: Cycles) -> Result<(), Fault> {
        let (mut controller, mut now) = (Controller::new(), 0);
        nibbles.iter().try_for_each(|&(wait, nibble)| {
            now += wait * MICROSECOND + pulse;
            controller.set_lines(now - pulse, true, false, nibble)?;
            controller.set_lines(now, false, false, nibble)
        })
    }

    #[test]
    fn cutting_any_wait_or_changing_the_order_is_a_fault() {
        let good = [
            (40_000, 3),
            (4100, 3),
            (100, 3),
            (53, 2),
            (53, 2),
            (1, 8),
            (53, 0),
            (1, 1),
            (2160, 0),
        ];
        assert_eq!(send(&good, 8), Ok(()));
        assert!(send(&good, 7).unwrap_err().0.contains("too short"));
        for index in 0..good.len() {
            let mut hasty = good;
            hasty[index].0 -= 1;
            assert!(send(&hasty, 8).is_err(), "wait {index}");
        }
        assert!(send(&[(40_000, 2)], 8).unwrap_err().0.contains("start-up"));
    }
}
