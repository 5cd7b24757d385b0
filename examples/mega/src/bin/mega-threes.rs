//! Threes on an Arduino Mega with a colour screen. `console.rs` has the wiring.
//!
//! The stick pushes. A click of its button undoes, and holding it opens the menu.
#![no_std]
#![no_main]

use board::Board;
use games::Runner;
use games::threes::Threes;
use mega::Console;

board::entry!(run);

fn run(board: Board) -> ! {
    let mut console = Console::new(board);
    let mut runner = Runner::new(Threes::new(), 0);
    // With no save to go on from, the game opens at its title.
    _ = runner.load(&mut console.devices.memory);
    loop {
        console.frame(&mut runner);
    }
}
