//! Play with no terminal, as fast as it will go.

use std::io::{self, Write};

use anyhow::Result;
use games::FRAME;
use hal_adapters::input::Keys;

use crate::cli::Options;
use crate::play::Play;

pub fn run(mut play: Play, options: &Options) -> Result<()> {
    for _ in 0..u64::from(options.seconds.unwrap_or(60)) * 1000 / u64::from(FRAME) {
        play.frame(Keys::NONE);
    }
    Ok(writeln!(io::stdout(), "score {}", play.finish())?)
}
