//! The classic tetromino game's playing API.
#![no_std]
#![no_main]

use core::hint::black_box;

use tetromino_bits::{Config, Direction, Game8x16, Turn};

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game8x16>(hal_adapters::text!("tetromino-bits, classic"), 2560, 128);
    static mut GAME: Game8x16 = Game8x16::unstarted();
    let game = &raw mut GAME;
    // SAFETY: this runs once, and nothing else names the static.
    play(black_box(unsafe { &mut *game }));
}

#[inline(never)]
fn play(game: &mut Game8x16) {
    if game
        .restart(black_box(Config::new()), black_box(1))
        .is_err()
    {
        return;
    }
    black_box(&game.shift(black_box(Direction::Left)));
    black_box(&game.rotate(Turn::Clockwise));
    black_box(&game.tick(black_box(10)));
    let piece = game.falling().map(|piece| piece.row(black_box(0)));
    black_box((game.score(), game.board().rows(), piece));
}
