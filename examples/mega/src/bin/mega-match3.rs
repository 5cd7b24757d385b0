//! Match-3 on an Arduino Mega with a colour screen. `console.rs` has the wiring.
//!
//! The stick moves the cursor. A click of its button picks a gem, and the stick then swaps it.
//! Holding the button pauses.
#![no_std]
#![no_main]

use board::Board;
use games::match3::Match3;
use games::{Runner, saves};
use mega::Console;

board::entry!(run);

fn run(board: Board) -> ! {
    let mut console = Console::new(board);
    let runner = board::in_static!(
        Runner<Match3>,
        Runner::with_store(Match3::new(), saves::match3(), 0)
    );
    // With no save, the game starts with no high scores.
    _ = runner.load(&mut console.devices.memory);
    loop {
        console.frame(runner);
    }
}
