//! Tunes on a buzzer.

mod buzzer;
mod sequencer;

pub use buzzer::{ActiveBuzzer, PassiveBuzzer};
pub use sequencer::{Sequencer, Tune};

/// A pitch, in cycles a second.
pub type Hertz = u16;

/// Something that sounds one pitch at a time. For a passive buzzer, the best is a hardware timer
/// that toggles its pin.
pub trait Tone {
    /// What can go wrong.
    type Error: core::fmt::Debug;

    /// Sounds `pitch`, which is not 0, until the next call.
    fn start(&mut self, pitch: Hertz) -> Result<(), Self::Error>;

    /// Falls silent, with the pin low so that no current flows.
    fn stop(&mut self) -> Result<(), Self::Error>;
}

/// A board with no buzzer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Silence;

impl Tone for Silence {
    type Error = core::convert::Infallible;

    fn start(&mut self, _: Hertz) -> Result<(), Self::Error> {
        Ok(())
    }

    fn stop(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}
