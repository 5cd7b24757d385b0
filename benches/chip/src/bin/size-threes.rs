//! Threes' playing API, with both rule sets and undo.
#![no_std]
#![no_main]

use core::hint::black_box;

use threes_engine::{Config, Direction, Game4x4};

chip_bench::entry!(run);

fn run() {
    // The aim is 2,560. Undo and the deck take it past that, so it is held where it is.
    chip_bench::weigh::<Game4x4>(hal_adapters::text!("threes-engine"), 3040, 128);
    static mut GAME: Game4x4 = Game4x4::unstarted();
    let game = &raw mut GAME;
    // SAFETY: this runs once, and nothing else names the static.
    play(black_box(unsafe { &mut *game }));
}

#[inline(never)]
fn play(game: &mut Game4x4) {
    if game.restart(black_box(Config::new()), black_box(1)).is_ok() {
        black_box(&game.push(black_box(Direction::Up)));
        black_box(game.undo());
        black_box((game.score(), game.gain(), game.preview(), game.board()));
    }
}
