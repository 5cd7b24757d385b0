//! A peer's snake, for comparison.
#![no_std]
#![no_main]

use microgames::Lcg32;
use microgames::snake::{self, NoopEvents};

type Game = snake::Game<8, 8>;

chip_bench::weigh!(
    "microgames, snake",
    Game,
    0,
    [
        Game::set_direction,
        Game::score,
        Game::cell_kind_at,
        Game::reset::<Lcg32, NoopEvents>,
        Game::tick::<Lcg32, NoopEvents>
    ]
);
