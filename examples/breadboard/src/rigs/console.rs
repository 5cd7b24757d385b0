//! The Mega with a colour screen, a joystick and a buzzer, which every TFT game runs on.

use hal_adapters::input::Keys;

use crate::Model::Mega;
use crate::Part;
use crate::parts::{Buttons, Buzzer, Controller, Joystick, Tft};

pub(super) fn st7735() -> Vec<Box<dyn Part>> {
    parts(Controller::St7735)
}

pub(super) fn ili9341() -> Vec<Box<dyn Part>> {
    parts(Controller::Ili9341)
}

fn parts(controller: Controller) -> Vec<Box<dyn Part>> {
    vec![
        Box::new(Tft::new(controller, Mega, Mega.d(6), Mega.d(7), Mega.d(8))),
        Box::new(Joystick::new(Mega.a(1), Mega.a(0))),
        Box::new(Buttons::new(&[("joystick switch", Keys::A, Mega.d(9))])),
        Box::new(Buzzer::new(Mega.d(10))),
    ]
}
