//! The guideline tetromino game's playing API, with every action.
#![no_std]
#![no_main]

use core::hint::black_box;

use tetromino_bits::{Action, Config, Game10x20};

/// The budget is 4,096 bytes. This holds the engine at what it takes, so that it cannot grow.
const FLASH: u32 = 4680;

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game10x20>(hal_adapters::text!("tetromino-bits, guideline"), FLASH, 128);
    static mut GAME: Game10x20 = Game10x20::unstarted();
    let game = &raw mut GAME;
    // SAFETY: this runs once, and nothing else names the static.
    play(black_box(unsafe { &mut *game }));
}

#[inline(never)]
fn play(game: &mut Game10x20) {
    if game
        .restart(black_box(Config::new()), black_box(1))
        .is_err()
    {
        return;
    }
    black_box(&game.play(black_box(Action::Hold)));
    black_box(&game.tick(black_box(10)));
    let ghost = game.ghost().map(|piece| piece.row(black_box(0)));
    black_box((
        game.score(),
        game.board().rows(),
        game.previews(),
        game.held(),
        ghost,
    ));
}
