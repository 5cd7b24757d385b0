//! What a game is, to the code that runs it.

use hal_adapters::input::{Deflection, Input, Keys, Repeat, SeedPool};
use hal_adapters::sound::{Sequencer, Tune};
use hal_adapters::{Millis, Score, Seed};

/// What the player is doing in one frame. With the first seed, these decide the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The keys that are held, already debounced.
    pub keys: Keys,
    /// Analog steering, for the games that have it.
    pub steer: Deflection,
}

impl From<Keys> for Controls {
    fn from(keys: Keys) -> Self {
        Self { keys, steer: 0 }
    }
}

/// What a game can ask of its runner.
#[derive(Debug)]
pub struct Effects {
    /// The tunes, the hum and the mute.
    pub sound: Sequencer,
    pub(crate) seeds: SeedPool,
    pub(crate) save: bool,
}

impl Effects {
    /// Starts a tune.
    #[inline(never)]
    pub fn play(&mut self, tune: Tune) {
        self.sound.play(tune);
    }

    /// Saves [`Game::record`] at the end of this frame, if it has changed.
    pub fn save(&mut self) {
        self.save = true;
    }

    /// A seed for a new game.
    pub fn seed(&mut self) -> Seed {
        self.seeds.next_seed()
    }
}

/// An array of bytes.
pub trait Record: AsRef<[u8]> + AsMut<[u8]> {
    /// The one with every byte 0.
    const ZEROS: Self;
}

impl<const N: usize> Record for [u8; N] {
    const ZEROS: Self = [0; N];
}

/// A game with all its screens. Nothing in it blocks or touches a device.
pub trait Game {
    /// How held keys repeat.
    const REPEAT: Repeat = Repeat::MENU;

    /// Whether the game makes any sound. If not, the sequencer takes no flash.
    const HAS_SOUND: bool = true;

    /// The bytes that survive power-off.
    type Record: Record;
    /// The type of [`store`](Self::store).
    type Store;

    /// The game's place in the EEPROM, from [`saves`](crate::saves).
    fn store() -> Self::Store;

    /// Writes what to save, over zeros.
    fn write_record(&self, record: &mut Self::Record);

    /// What to save.
    #[inline(always)] // So that the record is built where the caller wants it, and not copied.
    fn record(&self) -> Self::Record {
        let mut record = Record::ZEROS;
        self.write_record(&mut record);
        record
    }

    /// Takes a saved record before the first frame. It must cope with any bytes.
    fn restore(&mut self, record: &Self::Record);

    /// Advances by one frame.
    fn update(&mut self, input: Input, steer: Deflection, elapsed: Millis, effects: &mut Effects);

    /// The score of the game being played, or last played.
    fn score(&self) -> Score;

    /// What the bot does in the next frame, in the menus too. It uses the player's controls, so
    /// its games can be recorded like any other, and it costs no flash unless it is called.
    fn autoplay(&mut self, last: Controls) -> Controls;
}

/// A game that can show itself on displays of type `D`.
pub trait Draw<D> {
    /// Brings the displays up to date, as far as one frame's time allows.
    ///
    /// A game can do nothing about a display that fails except try again in the next frame, so
    /// errors stop here.
    fn draw(&mut self, displays: &mut D);
}
