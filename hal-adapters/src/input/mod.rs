//! From pins and samples to presses.
//!
//! A [`Joystick`] and a [`Debouncer`] each say which [`Keys`] are held. Join those with `|`, and a
//! [`Keypad`] turns them into the presses, releases and repeats of one frame's [`Input`].

mod debounce;
mod joystick;
mod keypad;
mod keys;
mod seed;

pub use debounce::Debouncer;
pub use joystick::{Joystick, JoystickConfig, StickSample};
pub use keypad::{Input, Keypad, Repeat};
pub use keys::Keys;
pub use seed::SeedPool;

/// An ADC reading from 0 to 1023. Shift a wider one down; a larger value counts as 1023.
pub type Sample = u16;

/// How far a control is from its centre, from -127 (left or up) to 127 (right or down).
pub type Deflection = i8;

const SAMPLE_MAX: Sample = 1023;
