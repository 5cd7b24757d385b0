//! All five games on an Arduino Mega with a colour screen. `console.rs` has the wiring.
//!
//! Choose a game with the stick and its button. Left in a game's main menu comes back. The stick
//! also stands in for the tetromino game's buttons (up turns, down drops) and the driver's tilt.
//! Scores and settings are the ones that each game's own firmware keeps.
//!
//! After 15 seconds with no key, the bots show each game in turn until one is pushed.
#![no_std]
#![no_main]

use core::mem::MaybeUninit;

use board::Board;
use games::Controls;
use games::arcade::Arcade;
use mega::Console;

board::entry!(run);

fn run(board: Board) -> ! {
    let mut console = Console::new(board);
    // It is mostly zeros, which take less flash to write than to keep a copy of.
    let arcade =
        board::in_static!(MaybeUninit<Arcade>, MaybeUninit::uninit()).write(Arcade::new(0));
    loop {
        let (keys, noise, elapsed) = console.wait_for_controls();
        let steer = console.steer(keys);
        arcade.stir(noise);
        arcade.frame(Controls { keys, steer }, elapsed, &mut console.devices);
    }
}
