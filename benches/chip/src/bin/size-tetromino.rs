//! The classic tetromino game's playing API.
#![no_std]
#![no_main]

use tetromino_bits::{Game8x16, Placement};

chip_bench::weigh!(
    "tetromino-bits, classic",
    Game8x16,
    2560,
    [
        <Game8x16>::restart,
        <Game8x16>::shift,
        <Game8x16>::rotate,
        <Game8x16>::tick,
        <Game8x16>::falling,
        <Game8x16>::score,
        <Game8x16>::board,
        Placement::row
    ]
);
