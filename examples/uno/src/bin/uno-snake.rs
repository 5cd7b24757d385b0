//! Snake on an Arduino Uno.
//!
//! | Part | Wiring |
//! | --- | --- |
//! | MAX7219 matrix | DIN D11, CLK D13, LOAD D8 |
//! | 16×2 LCD | RS D2, E A3, D4 to D7 on D4 to D7, contrast D9 through an RC filter, backlight D10 |
//! | Joystick | X A0, Y A1, switch D12 |
//! | Passive buzzer | D3 |
//!
//! Hold the button at power-on to reset the settings.
#![no_std]
#![no_main]

use board::{Board, Buzzer, Delay, Spi};
use games::snake::{Displays, Snake};
use games::{Devices, Runner, saves};
use hal_adapters::display::Orientation;
use hal_adapters::display::hd44780::{Dimmed, Hd44780, Pins};
use hal_adapters::display::max7219::{ChainOrder, Max7219};
use hal_adapters::input::{Debouncer, Joystick, JoystickConfig, Keys, StickSample};
use hal_adapters::save::LoadError;

/// The Wokwi simulator's stick reads the other way on both axes.
const WOKWI: bool = cfg!(feature = "wokwi");

/// Change these two to suit the way your modules are built and mounted.
const MATRIX: Orientation = Orientation::Upright;
const STICK: JoystickConfig = JoystickConfig::new()
    .with_invert_x(WOKWI)
    .with_invert_y(WOKWI);

board::entry!(run);

fn run(board: Board) -> ! {
    let Board {
        pins,
        mut clock,
        mut adc,
        eeprom,
        ..
    } = board;
    let mut button = pins.d12.into_pulled_up();
    let tone = Buzzer::new(board.timer2, pins.d3);

    let backlight = pins.d10.into_output();
    let spi = Spi::new(
        board.spi,
        pins.d11,
        pins.d13,
        &backlight,
        pins.d8.into_output_high(),
    );
    let Ok(matrix) = Max7219::new(spi, MATRIX, ChainOrder::FirstIsNearest);

    let bus = Pins {
        rs: pins.d2.into_output(),
        e: pins.a3.into_output(),
        d4: pins.d4.into_output(),
        d5: pins.d5.into_output(),
        d6: pins.d6.into_output(),
        d7: pins.d7.into_output(),
    };
    let Ok(lcd) = Hd44780::<_, _>::new(bus, Delay);
    let (contrast, backlight) = board::pwm(board.timer1, pins.d9.into_output(), backlight);
    let lcd = Dimmed::new(lcd, contrast, backlight);

    let mut devices = Devices {
        displays: Displays { matrix, lcd },
        tone,
        memory: eeprom,
    };
    let runner = board::in_static!(
        Runner<Snake>,
        Runner::with_store(Snake::new(), saves::snake(), 0)
    );
    if runner.load(&mut devices.memory) == Err(LoadError::Empty)
        && runner.game.take_over(&mut devices.memory)
    {
        runner.request_save();
    }
    if Keys::A.when_low(&mut button) == Keys::A {
        runner.game.reset_settings();
        runner.request_save();
    }

    let mut read_stick = || StickSample::new(adc.read(&pins.a0), adc.read(&pins.a1));
    let mut joystick = Joystick::new(STICK.with_rolling(true), read_stick());
    let mut debouncer = Debouncer::new();
    loop {
        let elapsed = clock.wait_for_frame();
        let stick = read_stick();
        runner.stir(stick.x ^ stick.y);
        let keys = joystick.update(stick, elapsed)
            | debouncer.update(Keys::A.when_low(&mut button), elapsed);
        // With a worn-out EEPROM the game is still worth playing.
        _ = runner.frame(keys.into(), elapsed, &mut devices);
    }
}
