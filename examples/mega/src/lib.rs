//! Parts that several of the Mega's firmwares share.
#![no_std]

mod console;
pub mod tft;

pub use console::Console;
