//! Threes on an Arduino Mega with a colour screen. `console.rs` has the wiring.
//!
//! The stick pushes. A click of its button undoes, and holding it opens the menu.
//! The game in progress is saved a second after the last push.
#![no_std]
#![no_main]

use board::Board;
use games::threes::Threes;
use games::{Runner, saves};
use mega::Console;

board::entry!(run);

fn run(mut board: Board) -> ! {
    let runner = board::in_static!(
        Runner<Threes>,
        Runner::with_store(Threes::new(), saves::threes(), 0)
    );
    // With no save to go on from, the game opens at its title.
    _ = runner.load(&mut board.eeprom);
    play(board, runner)
}

/// Apart from `run`, so that the console is not on the stack yet while the save is read.
#[inline(never)]
fn play(board: Board, runner: &mut Runner<Threes>) -> ! {
    let mut console = Console::new(board);
    loop {
        console.frame(runner);
    }
}
