//! An analog joystick as four direction keys.

use super::{Deflection, Keys, SAMPLE_MAX, Sample};
use crate::Millis;
use crate::time::Timer;

/// A push starts past half of the travel, and lasts until the stick is back within a quarter.
const PUSH: u8 = 64;
const RELEASE: u8 = 32;
/// Cheap sticks rest as far out as 790, and a push reaches the end of the scale.
const CENTRES: core::ops::RangeInclusive<Sample> = 128..=895;
/// A stick that wanders no further than this is still.
const NOISE: Sample = 48;
const STILL_AFTER_BOOT: Millis = 100;
const STILL_TO_RECENTRE: Millis = 3000;

/// One reading of both axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct StickSample {
    /// Low is left, unless the [`JoystickConfig`] says otherwise.
    pub x: Sample,
    /// Low is up, unless the [`JoystickConfig`] says otherwise.
    pub y: Sample,
}

impl StickSample {
    /// The reading with these two samples.
    pub const fn new(x: Sample, y: Sample) -> Self {
        Self { x, y }
    }

    #[inline(never)]
    fn could_be_centre(self) -> bool {
        CENTRES.contains(&self.x) && CENTRES.contains(&self.y)
    }
}

/// How a joystick is mounted, and how it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct JoystickConfig {
    /// The X sample moves up and down, and the Y sample left and right.
    pub swap_axes: bool,
    /// After any swap, low is right.
    pub invert_x: bool,
    /// After any swap, low is down.
    pub invert_y: bool,
    /// The stick can roll from one direction into the next, which suits action games. Otherwise it
    /// must return to the centre first, so that a diagonal push never counts twice.
    pub rolling: bool,
}

impl JoystickConfig {
    /// Low is left and up, and each push starts from the centre.
    pub const fn new() -> Self {
        Self {
            swap_axes: false,
            invert_x: false,
            invert_y: false,
            rolling: false,
        }
    }

    /// These settings with another [`swap_axes`](Self::swap_axes).
    #[must_use]
    pub const fn with_swap_axes(self, swap_axes: bool) -> Self {
        Self { swap_axes, ..self }
    }

    /// These settings with another [`invert_x`](Self::invert_x).
    #[must_use]
    pub const fn with_invert_x(self, invert_x: bool) -> Self {
        Self { invert_x, ..self }
    }

    /// These settings with another [`invert_y`](Self::invert_y).
    #[must_use]
    pub const fn with_invert_y(self, invert_y: bool) -> Self {
        Self { invert_y, ..self }
    }

    /// These settings with another [`rolling`](Self::rolling).
    #[must_use]
    pub const fn with_rolling(self, rolling: bool) -> Self {
        Self { rolling, ..self }
    }
}

/// Calibrates a joystick and turns its samples into one direction at a time.
///
/// The first sample is the centre, and each half of each axis is scaled to its own travel. A stick
/// held against its stop at boot does nothing until it is let go. One that was held part of the
/// way is put right when it has been still for three seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Joystick {
    config: JoystickConfig,
    calibrated: bool,
    centre: StickSample,
    still_at: StickSample,
    still_for: Timer,
    x: Deflection,
    y: Deflection,
    held: Keys,
    /// Whether a new push may start.
    armed: bool,
}

impl Joystick {
    /// A joystick that read `at_boot` when the board started.
    #[inline]
    pub fn new(config: JoystickConfig, at_boot: StickSample) -> Self {
        Self {
            config,
            calibrated: at_boot.could_be_centre(),
            centre: at_boot,
            still_at: at_boot,
            still_for: Timer::new(),
            x: 0,
            y: 0,
            held: Keys::NONE,
            armed: true,
        }
    }

    /// Takes a sample, and gives the direction that is held, if any. The stronger axis wins.
    pub fn update(&mut self, sample: StickSample, elapsed: Millis) -> Keys {
        self.calibrate(sample, elapsed);
        if !self.calibrated {
            return Keys::NONE;
        }
        let (mut x, mut y) = (
            deflect(sample.x, self.centre.x),
            deflect(sample.y, self.centre.y),
        );
        if self.config.swap_axes {
            (x, y) = (y, x);
        }
        self.x = if self.config.invert_x { -x } else { x };
        self.y = if self.config.invert_y { -y } else { y };

        let horizontal = if self.x < 0 { Keys::LEFT } else { Keys::RIGHT };
        let vertical = if self.y < 0 { Keys::UP } else { Keys::DOWN };
        let (across, along) = (x.unsigned_abs(), y.unsigned_abs());
        let leaning = horizontal.when(across >= RELEASE) | vertical.when(along >= RELEASE);
        self.held = self.held & leaning;
        let (push, reach) = match across >= along {
            true => (horizontal, across),
            false => (vertical, along),
        };
        if reach < RELEASE || (self.config.rolling && self.held.is_empty()) {
            self.armed = true;
        }
        if self.armed && reach >= PUSH {
            (self.armed, self.held) = (false, push);
        }
        self.held
    }

    /// How far right the stick was at the last update.
    pub const fn x(&self) -> Deflection {
        self.x
    }

    /// How far down the stick was at the last update.
    pub const fn y(&self) -> Deflection {
        self.y
    }

    /// The sample that counts as the centre, once the stick has been seen at rest.
    pub fn centre(&self) -> Option<StickSample> {
        self.calibrated.then_some(self.centre)
    }

    fn calibrate(&mut self, sample: StickSample, elapsed: Millis) {
        let moved = distance(sample.x, self.still_at.x) > NOISE
            || distance(sample.y, self.still_at.y) > NOISE;
        let long_enough = if self.calibrated {
            STILL_TO_RECENTRE
        } else {
            STILL_AFTER_BOOT
        };
        if moved || !sample.could_be_centre() {
            self.still_at = sample;
            self.still_for = Timer::new();
        } else if self.still_for.every(long_enough, elapsed) {
            self.centre = sample;
            self.calibrated = true;
        }
    }
}

#[inline(never)]
fn distance(a: Sample, b: Sample) -> Sample {
    a.abs_diff(b)
}

/// Scales the travel on this side of the centre to 127.
#[inline(never)]
fn deflect(sample: Sample, centre: Sample) -> Deflection {
    let sample = sample.min(SAMPLE_MAX);
    let travel = if sample < centre {
        centre
    } else {
        SAMPLE_MAX - centre
    };
    // Halving both keeps the product within 16 bits.
    let size = (sample.abs_diff(centre) / 2 * 127)
        .checked_div(travel / 2)
        .unwrap_or(0) as i8;
    if sample < centre { -size } else { size }
}
