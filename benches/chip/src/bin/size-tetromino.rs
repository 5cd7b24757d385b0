//! The classic tetromino game's playing API.
#![no_std]
#![no_main]

use core::hint::black_box;

use tetromino_bits::{Config, Direction, Game8x16, Turn};

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game8x16>(hal_adapters::text!("tetromino-bits, classic"), 2560, 128);
    if let Ok(game) = &mut Game8x16::new(black_box(Config::new()), black_box(1)) {
        let game = black_box(game);
        black_box(&game.shift(black_box(Direction::Left)));
        black_box(&game.rotate(Turn::Clockwise));
        black_box(&game.tick(black_box(10)));
        let piece = game.falling().map(|piece| piece.row(black_box(0)));
        black_box((game.score(), game.board().rows(), piece));
    }
}
