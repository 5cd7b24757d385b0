//! An MPU6050 on the I2C lines, modelled bit by bit, with the pull-ups of its module.

use hal_adapters::input::Keys;

use crate::{Chip, Cycles, Event, Fault, MICROSECOND, MILLISECOND, Part, Pin};

const ACCELERATION: u8 = 0x3B;
const POWER: usize = 0x6B;
const WHO_AM_I: u8 = 0x75;
const SLEEP: u8 = 0x40;
/// At the ±2 g scale that it starts with.
const ONE_G: f32 = 16_384.0;
const WAKE_TIME: Cycles = 30 * MILLISECOND;
/// Fast mode's shortest times for the clock.
const CLOCK_LOW: Cycles = 13 * MICROSECOND / 10;
const CLOCK_HIGH: Cycles = 6 * MICROSECOND / 10;

/// How the sensor is behaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// As its datasheet says.
    Working,
    /// Not on the bus. It comes back asleep.
    Unplugged,
    /// Holding SDA low for this many more clock pulses, as after a reset in mid-read.
    HoldingData(u32),
    /// Holding SCL low.
    HoldingClock,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    Address,
    Pointer,
    Writing,
    Reading,
}

/// The sensor, lying flat with X to the right.
pub struct Mpu6050 {
    pins: [Pin; 2],
    /// 0x68, or 0x69 with AD0 high.
    pub address: u8,
    /// What WHO_AM_I holds.
    pub id: u8,
    /// How far the board leans to the right, in degrees.
    pub lean: f32,
    /// How it behaves.
    pub health: Health,
    /// How many times the acceleration has been read while awake.
    pub readings: u32,
    registers: [u8; 128],
    woke_at: Cycles,
    pointer: u8,
    phase: Phase,
    /// The clock pulses so far in this byte, and the byte.
    bit: u8,
    byte: u8,
    pulls_data: bool,
    /// SDA and SCL as they were, and when SCL last changed.
    lines: [bool; 2],
    clock_edge: Cycles,
    /// Whether the sensor is pulling each line low.
    pulling: Option<[bool; 2]>,
}

impl Mpu6050 {
    /// A real part at 0x68, asleep as it is after power-up.
    pub fn new(sda: Pin, scl: Pin) -> Self {
        let mut registers = [0; 128];
        registers[POWER] = SLEEP;
        Self {
            pins: [sda, scl],
            address: 0x68,
            id: 0x68,
            lean: 0.0,
            health: Health::Working,
            readings: 0,
            registers,
            woke_at: 0,
            pointer: 0,
            phase: Phase::Idle,
            bit: 0,
            byte: 0,
            pulls_data: false,
            lines: [true; 2],
            clock_edge: 0,
            pulling: None,
        }
    }

    /// Whether it has been woken.
    pub fn is_awake(&self) -> bool {
        self.registers[POWER] & SLEEP == 0
    }

    fn read_register(&mut self, now: Cycles) -> u8 {
        let register = self.pointer;
        if register == ACCELERATION && self.is_awake() && now >= self.woke_at + WAKE_TIME {
            // At rest it feels the table's push, so the axis that dips reads negative.
            let (sine, cosine) = self.lean.to_radians().sin_cos();
            let axes = [-sine, 0.0, cosine].map(|share| ((share * ONE_G) as i16).to_be_bytes());
            self.registers[ACCELERATION.into()..][..6].copy_from_slice(axes.as_flattened());
            self.readings += 1;
        }
        self.pointer = (register + 1) % 128;
        if register == WHO_AM_I {
            self.id
        } else {
            self.registers[usize::from(register)]
        }
    }

    /// Takes a whole byte from the microcontroller, and says whether to acknowledge it.
    fn receive(&mut self, now: Cycles) -> bool {
        match self.phase {
            Phase::Address if self.byte >> 1 != self.address => self.phase = Phase::Idle,
            Phase::Address if self.byte & 1 == 1 => self.phase = Phase::Reading,
            Phase::Address => self.phase = Phase::Pointer,
            Phase::Pointer => (self.pointer, self.phase) = (self.byte % 128, Phase::Writing),
            _ => {
                let was_awake = self.is_awake();
                self.registers[usize::from(self.pointer)] = self.byte;
                self.pointer = (self.pointer + 1) % 128;
                self.woke_at = if was_awake { self.woke_at } else { now };
            }
        }
        self.phase != Phase::Idle
    }

