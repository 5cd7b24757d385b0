//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser};
use hal_adapters::Seed;

use crate::sessions::Choice;

/// Plays the microcontroller games on the desktop. With no game, it opens the picker.
#[derive(Debug, Parser)]
#[command(name = "arcade", version)]
pub struct Cli {
    #[command(subcommand)]
    pub game: Option<Choice>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Clone, Debug, Args)]
pub struct Options {
    /// Choose the game: the same seed and inputs always play the same way
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<Seed>,

    /// Keep scores and settings in FILE, not in your data folder
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,

    /// Let the bot play. Nothing is saved unless you give --save
    #[arg(long, global = true)]
    pub autoplay: bool,

    /// Play at full speed with no terminal, and print the best score reached.
    /// Nothing is saved unless you give --save
    #[arg(long, global = true)]
    pub headless: bool,

    /// The seconds of game time that --headless plays [default: 60]
    #[arg(long, global = true, value_name = "N", requires = "headless")]
    pub seconds: Option<u32>,
}
