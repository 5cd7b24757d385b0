#![doc = include_str!("../README.md")]
#![no_std]

pub mod display;
pub mod flash;
pub mod input;
#[cfg(feature = "mock")]
pub mod mock;
pub mod save;
pub mod sound;
pub mod time;
pub mod ui;

/// A length of time in milliseconds.
pub type Millis = u16;
/// Points earned.
pub type Score = u32;
/// A number that chooses a game.
pub type Seed = u32;
