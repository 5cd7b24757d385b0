//! Play with no terminal, as fast as it will go.

use std::io::{self, Write};

use anyhow::{Context, Result};
use games::FRAME;
use hal_adapters::input::Keys;

use crate::cli::Options;
use crate::play::Play;

pub fn run(mut play: Play, options: &Options) -> Result<()> {
    let seconds = options.seconds.unwrap_or(match options {
        Options {
            replay: Some(_), ..
        } => u32::MAX,
        Options { headless: true, .. } => 60,
        // Two seconds take a screenshot past any greeting.
        _ => 2,
    });
    for _ in 0..(u64::from(seconds) * 1000 / u64::from(FRAME)).max(1) {
        if play.has_ended() {
            break;
        }
        play.frame(Keys::NONE);
    }
    let picture = options
        .screenshot
        .as_ref()
        .map(|path| (path, play.session.picture()));
    let score = play.finish();
    if let Some((path, picture)) = picture {
        picture
            .save_png(path)
            .with_context(|| format!("cannot write the screenshot {path:?}"))?;
    }
    Ok(writeln!(io::stdout(), "score {score}")?)
}
