//! Each firmware's parts, wiring and budgets.

mod arcade;
mod console;
mod driver;
mod match3;
mod selftest;
mod snake;
mod tetromino;
mod threes;

use anyhow::{Context, Result};
use hal_adapters::input::Keys;

use crate::{Breadboard, Fault, Model, Part};

/// Every firmware.
pub const ALL: &[&Rig] = &[
    &driver::UNO,
    &snake::UNO,      // uno-snake
    &tetromino::UNO,  // uno-tetromino
    &selftest::UNO,   // uno-selftest
    &tetromino::MEGA, // mega-tetromino
    &threes::ST7735,  // mega-threes
    &threes::ILI9341, // mega-threes-ili9341
    &match3::ST7735,  // mega-match3
    &match3::ILI9341, // mega-match3-ili9341
    &arcade::ST7735,  // mega-arcade
    &arcade::ILI9341, // mega-arcade-ili9341
];

/// A firmware and the board that it runs on.
pub struct Rig {
    /// The firmware's name.
    pub name: &'static str,
    /// The board.
    pub model: Model,
    /// The parts, wired up. Every board has an EEPROM besides.
    pub parts: fn() -> Vec<Box<dyn Part>>,
    /// The most bytes of flash.
    pub flash_budget: usize,
    /// The most bytes of RAM: the statics and the deepest stack.
    pub ram_budget: usize,
    /// Plays from power-up for this many seconds, reaching every screen within a minute.
    pub workout: fn(&mut Breadboard, u32) -> Result<(), Fault>,
    /// Plays from power-up to a point where the keys that it gives change the picture at once.
    pub cue: fn(&mut Breadboard) -> Result<Keys, Fault>,
}

impl Rig {
    /// The rig for a firmware.
    ///
    /// # Errors
    /// If it has none.
    pub fn named(name: &str) -> Result<&'static Self> {
        ALL.iter()
            .copied()
            .find(|rig| rig.name == name)
            .with_context(|| format!("{name} has no rig"))
    }
}
