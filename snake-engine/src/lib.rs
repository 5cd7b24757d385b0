#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

mod board;
pub mod bot;
mod cell;
mod config;
mod cursor;
mod deal;
mod food;
mod game;
pub mod packed;
mod random;
mod row;
mod text;
mod turns;

pub use board::{Board, Board8x8, Content};
pub use cell::{Cell, Direction};
pub use config::{Config, ConfigError, Difficulty, Edges, Speed};
pub use food::{FoodSource, NoFood, RandomFood};
pub use game::{Game, Game8x8, Game16x16, Game32x32, Outcome, Status};
pub use row::Row;
pub use text::{ParseError, ParseErrorKind};

/// Chooses a game. Every value is a good seed, 0 included.
pub type Seed = u32;
/// Points earned.
pub type Score = u32;
/// A length of time in milliseconds.
pub type Millis = u16;
/// How far a game has come, counted from 1.
pub type Level = u16;
/// A number of cells.
pub type CellCount = u16;
