//! `arcade`: the boards' games on the desktop.

mod cli;
mod headless;
mod hosted;
mod picker;
mod play;
mod save_file;
mod sessions;
mod terminal;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use panel::{Request, Terminal};

use cli::Cli;
use play::Play;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("arcade: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { game, options }: Cli) -> Result<()> {
    if options.headless {
        let game = game.context("--headless needs a game, as in `arcade snake --headless`")?;
        return headless::run(Play::start(&game, &options)?, &options);
    }
    let open_terminal =
        || Terminal::open().context("cannot play here (try --headless --seconds 60)");
    if let Some(game) = game {
        let mut play = Play::start(&game, &options)?;
        let outcome = terminal::run(&mut open_terminal()?, &mut play);
        play.finish();
        return outcome.map(drop);
    }
    let mut selected = 0;
    loop {
        let mut terminal = open_terminal()?;
        let Some(game) = picker::pick(&mut terminal, &mut selected)? else {
            return Ok(());
        };
        let mut play = Play::start(&game, &options)?;
        let outcome = terminal::run(&mut terminal, &mut play);
        // Warnings belong on the ordinary screen, where they stay.
        drop(terminal);
        play.finish();
        if outcome? == Request::Quit {
            return Ok(());
        }
    }
}
