//! One sitting at a game: who holds the controls, and the best score reached.

use anyhow::Result;
use games::Controls;
use hal_adapters::Score;
use hal_adapters::input::Keys;

use crate::cli::Options;
use crate::hosted::Setup;
use crate::save_file::SaveFile;
use crate::sessions::{Choice, Pointer, Session};
use crate::sound::Speaker;

pub struct Play {
    pub session: Box<dyn Session>,
    speaker: Speaker,
    autoplay: bool,
    last: Controls,
    best: Score,
}

impl Play {
    pub fn start(game: &Choice, options: &Options) -> Result<Self> {
        // A bot's scores do not belong in the player's own table.
        let by_hand = !options.autoplay && !options.is_unseen();
        let setup = Setup {
            seed: options.seed(),
            save: options
                .save
                .clone()
                .or_else(|| SaveFile::default_path().filter(|_| by_hand)),
        };
        let session = game.start(&setup)?;
        let silent = options.mute || options.is_unseen();
        Ok(Self {
            session,
            speaker: if silent {
                Speaker::default()
            } else {
                Speaker::open()
            },
            autoplay: options.autoplay,
            last: Controls::default(),
            best: 0,
        })
    }

    /// Runs one frame, with the player holding `keys`.
    pub fn frame(&mut self, keys: Keys) {
        self.last = if self.autoplay {
            self.session.autoplay(self.last)
        } else {
            keys.into()
        };
        self.session.frame(self.last);
        self.speaker.sound(self.session.pitch());
        self.best = self.best.max(self.session.score());
    }

    /// Falls silent until the next frame.
    pub fn hush(&self) {
        self.speaker.sound(None);
    }

    /// Passes on the mouse, unless the bot is playing.
    pub fn point(&mut self, pointer: Pointer) {
        if !self.autoplay {
            self.session.point(pointer);
        }
    }

    /// Saves, prints any warning, and gives the best score reached.
    pub fn finish(mut self) -> Score {
        self.session.finish();
        if let Some(warning) = self.session.warning() {
            eprintln!("arcade: warning: {warning}");
        }
        self.best
    }
}
