//! The road and the race, with every setting.
#![no_std]
#![no_main]

use core::hint::black_box;

use bezier_road::{Config, Game8x8, Steering};

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game8x8>(hal_adapters::text!("bezier-road"), 2560, 128);
    static mut GAME: Game8x8 = Game8x8::unstarted();
    let game = &raw mut GAME;
    // SAFETY: this runs once, and nothing else names the static.
    play(black_box(unsafe { &mut *game }));
}

#[inline(never)]
fn play(game: &mut Game8x8) {
    if game.restart(black_box(Config::new()), black_box(1)).is_ok() {
        black_box(game.update(black_box(Steering::ONE), black_box(10)));
        black_box((game.score(), game.view_row(black_box(0)), game.view_car()));
    }
}
