//! Match-3's playing API: any size and mode, bonuses, shuffles, deals and the hint.
#![no_std]
#![no_main]

use core::hint::black_box;

use match3_engine::{Cell, Config, Direction, Game8x8, Swap};

chip_bench::entry!(run);

fn run() {
    // The aim is 4,096 bytes. This holds the flash at what it takes.
    chip_bench::weigh::<Game8x8>(hal_adapters::text!("match3-engine"), 4776, 128);
    static mut GAME: Game8x8 = Game8x8::unstarted();
    let game = &raw mut GAME;
    // SAFETY: this runs once, and nothing else names the static.
    play(black_box(unsafe { &mut *game }));
}

#[inline(never)]
fn play(game: &mut Game8x8) {
    if game.restart(black_box(Config::new()), black_box(1)).is_ok() {
        let cell = black_box(Cell::new(0, 0));
        _ = black_box(game.swap(Swap::new(cell, black_box(Direction::Up))));
        black_box(&game.step());
        black_box((game.score(), game.hint(), game.board().get(cell)));
    }
}
