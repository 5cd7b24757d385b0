//! The engine through its public API.

mod bot;
mod chance;
mod formats;
mod model;
mod rules;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use threes_engine::{Board, Config, Game, RandomTiles, Rules, Tile};

const DECK: Config = Config::new().with_rules(Rules::Deck);

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn tile(value: u16) -> Tile {
    Tile::new(value).unwrap()
}

fn game_at<const UNDO: usize>(text: &str, config: Config, seed: u32) -> Game<UNDO> {
    Game::from_board(config, board(text), RandomTiles::new(seed)).unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
