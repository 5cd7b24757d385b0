//! A game on stand-in devices, with its saves in a file.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use games::{Controls, Devices, Draw, FRAME, Game, Runner};
use hal_adapters::mock::MockTone;
use hal_adapters::save::{LoadError, Store};
use hal_adapters::sound::Hertz;
use hal_adapters::{Score, Seed};
use panel::{Panel, Taps, TextGrid};

use crate::save_file::SaveFile;
use crate::sessions::Session;

/// What every game starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    pub seed: Seed,
    pub saves: Saves,
}

/// Where a game's saves are kept.
#[derive(Clone, Debug)]
pub enum Saves {
    File(PathBuf),
    /// Only as long as the program runs, starting from this record.
    Memory(Option<Vec<u8>>),
}

/// How a game looks on the desktop.
pub trait OnDesktop: Game<Store: Store<SaveFile>> + Draw<Self::Displays> {
    /// The stand-ins that it draws on.
    type Displays;

    /// Its name in messages and in the name of its lock file.
    const NAME: &str;
    /// A line that names its keys.
    const HELP: &str;

    fn panel(&self, displays: &Self::Displays) -> Panel;

    /// A game whose screen is too fine for a terminal draws its own.
    fn text(&self, displays: &Self::Displays, rows: usize) -> TextGrid {
        self.panel(displays).layout(rows)
    }

    fn taps(&self) -> Taps {
        Taps::QUICK
    }
}

pub struct Hosted<G: OnDesktop> {
    pub runner: Runner<G>,
    devices: Devices<G::Displays, MockTone, SaveFile>,
    saved: Option<G::Record>,
    warning: Option<String>,
}

impl<G: OnDesktop> Hosted<G> {
    pub fn start(game: G, displays: G::Displays, setup: &Setup) -> Result<Self> {
        let mut record = game.record();
        let mut memory = match &setup.saves {
            Saves::File(path) => SaveFile::open(path, G::NAME)?,
            Saves::Memory(_) => SaveFile::in_memory(),
        };
        let mut store = G::store();
        if let Saves::Memory(Some(bytes)) = &setup.saves {
            let length = record.as_ref().len();
            ensure!(
                bytes.len() == length,
                "the replay's `saved` line must have {length} bytes"
            );
            let stored = store
                .save(&mut memory, bytes)
                .and_then(|()| store.flush(&mut memory));
            stored.map_err(|error| anyhow!("{error}"))?;
        }
        let saved = store
            .load(&mut memory, record.as_mut())
            .is_ok()
            .then_some(record);
        let mut devices = Devices {
            displays,
            tone: MockTone::new(),
            memory,
        };
        let mut runner = Runner::new(game, setup.seed);
        let warning = match runner.load(&mut devices.memory) {
            Ok(()) | Err(LoadError::Empty) => None,
            Err(error) => Some(format!("{error}, so {} starts from its defaults", G::NAME)),
        };
        Ok(Self {
            runner,
            devices,
            saved,
            warning,
        })
    }

    fn note(&mut self, saved: Result<(), impl std::fmt::Display>) {
        if let Err(error) = saved {
            self.warning = Some(format!("scores are not being saved: {error}"));
        }
    }
}

impl<G: OnDesktop> Session for Hosted<G> {
    fn frame(&mut self, controls: Controls) {
        let saved = self.runner.frame(controls, FRAME, &mut self.devices);
        self.note(saved);
    }

    fn autoplay(&mut self, last: Controls) -> Controls {
        self.runner.game.autoplay(last)
    }

    fn score(&self) -> Score {
        self.runner.game.score()
    }

    fn panel(&self) -> Panel {
        self.runner.game.panel(&self.devices.displays)
    }

    fn text(&self, rows: usize) -> TextGrid {
        self.runner.game.text(&self.devices.displays, rows)
    }

    fn help(&self) -> &'static str {
        G::HELP
    }

    fn taps(&self) -> Taps {
        self.runner.game.taps()
    }

    fn pitch(&self) -> Option<Hertz> {
        self.devices.tone.pitch
    }

    fn saved(&self) -> Option<&[u8]> {
        self.saved.as_ref().map(AsRef::as_ref)
    }

    fn warning(&self) -> Option<&str> {
        self.devices.memory.warning().or(self.warning.as_deref())
    }

    fn finish(&mut self) {
        let saved = self.runner.save_now(&mut self.devices.memory);
        self.note(saved);
    }
}
