#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

mod board;
mod bonus;
pub mod bot;
mod cell;
mod config;
mod deal;
mod game;
mod gem;
mod line;
mod random;
mod round;
mod runs;
mod scoring;
mod source;
mod swaps;
mod text;

pub use board::{Board, Board8x8, Board16x16};
pub use cell::{Cell, Direction};
pub use config::{Config, ConfigError};
pub use game::{Game, Game8x8, Game16x16, Outcome, Renewal, Status, Step};
pub use gem::{Bonus, Colour, Gem};
pub use line::Row;
pub use round::{Motion, Round};
pub use scoring::{CascadeScoring, FlatScoring, Scoring};
pub use source::{GemList, GemSource, RandomGems};
pub use swaps::{Swap, SwapError};
pub use text::{ParseError, ParseErrorKind};

/// Chooses a game. Every value is a good seed, 0 included.
pub type Seed = u32;
/// Points earned.
pub type Score = u32;
/// A number of cells.
pub type CellCount = u16;
/// A number of moves. A move is a swap and the cascade that follows it.
pub type MoveCount = u16;
