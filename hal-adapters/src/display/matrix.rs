//! LEDs that are on or off.

use super::{Bitmap, Intensity};

/// A display of `N` modules of 8×8 LEDs.
pub trait LedMatrix<const N: usize = 1> {
    /// What can go wrong.
    type Error: core::fmt::Debug;

    /// Shows a picture on each module. Call it every frame: a driver sends only what changed.
    fn show(&mut self, pictures: &[Bitmap; N]) -> Result<(), Self::Error>;

    /// Sets the brightness of the lit LEDs. [`Intensity::MIN`] is dim, not dark.
    fn set_brightness(&mut self, brightness: Intensity) -> Result<(), Self::Error>;

    /// Turns the display off to save power, or on again with its picture.
    fn set_power(&mut self, on: bool) -> Result<(), Self::Error>;
}
