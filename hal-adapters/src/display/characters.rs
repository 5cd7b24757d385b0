//! Screens of characters.

use super::Intensity;

/// A character of your own: eight rows of five pixels, top first, with bit 4 at the left, so
/// that a binary literal looks like the row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Glyph(pub [u8; 8]);

/// The character code, from 0 to 7, that shows a [`Glyph`].
pub type GlyphSlot = u8;

/// A screen of characters, such as a 16×2 LCD.
pub trait CharScreen {
    /// What can go wrong.
    type Error: core::fmt::Debug;

    /// Shows ASCII `text` on `row`, cut or padded with spaces to the screen's width. Call it
    /// every frame: a driver sends only what changed.
    fn show_line(&mut self, row: u8, text: &[u8]) -> Result<(), Self::Error>;

    /// Makes the character code `slot` show `glyph`.
    fn define_glyph(&mut self, slot: GlyphSlot, glyph: &Glyph) -> Result<(), Self::Error>;

    /// Sets the contrast, if it can be set.
    fn set_contrast(&mut self, _contrast: Intensity) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Sets the backlight, if it can be set. [`Intensity::MIN`] is off.
    fn set_backlight(&mut self, _brightness: Intensity) -> Result<(), Self::Error> {
        Ok(())
    }
}
