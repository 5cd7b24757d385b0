//! The guideline tetromino game's playing API, with every action.
#![no_std]
#![no_main]

use core::hint::black_box;

use tetromino_bits::{Action, Config, Game10x20, Seed};

/// The budget is 4,096 bytes. This holds the engine at what it takes, so that it cannot grow.
const FLASH: u32 = 4770;

chip_bench::entry!(run);

fn run() {
    chip_bench::weigh::<Game10x20>(hal_adapters::text!("tetromino-bits, guideline"), FLASH, 128);
    start(black_box(Config::new()), black_box(1));
}

/// The game has a stack frame to itself, as in a firmware. Sharing one would put this program's
/// own values out of a pointer's reach, and count the code for that as the engine's.
#[inline(never)]
fn start(config: Config, seed: Seed) {
    if let Ok(game) = &mut Game10x20::new(config, seed) {
        play(black_box(game));
    }
}

#[inline(never)]
fn play(game: &mut Game10x20) {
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
