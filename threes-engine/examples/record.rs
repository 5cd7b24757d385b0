//! Lets the bot play Deck games from seeds 0, 1, 2 and so on, and prints how far it got.
//! The arguments are `[DEPTH] [GAMES]`: 3 and 100 unless given.

use std::error::Error;
use std::process::ExitCode;

use threes_engine::bot::Bot;
use threes_engine::{Config, ConfigError, Game4x4, Rules, Seed};

fn play<const DEPTH: usize>(seed: Seed) -> Result<Game4x4, ConfigError> {
    let mut game = Game4x4::new(Config::new().with_rules(Rules::Deck), seed)?;
    let mut bot = Bot::<DEPTH>::new();
    while let Some(direction) = bot.choose(&game) {
        game.push(direction);
    }
    Ok(game)
}

fn record(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    if let Some(extra) = arguments.get(2) {
        return Err(format!("{extra:?} is one argument too many: expected [DEPTH] [GAMES]").into());
    }
    let play = match arguments.first().map_or("3", String::as_str) {
        "1" => play::<1>,
        "2" => play::<2>,
        "3" => play::<3>,
        "4" => play::<4>,
        "5" => play::<5>,
        other => return Err(format!("the depth {other:?} is not 1 to 5").into()),
    };
    let count = arguments.get(1).map_or("100", String::as_str);
    let Ok(count @ 1..=100_000) = count.parse::<Seed>() else {
        return Err(format!("the number of games {count:?} is not 1 to 100000").into());
    };
    let mut games = (0..count).map(play).collect::<Result<Vec<_>, _>>()?;
    for goal in [384, 768, 1536, 3072] {
        let tops = games.iter().filter_map(|game| game.board().top());
        let reached = tops.filter(|top| top.value() >= goal).count();
        println!("reached {goal}: {reached} of {count}");
    }
    games.sort_by_key(Game4x4::score);
    println!("median score: {}", games[games.len() / 2].score());
    Ok(())
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<String> = arguments.map(|a| a.to_string_lossy().into()).collect();
    match record(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
