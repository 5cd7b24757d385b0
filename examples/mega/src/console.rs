//! The Mega with a colour screen, a joystick and a buzzer.
//!
//! | Part | Wiring |
//! | --- | --- |
//! | TFT | CS D6, DC D7, RST D8, MOSI D51, SCK D52. A bare 3.3 V module needs level shifters |
//! | Joystick | Y A0, X A1, switch D9 |
//! | Passive buzzer | D10 |
//!
//! Leave D53 free: it has to be an output for SPI to work.

use board::pin::PulledUp;
use board::pins::{A0, A1, D9};
use board::{Adc, Board, Buzzer, Clock, Eeprom, Spi};
use games::tft::Tft;
use games::{Devices, Draw, Game, Runner};
use hal_adapters::Millis;
use hal_adapters::input::{
    Debouncer, Deflection, Joystick, JoystickConfig, Keys, Sample, StickSample,
};
use hal_adapters::save::Store;

use crate::tft::{self, Screen};

/// The Wokwi simulator's stick reads the other way on both axes.
const WOKWI: bool = cfg!(feature = "wokwi");

/// Change this to suit the way your stick is mounted.
const STICK: JoystickConfig = JoystickConfig::new()
    .with_invert_x(WOKWI)
    .with_invert_y(WOKWI);

/// The parts that every TFT game uses.
pub struct Console {
    /// The screen, the buzzer and the EEPROM.
    pub devices: Devices<Tft<Screen>, Buzzer, Eeprom>,
    clock: Clock,
    adc: Adc,
    axes: (A1, A0),
    button: D9<PulledUp>,
    joystick: Joystick,
    debouncer: Debouncer,
}

impl Console {
    /// Starts the screen, which takes half a second, and finds the stick's centre.
    #[inline(never)]
    pub fn new(board: Board) -> Self {
        let Board {
            pins,
            clock,
            mut adc,
            eeprom,
            ..
        } = board;
        let button = pins.d9.into_pulled_up();
        let tone = Buzzer::new(board.timer2, pins.d10);
        let (ss, select) = (pins.d53.into_output(), pins.d6.into_output_high());
        let spi = Spi::new(board.spi, pins.d51, pins.d52, &ss, select);
        let displays = tft::start(spi, pins.d7.into_output(), pins.d8.into_output_high());
        let centre = StickSample::new(adc.read(&pins.a1), adc.read(&pins.a0));
        Self {
            devices: Devices {
                displays,
                tone,
                memory: eeprom,
            },
            clock,
            adc,
            axes: (pins.a1, pins.a0),
            button,
            joystick: Joystick::new(STICK, centre),
            debouncer: Debouncer::new(),
        }
    }

    /// Sleeps until a frame is due, reads the controls, and runs that frame of the game.
    #[inline(always)]
    pub fn frame<G>(&mut self, runner: &mut Runner<G>)
    where
        G: Game<Store: Store<Eeprom>> + Draw<Tft<Screen>>,
    {
        let (keys, noise, elapsed) = self.wait_for_controls();
        runner.stir(noise);
        // With a worn-out EEPROM the game is still worth playing.
        _ = runner.frame(keys.into(), elapsed, &mut self.devices);
    }

    /// How far the stick is pushed sideways. At rest it is never quite centred, so it counts only
    /// once `keys` say that it is pushed.
    pub fn steer(&self, keys: Keys) -> Deflection {
        if keys.any(Keys::LEFT | Keys::RIGHT) {
            self.joystick.x()
        } else {
            0
        }
    }

    /// The keys that are held, some noise for the seed, and the time since the last frame.
    pub fn wait_for_controls(&mut self) -> (Keys, Sample, Millis) {
        let elapsed = self.clock.wait_for_frame();
        let stick = StickSample::new(self.adc.read(&self.axes.0), self.adc.read(&self.axes.1));
        let button = Keys::A.when_low(&mut self.button);
        let keys = self.joystick.update(stick, elapsed) | self.debouncer.update(button, elapsed);
        (keys, stick.x ^ stick.y, elapsed)
    }
}
