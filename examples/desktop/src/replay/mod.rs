//! Replays: a game's start and every input, as a short text. docs/desktop.md gives the format.

mod reader;
mod recorder;

use std::collections::VecDeque;

use games::Controls;
use hal_adapters::Seed;
use hal_adapters::input::Keys;

pub use recorder::Recorder;

use crate::sessions::{Choice, Pointer};

const HEADER: &str = "arcade replay";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 16_000_000;
/// A day of play. Without a limit, one short line could ask for a year's work.
const MAX_FRAMES: u32 = 24 * 60 * 60 * 100;

const KEY_NAMES: [(Keys, &str); 8] = [
    (Keys::UP, "up"),
    (Keys::DOWN, "down"),
    (Keys::LEFT, "left"),
    (Keys::RIGHT, "right"),
    (Keys::A, "a"),
    (Keys::B, "b"),
    (Keys::C, "c"),
    (Keys::START, "start"),
];

/// Something that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The controls stayed so for this many frames, one at least.
    Hold(u32, Controls),
    Mouse(Pointer),
    /// A line of the match-3 console.
    Swap(String),
}

/// Everything that decides a game.
#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Choice,
    pub seed: Seed,
    /// The saved record that the game started from: its settings, scores and any game in progress.
    pub saved: Option<Vec<u8>>,
    pub events: VecDeque<Event>,
}
