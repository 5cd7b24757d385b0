//! Plays a tune a frame at a time.

use super::{Hertz, Tone};
use crate::Millis;
use crate::flash::Items;

/// A pitch or a rest, and how long it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Note {
    /// The pitch, or 0 for a rest.
    pub pitch: Hertz,
    /// The length. A note lasts at least one frame.
    pub length: Millis,
}

/// Notes in flash. [`tune!`](crate::tune!) makes one.
pub type Tune = Items<Note>;

/// Places a tune in flash, from pairs of pitch in hertz (0 for a rest) and milliseconds.
///
/// ```
/// const COIN: hal_adapters::sound::Tune = hal_adapters::tune![(988, 80), (1319, 240)];
/// ```
#[macro_export]
macro_rules! tune {
    ($(($pitch:expr, $length:expr)),+ $(,)?) => {
        $crate::flash!(
            [$crate::sound::Note; [$(stringify!($pitch)),+].len()],
            [$($crate::sound::Note { pitch: $pitch, length: $length }),+],
        )
        .iter()
    };
}

/// Plays one tune at a time without blocking, over an optional steady hum.
#[derive(Clone, Debug, Default)]
pub struct Sequencer {
    tune: Option<Tune>,
    left: Millis,
    note: Hertz,
    hum: Hertz,
    sounding: Hertz,
    muted: bool,
}

impl Sequencer {
    /// A silent sequencer.
    pub const fn new() -> Self {
        Self {
            tune: None,
            left: 0,
            note: 0,
            hum: 0,
            sounding: 0,
            muted: false,
        }
    }

    /// Starts `tune` at the next update, in place of any that is playing.
    pub const fn play(&mut self, tune: Tune) {
        (self.tune, self.left) = (Some(tune), 0);
    }

    /// Sets a pitch that sounds whenever no tune does, such as an engine's. 0 is none.
    pub const fn set_hum(&mut self, pitch: Hertz) {
        self.hum = pitch;
    }

    /// Ends the tune and the hum at the next update.
    pub const fn stop(&mut self) {
        (self.tune, self.hum) = (None, 0);
    }

    /// While muted, tunes run their course in silence.
    pub const fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
    }

    /// Whether a tune is under way.
    pub const fn is_playing(&self) -> bool {
        self.tune.is_some()
    }

    /// Advances the tune. It calls `tone` only when the pitch changes.
    ///
    /// # Errors
    /// If `tone` fails. The next update tries again.
    pub fn update<T: Tone>(&mut self, tone: &mut T, elapsed: Millis) -> Result<(), T::Error> {
        self.left = self.left.saturating_sub(elapsed);
        if self.left == 0 {
            match self.tune.as_mut().and_then(Iterator::next) {
                Some(note) => (self.note, self.left) = (note.pitch, note.length),
                None => self.tune = None,
            }
        }
        let pitch = match self.tune {
            _ if self.muted => 0,
            Some(_) => self.note,
            None => self.hum,
        };
        if pitch != self.sounding {
            if pitch == 0 {
                tone.stop()
            } else {
                tone.start(pitch)
            }?;
            self.sounding = pitch;
        }
        Ok(())
    }
}
