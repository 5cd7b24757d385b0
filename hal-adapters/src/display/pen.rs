//! How text looks on a colour screen.

use super::{Colour, Pixels, Size, font};

/// The colours and the size of text. Every pixel of the text's area is drawn, in one colour or
/// the other, so new text replaces old with no flicker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pen {
    /// The colour of the letters.
    pub ink: Colour,
    /// The colour behind them.
    pub paper: Colour,
    across: u8,
    down: u8,
}

impl Pen {
    /// A pen that draws each dot of the font as one pixel.
    pub const fn new(ink: Colour, paper: Colour) -> Self {
        Self {
            ink,
            paper,
            across: 1,
            down: 1,
        }
    }

    /// This pen with dots `across` pixels wide and `down` high. With a 0 it draws nothing.
    #[must_use]
    pub const fn with_scale(self, across: u8, down: u8) -> Self {
        Self {
            across,
            down,
            ..self
        }
    }

    /// The size of one dot.
    pub const fn scale(self) -> Size {
        Size::new(self.across as Pixels, self.down as Pixels)
    }

    /// The size of a line of this many characters, with a dot's gap between each two.
    pub const fn measure(self, characters: u8) -> Size {
        let dots = (characters as Pixels * font::ADVANCE as Pixels).saturating_sub(1);
        Size::new(
            dots.saturating_mul(self.across as Pixels),
            font::HEIGHT as Pixels * self.down as Pixels,
        )
    }

    /// This pen on a screen whose pixels are `zoom` times as fine.
    pub(super) const fn zoomed(self, zoom: u8) -> Self {
        self.with_scale(
            self.across.saturating_mul(zoom),
            self.down.saturating_mul(zoom),
        )
    }
}
