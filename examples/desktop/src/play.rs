//! One sitting at a game: who holds the controls, and the best score reached.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use games::Controls;
use hal_adapters::input::Keys;
use hal_adapters::{Score, Seed};

use crate::cli::Options;
use crate::hosted::Setup;
use crate::save_file::SaveFile;
use crate::sessions::{Choice, Session};

pub struct Play {
    pub session: Box<dyn Session>,
    autoplay: bool,
    last: Controls,
    best: Score,
}

impl Play {
    pub fn start(game: &Choice, options: &Options) -> Result<Self> {
        // A bot's scores do not belong in the player's own table.
        let by_hand = !options.autoplay && !options.headless;
        let setup = Setup {
            seed: options
                .seed
                .unwrap_or_else(|| RandomState::new().hash_one(()) as Seed),
            save: options
                .save
                .clone()
                .or_else(|| SaveFile::default_path().filter(|_| by_hand)),
        };
        let session = game.start(&setup)?;
        Ok(Self {
            session,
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
        self.best = self.best.max(self.session.score());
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
