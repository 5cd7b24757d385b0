//! Steady keys from bouncing contacts.

use super::Keys;
use crate::Millis;
use crate::time::Timer;

/// Debounces all eight keys at once. A key changes when two readings 10 ms apart agree, so
/// contacts may bounce for up to 10 ms, and a press of 20 ms is never missed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Debouncer {
    steady: Keys,
    last: Keys,
    since_last: Timer,
}

impl Debouncer {
    const SETTLE: Millis = 10;

    /// A debouncer with no key held.
    pub const fn new() -> Self {
        Self {
            steady: Keys::NONE,
            last: Keys::NONE,
            since_last: Timer::new(),
        }
    }

    /// Takes what the contacts read now, and gives the keys that are held.
    pub fn update(&mut self, reading: Keys, elapsed: Millis) -> Keys {
        if self.since_last.after(Self::SETTLE, elapsed) {
            self.since_last = Timer::new();
            // The majority of the two readings and the steady state.
            self.steady = (reading & self.last) | (self.steady & (reading | self.last));
            self.last = reading;
        }
        self.steady
    }
}
