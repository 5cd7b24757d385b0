//! The list of games. Each has a file here that puts it on the desktop's stand-in devices.

mod driver;
mod guideline;
mod match3;
mod snake;
mod tetromino;
mod threes;

use anyhow::Result;
use clap::Subcommand;
use games::Controls;
use hal_adapters::Score;
use hal_adapters::sound::Hertz;
use panel::{Image, Panel, Taps, TextGrid};

use crate::hosted::Setup;

/// A game and its own options. The first line of each comment is its entry in the picker.
#[derive(Clone, Debug, Subcommand)]
pub enum Choice {
    /// Eat, grow, and do not bite yourself
    Snake,
    /// Keep to a winding road as it narrows and speeds up
    Driver,
    /// Fit falling pieces together, and clear the rows
    Tetromino(tetromino::Options),
    /// Slide tiles together, from 1 and 2 up to 12288
    Threes(threes::Options),
    /// Swap gems to line up three, and set off cascades
    ///
    /// It asks for a size, a number of colours, and console or window. Given --console, --window or
    /// --faces, it asks nothing.
    Match3(crate::match3::Options),
}

impl Choice {
    /// The words of a command line that would choose this again.
    pub fn arguments(&self) -> String {
        match self {
            Self::Driver => "driver".to_owned(),
            Self::Snake => "snake".to_owned(),
            Self::Tetromino(options) => options.arguments(),
            Self::Threes(options) => options.arguments(),
            Self::Match3(options) => options.arguments(),
        }
    }

    /// Whether it is played by typed lines, and has no frames.
    pub const fn is_in_console(&self) -> bool {
        matches!(self, Self::Match3(options) if options.console)
    }

    pub fn start(&self, setup: &Setup) -> Result<Box<dyn Session>> {
        Ok(match self {
            Self::Driver => Box::new(driver::start(setup)?),
            Self::Snake => Box::new(snake::start(setup)?),
            Self::Tetromino(options) => tetromino::start(options, setup)?,
            Self::Threes(options) => Box::new(threes::start(options, setup)?),
            Self::Match3(options) => match3::start(options, setup)?,
        })
    }
}

/// The mouse, in pixels of a game's picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub x: f32,
    pub y: f32,
    /// Whether the main button is down.
    pub down: bool,
}

/// A running game of any kind, as the front ends see it.
pub trait Session {
    /// Runs one frame.
    fn frame(&mut self, controls: Controls);

    /// Takes the mouse, between frames. Most games have no use for it.
    fn point(&mut self, _: Pointer) {}

    /// What the bot would do in the next frame.
    fn autoplay(&mut self, last: Controls) -> Controls;

    /// The score of the game being played, or last played.
    fn score(&self) -> Score;

    /// What the displays show.
    fn panel(&self) -> Panel;

    /// The same for a window or a screenshot.
    fn picture(&self) -> Image {
        self.panel().paint()
    }

    /// The same for a terminal, in at most `rows` rows if it can.
    fn text(&self, rows: usize) -> TextGrid;

    /// A line that names the game's keys.
    fn help(&self) -> &'static str;

    /// How to play out a key whose release is not reported.
    fn taps(&self) -> Taps;

    /// What the buzzer is sounding.
    fn pitch(&self) -> Option<Hertz>;

    /// The saved record that the game started from.
    fn saved(&self) -> Option<&[u8]> {
        None
    }

    /// Why scores are not being saved, if they are not.
    fn warning(&self) -> Option<&str>;

    /// Saves the game as it stands.
    fn finish(&mut self);
}
