//! The driving game on an Arduino Uno.
//!
//! | Part | Wiring |
//! | --- | --- |
//! | MAX7219 matrix | DIN D11, CLK D13, LOAD D8 |
//! | MPU6050 | SDA A4, SCL A5 |
//! | Joystick | X A0, Y A1, switch D12 |
//! | Potentiometer | wiper A2 |
//! | Passive buzzer | D3 |
//!
//! Tilt the board to steer, and turn the knob for more or less. With no sensor, the stick steers.
#![no_std]
#![no_main]

use board::{Board, Buzzer, I2c, Spi};
use games::driver::Driver;
use games::{Controls, Devices, Runner, saves};
use hal_adapters::display::Orientation;
use hal_adapters::display::max7219::{ChainOrder, Max7219};
use hal_adapters::input::{
    Debouncer, Joystick, JoystickConfig, Keys, Mounting, Mpu6050, Potentiometer, StickSample, Tilt,
};

/// The Wokwi simulator's stick reads the other way on both axes.
const WOKWI: bool = cfg!(feature = "wokwi");

/// Change these three to suit the way your modules are built and mounted.
const MATRIX: Orientation = Orientation::Upright;
const STICK: JoystickConfig = JoystickConfig::new()
    .with_invert_x(WOKWI)
    .with_invert_y(WOKWI);
const SENSOR: Mounting = Mounting::XRight;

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
    let mut sensor = Mpu6050::new(I2c::new(pins.a4, pins.a5));

    let ss = pins.d10.into_output();
    let spi = Spi::new(
        board.spi,
        pins.d11,
        pins.d13,
        &ss,
        pins.d8.into_output_high(),
    );
    let Ok(displays) = Max7219::new(spi, MATRIX, ChainOrder::FirstIsNearest);

    let mut devices = Devices {
        displays,
        tone,
        memory: eeprom,
    };
    let runner = board::in_static!(
        Runner<Driver>,
        Runner::with_store(Driver::new(), saves::driver(), 0)
    );
    // With no record, the game has its defaults.
    _ = runner.load(&mut devices.memory);

    let at_boot = StickSample::new(adc.read(&pins.a0), adc.read(&pins.a1));
    let mut joystick = Joystick::new(STICK, at_boot);
    let (mut debouncer, mut knob, mut tilt) =
        (Debouncer::new(), Potentiometer::new(), Tilt::new(SENSOR));
    loop {
        let elapsed = clock.wait_for_frame();
        let stick = StickSample::new(adc.read(&pins.a0), adc.read(&pins.a1));
        runner.stir(stick.x ^ stick.y);
        let keys = joystick.update(stick, elapsed)
            | debouncer.update(Keys::A.when_low(&mut button), elapsed);
        // From 41° for full lock at one end of the knob to 10° at the other.
        let full_lock = 41 - knob.update(adc.read(&pins.a2)) / 8;
        let steer = match sensor.poll(elapsed) {
            Some(reading) => {
                tilt.update(reading);
                if runner.game.is_counting_down() {
                    tilt.set_level();
                }
                tilt.deflection(full_lock)
            }
            // The stick counts only once it is pushed, since at rest it is never quite centred.
            None if keys.any(Keys::LEFT | Keys::RIGHT) => joystick.x(),
            None => 0,
        };
        // With a worn-out EEPROM the game is still worth playing.
        _ = runner.frame(Controls { keys, steer }, elapsed, &mut devices);
    }
}
