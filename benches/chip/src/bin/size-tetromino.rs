//! The classic tetromino game's playing API.
#![no_std]
#![no_main]

use core::hint::black_box;

use tetromino_bits::{Config, Direction, Game8x16, Seed, Turn};

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game8x16>(hal_adapters::text!("tetromino-bits, classic"), 2560, 128);
    start(black_box(Config::new()), black_box(1));
}

/// The game has a stack frame to itself, as in a firmware. Sharing one would put this program's
/// own values out of a pointer's reach, and count the code for that as the engine's.
#[inline(never)]
fn start(config: Config, seed: Seed) {
    if let Ok(game) = &mut Game8x16::new(config, seed) {
        play(black_box(game));
    }
}

#[inline(never)]
fn play(game: &mut Game8x16) {
    black_box(&game.shift(black_box(Direction::Left)));
    black_box(&game.rotate(Turn::Clockwise));
    black_box(&game.tick(black_box(10)));
    let piece = game.falling().map(|piece| piece.row(black_box(0)));
    black_box((game.score(), game.board().rows(), piece));
}
