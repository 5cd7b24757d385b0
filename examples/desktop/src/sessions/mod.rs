//! The list of games. Each has a file here that puts it on the desktop's stand-in devices.

mod guideline;
mod snake;
mod tetromino;
mod threes;

use anyhow::Result;
use clap::Subcommand;
use games::Controls;
use hal_adapters::Score;
use hal_adapters::sound::Hertz;
use panel::{Panel, Taps, TextGrid};

use crate::hosted::Setup;

/// A game and its own options. The first line of each comment is its entry in the picker.
#[derive(Clone, Debug, Subcommand)]
pub enum Choice {
    /// Eat, grow, and do not bite yourself
    Snake,
    /// Fit falling pieces together, and clear the rows
    Tetromino(tetromino::Options),
    /// Slide tiles together, from 1 and 2 up to 12288
    Threes(threes::Options),
}

impl Choice {
    pub fn start(&self, setup: &Setup) -> Result<Box<dyn Session>> {
        Ok(match self {
            Self::Snake => Box::new(snake::start(setup)?),
            Self::Tetromino(options) => tetromino::start(options, setup)?,
            Self::Threes(options) => Box::new(threes::start(options, setup)?),
        })
    }
}

/// A running game of any kind, as the front ends see it.
pub trait Session {
    /// Runs one frame.
    fn frame(&mut self, controls: Controls);

    /// What the bot would do in the next frame.
    fn autoplay(&mut self, last: Controls) -> Controls;

    /// The score of the game being played, or last played.
    fn score(&self) -> Score;

    /// What the displays show.
    fn panel(&self) -> Panel;

    /// The same for a terminal, in at most `rows` rows if it can.
    fn text(&self, rows: usize) -> TextGrid;

    /// A line that names the game's keys.
    fn help(&self) -> &'static str;

    /// How to play out a key whose release is not reported.
    fn taps(&self) -> Taps;

    /// What the buzzer is sounding.
    fn pitch(&self) -> Option<Hertz>;

    /// Why scores are not being saved, if they are not.
    fn warning(&self) -> Option<&str>;

    /// Saves the game as it stands.
    fn finish(&mut self);
}
