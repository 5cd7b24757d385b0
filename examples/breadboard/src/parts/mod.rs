//! The modelled parts.

mod buttons;
mod buzzer;
mod eeprom;
mod hd44780;
mod joystick;
mod max7219;
mod monitor;
mod mpu6050;
mod potentiometer;
mod scanned;
mod spi;
mod tft;

pub use buttons::Buttons;
pub use buzzer::Buzzer;
pub use eeprom::Eeprom;
pub use hd44780::Hd44780;
pub use joystick::Joystick;
pub use max7219::Max7219;
pub use monitor::Monitor;
pub use mpu6050::{Health, Mpu6050};
pub use potentiometer::Potentiometer;
pub use scanned::ScannedMatrix;
pub use spi::check_spi;
pub use tft::{Controller, Tft};
