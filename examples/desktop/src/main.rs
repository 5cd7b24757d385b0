//! `arcade`: the boards' games on the desktop.

mod cli;
mod headless;
mod hosted;
mod match3;
mod picker;
mod play;
mod replay;
mod save_file;
mod sessions;
mod sound;
mod terminal;
mod window;

use std::io;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use panel::{Request, Terminal};

use cli::{Cli, Options};
use match3::Place;
use play::Play;
use replay::Replay;
use sessions::Choice;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has gone, as after `| head`.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("arcade: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(
    Cli {
        mut game,
        mut options,
    }: Cli,
) -> Result<()> {
    ensure!(
        options.seconds.is_none() || options.is_unseen(),
        "--seconds needs --headless or --screenshot"
    );
    if let Some(path) = &options.replay {
        return replay(Replay::load(path)?, game.as_ref(), &options);
    }
    ensure!(
        game.is_some() || options.record.is_none(),
        "name the game to record, as in `arcade snake --record FILE`"
    );
    if let Some(Choice::Match3(chosen)) = &mut game {
        match chosen.place(&options)? {
            None => return Ok(()),
            Some(Place::Console) => {
                chosen.console = true;
                return match3::play_console(chosen, &options);
            }
            Some(Place::Window) => options.window = true,
            Some(Place::Usual) => {}
        }
    }
    if options.is_unseen() {
        let game = game.context("name a game, as in `arcade snake --headless`")?;
        return headless::run(Play::start(&game, &options)?, &options);
    }
    if let Some(game) = game {
        return play(Play::start(&game, &options)?, &options).map(drop);
    }
    let mut selected = 0;
    loop {
        let Some(mut game) = picker::pick(&mut open_terminal()?, &mut selected)? else {
            return Ok(());
        };
        if let Choice::Match3(chosen) = &mut game {
            // Like the other games, it stays in the terminal unless a window was asked for.
            chosen.tft = !options.window;
        }
        if play(Play::start(&game, &options)?, &options)? == Request::Quit {
            return Ok(());
        }
    }
}

fn open_terminal() -> Result<Terminal> {
    Terminal::open().context("cannot play here (try --window, or --headless --seconds 60)")
}

fn replay(replay: Replay, asked: Option<&Choice>, options: &Options) -> Result<()> {
    if let Some(asked) = asked {
        let (recorded, asked) = (replay.game.arguments(), asked.arguments());
        let words: Vec<&str> = recorded.split(' ').collect();
        ensure!(
            asked.split(' ').all(|word| words.contains(&word)),
            "this is a replay of `{recorded}`, not of `{asked}`"
        );
    }
    match &replay.game {
        Choice::Match3(chosen) if replay.game.is_in_console() => {
            match3::replay_console(chosen, &replay, options)
        }
        _ if options.is_unseen() => headless::run(Play::replay(replay, options)?, options),
        _ => play(Play::replay(replay, options)?, options).map(drop),
    }
}

fn play(mut play: Play, options: &Options) -> Result<Request> {
    let outcome = if options.window {
        window::run(&mut play)
    } else {
        terminal::run(&mut open_terminal()?, &mut play)
    };
    // The terminal has been given back, so warnings go to the ordinary screen, where they stay.
    play.finish();
    outcome
}
