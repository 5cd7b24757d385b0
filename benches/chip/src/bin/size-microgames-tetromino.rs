//! A peer's tetrominoes, for comparison: 8×16, under the four rows that its pieces start in.
#![no_std]
#![no_main]

use microgames::{Lcg32, NoopEvents};

type Game = microgames::Game<8, 20, 4>;

chip_bench::weigh!(
    "microgames, tetrominoes",
    Game,
    0,
    [
        Game::move_left,
        Game::move_right,
        Game::rotate,
        Game::cell_view_at,
        Game::new::<Lcg32, NoopEvents>,
        Game::soft_drop::<Lcg32, NoopEvents>
    ]
);
