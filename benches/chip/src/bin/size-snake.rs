//! Snake's playing API, with every difficulty and both kinds of edge.
#![no_std]
#![no_main]

use core::hint::black_box;

use snake_engine::{Config, Direction, Game8x8};

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game8x8>(hal_adapters::text!("snake-engine"), 2560, 128);
    static mut GAME: Game8x8 = Game8x8::unstarted();
    let game = &raw mut GAME;
    // SAFETY: this runs once, and nothing else names the static.
    play(black_box(unsafe { &mut *game }));
}

#[inline(never)]
fn play(game: &mut Game8x8) {
    if game.restart(black_box(Config::new()), black_box(1)).is_ok() {
        game.turn(black_box(Direction::Up));
        black_box(&game.step());
        black_box((
            game.score(),
            game.step_time(),
            game.board().snake_row(black_box(0)),
        ));
    }
}
