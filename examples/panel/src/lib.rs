//! What a board's displays show, drawn in a terminal or as a picture. The desktop runner fills a
//! [`Panel`] from its stand-in devices, and the simulator from its modelled parts.

mod image;
mod keyboard;
mod layout;
mod paint;
mod parts;
mod screen;
mod terminal;
mod text;

pub use image::{Image, Rgb};
pub use keyboard::{Keyboard, Taps};
pub use parts::{Lcd, Leds, Panel};
pub use screen::VirtualScreen;
pub use terminal::{Request, Terminal};
pub use text::{Cell, TextGrid};
