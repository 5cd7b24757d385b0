//! The classic tetromino game on an Arduino Mega, on a bare 8×16 LED matrix with 16 shades.
//!
//! | Part | Wiring |
//! | --- | --- |
//! | Columns (anodes), left first | D22 to D29, each through 330 Ω |
//! | Rows 0 to 7 (cathodes), top first | D37 down to D30, through a ULN2803A |
//! | Rows 8 to 15 | D49 down to D42, through a second ULN2803A |
//! | Buttons, each to ground | left A8, right A9, rotate A10, power D2 |
//!
//! With red LEDs a column pin gives about 7 mA. A full row sinks about 56 mA, which is past a
//! pin's rating: that is the drivers' job. Their pin 9 goes to ground.
//!
//! Any button starts a game. Left and right together drop the piece.
#![no_std]
#![no_main]

use board::Board;
use games::tetromino::{Shaded, Tetromino};
use games::{Devices, Runner, saves};
use hal_adapters::input::{Debouncer, Keys};
use hal_adapters::sound::Silence;

board::entry!(run);

fn run(board: Board) -> ! {
    let Board {
        pins,
        mut clock,
        eeprom,
        ..
    } = board;
    let mut left = pins.a8.into_pulled_up();
    let mut right = pins.a9.into_pulled_up();
    let mut rotate = pins.a10.into_pulled_up();
    let mut power = pins.d2.into_pulled_up();
    let matrix = board::scanned_matrix!(board.timer1, pins);

    let mut devices = Devices {
        displays: Shaded(matrix),
        tone: Silence,
        memory: eeprom,
    };
    let runner = board::in_static!(
        Runner<Tetromino>,
        Runner::with_store(Tetromino::new(), saves::tetromino(), 0)
    );
    // With no record, the best score is 0.
    _ = runner.load(&mut devices.memory);

    let mut debouncer = Debouncer::new();
    loop {
        let elapsed = clock.wait_for_frame();
        // Nothing analog is wired, so the time of a press is what makes each game different.
        runner.stir(clock.now());
        let contacts = Keys::LEFT.when_low(&mut left)
            | Keys::RIGHT.when_low(&mut right)
            | Keys::A.when_low(&mut rotate)
            | Keys::START.when_low(&mut power);
        let keys = debouncer.update(contacts, elapsed);
        // With a worn-out EEPROM the game is still worth playing.
        _ = runner.frame(keys.into(), elapsed, &mut devices);

        let busy = (keys | contacts).any(Keys::START) || runner.store().is_saving();
        if runner.game.is_asleep() && !busy {
            devices.memory.wait();
            clock.power_down(&power);
        }
    }
}
