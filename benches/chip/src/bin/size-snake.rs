//! Snake's playing API, with every difficulty and both kinds of edge.
#![no_std]
#![no_main]

use snake_engine::{Board8x8, Game8x8};

chip_bench::weigh!(
    "snake-engine",
    Game8x8,
    2560,
    [
        <Game8x8>::restart,
        <Game8x8>::turn,
        <Game8x8>::step,
        <Game8x8>::score,
        <Game8x8>::step_time,
        Board8x8::snake_row
    ]
);
