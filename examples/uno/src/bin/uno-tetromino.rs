//! The classic tetromino game on an Arduino Uno.
//!
//! | Part | Wiring |
//! | --- | --- |
//! | Upper MAX7219 matrix | DIN D11, CLK D13, LOAD D8 |
//! | Lower MAX7219 matrix | DIN from the upper one's DOUT, CLK D13, LOAD D8 |
//! | Buttons, each to ground | left D4, right D5, rotate D6, power D2 |
//!
//! Any button starts a game. Left and right together drop the piece.
#![no_std]
#![no_main]

use board::{Board, Spi};
use games::tetromino::{Modules, Tetromino};
use games::{Devices, Runner, saves};
use hal_adapters::display::Orientation;
use hal_adapters::display::max7219::{ChainOrder, Max7219};
use hal_adapters::input::{Debouncer, Keys};
use hal_adapters::sound::Silence;

/// Change these two to suit the way your modules are built and chained.
const MATRIX: Orientation = Orientation::Upright;
const CHAIN: ChainOrder = ChainOrder::FirstIsNearest;

board::entry!(run);

fn run(board: Board) -> ! {
    let Board {
        pins,
        mut clock,
        eeprom,
        ..
    } = board;
    let mut left = pins.d4.into_pulled_up();
    let mut right = pins.d5.into_pulled_up();
    let mut rotate = pins.d6.into_pulled_up();
    let mut power = pins.d2.into_pulled_up();

    let ss = pins.d10.into_output();
    let spi = Spi::new(
        board.spi,
        pins.d11,
        pins.d13,
        &ss,
        pins.d8.into_output_high(),
    );
    let Ok(matrix) = Max7219::<_, 2>::new(spi, MATRIX, CHAIN);

    let mut devices = Devices {
        displays: Modules(matrix),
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