    fn clock_rose(&mut self, data: bool) {
        match (self.phase, self.bit) {
            (Phase::Reading, 8) if data => self.phase = Phase::Idle,
            (Phase::Reading, _) | (_, 8) => {}
            _ => self.byte = self.byte << 1 | u8::from(data),
        }
        self.bit = self.bit % 9 + 1;
    }

    fn clock_fell(&mut self, now: Cycles) {
        if self.bit == 9 {
            self.bit = 0;
            if self.phase == Phase::Reading {
                self.byte = self.read_register(now);
            }
        }
        self.pulls_data = match (self.phase, self.bit) {
            (Phase::Idle, _) | (Phase::Reading, 8) => false,
            (Phase::Reading, bit) => self.byte << bit & 0x80 == 0,
            (_, bit) => bit == 8 && self.receive(now),
        };
    }

    fn pulls(&self) -> [bool; 2] {
        match self.health {
            Health::Working => [self.pulls_data, false],
            Health::Unplugged => [false; 2],
            Health::HoldingData(_) => [true, false],
            Health::HoldingClock => [false, true],
        }
    }

    fn follow(&mut self, chip: &mut Chip) -> Result<(), Fault> {
        let outputs = self.pins.map(|pin| chip.output(pin));
        Fault::unless(
            !outputs.contains(&Some(true)),
            "I2C: a line must never be driven high",
        )?;
        let levels = |pulls: [bool; 2]| [0, 1].map(|line| outputs[line].is_none() && !pulls[line]);
        let ([data, clock], [old_data, old_clock]) = (levels(self.pulls()), self.lines);
        if clock != old_clock {
            let held = chip.now() - std::mem::replace(&mut self.clock_edge, chip.now());
            let long_enough = held >= if clock { CLOCK_LOW } else { CLOCK_HIGH };
            Fault::unless(
                long_enough || self.health == Health::HoldingClock,
                "I2C: the clock is too fast",
            )?;
        }
        match self.health {
            Health::Working if clock && !old_clock => self.clock_rose(data),
            Health::Working if !clock && old_clock => self.clock_fell(chip.now()),
            Health::Working if clock && data != old_data => {
                (self.phase, self.bit) = (if data { Phase::Idle } else { Phase::Address }, 0);
            }
            Health::Working => {}
            Health::HoldingData(pulses) if !clock && old_clock => {
                self.health = if pulses > 1 {
                    Health::HoldingData(pulses - 1)
                } else {
                    Health::Working
                };
            }
            Health::Unplugged => {
                self.registers = [0; 128];
                self.registers[POWER] = SLEEP;
            }
            _ => {}
        }
        if self.health != Health::Working {
            (self.phase, self.pulls_data) = (Phase::Idle, false);
        }
        let pulls = self.pulls();
        self.lines = levels(pulls);
        if self.pulling.replace(pulls) != Some(pulls) {
            self.pins
                .into_iter()
                .zip(pulls)
                .for_each(|(pin, low)| chip.drive(pin, low.then_some(false)));
        }
        Ok(())
    }
}

impl Part for Mpu6050 {
    fn wiring(&self) -> (&'static str, Vec<(&'static str, Pin)>) {
        (
            "MPU6050",
            ["SDA", "SCL"].into_iter().zip(self.pins).collect(),
        )
    }

    fn handle(&mut self, chip: &mut Chip, event: Event) -> Result<(), Fault> {
        match event {
            Event::Port(port) if port == self.pins[0].port => self.follow(chip),
            Event::Tick => self.follow(chip),
            _ => Ok(()),
        }
    }

    /// B and C lean the board, so that a person can steer by tilt from the keyboard.
    fn hold(&mut self, _: &mut Chip, keys: Keys) {
        if keys.any(Keys::B) {
            self.lean = (self.lean - 2.0).max(-40.0);
        } else if keys.any(Keys::C) {
            self.lean = (self.lean + 2.0).min(40.0);
        }
    }
}
