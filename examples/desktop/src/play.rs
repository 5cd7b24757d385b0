//! One sitting at a game: who holds the controls, and the best score reached.

use std::collections::VecDeque;

use anyhow::Result;
use games::Controls;
use hal_adapters::Score;
use hal_adapters::input::Keys;

use crate::cli::Options;
use crate::hosted::{Saves, Setup};
use crate::replay::{Event, Recorder, Replay};
use crate::save_file::SaveFile;
use crate::sessions::{Choice, Pointer, Session};
use crate::sound::Speaker;

enum Player {
    Person,
    Bot,
    Replay(VecDeque<Event>),
}

pub struct Play {
    pub session: Box<dyn Session>,
    speaker: Speaker,
    player: Player,
    recorder: Option<Recorder>,
    last: Controls,
    best: Score,
}

impl Play {
    pub fn start(game: &Choice, options: &Options) -> Result<Self> {
        // A bot's scores do not belong in the player's own table.
        let by_hand = !options.autoplay && !options.is_unseen();
        let path = (options.save.clone()).or_else(|| SaveFile::default_path().filter(|_| by_hand));
        let setup = Setup {
            seed: options.seed(),
            saves: path.map_or(Saves::Memory(None), Saves::File),
        };
        let player = if options.autoplay {
            Player::Bot
        } else {
            Player::Person
        };
        let mut play = Self::new(game.start(&setup)?, player, options);
        if let Some(path) = &options.record {
            play.recorder = Some(Recorder::create(
                path,
                &game.arguments(),
                setup.seed,
                play.session.saved(),
            )?);
        }
        Ok(play)
    }

    pub fn replay(
        Replay {
            game,
            seed,
            saved,
            events,
        }: Replay,
        options: &Options,
    ) -> Result<Self> {
        let session = game.start(&Setup {
            seed,
            saves: Saves::Memory(saved),
        })?;
        Ok(Self::new(session, Player::Replay(events), options))
    }

    fn new(session: Box<dyn Session>, player: Player, options: &Options) -> Self {
        let speaker = if options.mute || options.is_unseen() {
            Speaker::default()
        } else {
            Speaker::open()
        };
        Self {
            session,
            speaker,
            player,
            recorder: None,
            last: Controls::default(),
            best: 0,
        }
    }

    /// Runs one frame, with the player holding `keys`. At the end of a replay the game stands still.
    pub fn frame(&mut self, keys: Keys) {
        self.last = match &mut self.player {
            Player::Person => keys.into(),
            Player::Bot => self.session.autoplay(self.last),
            Player::Replay(events) => loop {
                match events.pop_front() {
                    None => return self.hush(),
                    Some(Event::Hold(frames, controls)) => {
                        if frames > 1 {
                            events.push_front(Event::Hold(frames - 1, controls));
                        }
                        break controls;
                    }
                    Some(Event::Mouse(pointer)) => self.session.point(pointer),
                    Some(Event::Swap(_)) => {}
                }
            },
        };
        // Recorded first, so that a frame that panics is in the replay.
        if let Some(recorder) = &mut self.recorder {
            recorder.frame(self.last);
        }
        self.session.frame(self.last);
        self.speaker.sound(self.session.pitch());
        self.best = self.best.max(self.session.score());
    }

    /// Whether this is a replay that has run to its end.
    pub fn has_ended(&self) -> bool {
        matches!(&self.player, Player::Replay(events) if events.is_empty())
    }

    /// Falls silent until the next frame.
    pub fn hush(&self) {
        self.speaker.sound(None);
    }

    /// Passes on the mouse, if a person is playing.
    pub fn point(&mut self, pointer: Pointer) {
        if matches!(self.player, Player::Person) {
            if let Some(recorder) = &mut self.recorder {
                recorder.mouse(pointer);
            }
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
