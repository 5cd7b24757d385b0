//! Text on a colour screen.

use super::{Colour, ColourScreen, Pixels, Point, Rect, Size, font};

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

    #[inline(never)]
    pub(super) fn draw<S: ColourScreen + ?Sized>(
        self,
        screen: &mut S,
        corner: Point,
        mut text: &[u8],
    ) -> Result<(), S::Error> {
        let mut area = Rect::at(corner, self.measure(0));
        while let [character, rest @ ..] = text {
            text = rest;
            let width = if rest.is_empty() {
                font::WIDTH
            } else {
                font::ADVANCE
            };
            area.width = Pixels::from(width) * Pixels::from(self.across);
            self.draw_character(screen, &area, *character, width)?;
            area.x = area.x.saturating_add(area.width);
        }
        Ok(())
    }
    /// Out of line, so that the pixel loop has the registers to itself.
    #[inline(never)]
    fn draw_character<S: ColourScreen + ?Sized>(
        &self,
        screen: &mut S,
        area: &Rect,
        character: u8,
        width: u8,
    ) -> Result<(), S::Error> {
        let dots = Dots {
            pen: *self,
            character,
            width,
            column: 0,
            row: 1,
            lines_left: self.down,
            pixels_left: 0,
            colour: self.paper,
        };
        screen.paint(*area, dots)
    }
}

/// The pixels of one character. Counters stand in for the divisions by the scale.
#[derive(Clone)]
struct Dots {
    pen: Pen,
    character: u8,
    width: u8,
    /// The next dot's column, and its row as a mask.
    column: u8,
    row: u8,
    lines_left: u8,
    pixels_left: u8,
    colour: Colour,
}

impl Iterator for Dots {
    type Item = Colour;

    #[inline(always)]
    fn next(&mut self) -> Option<Colour> {
        if self.pixels_left == 0 {
            self.pixels_left = self.pen.across;
            if self.column == self.width {
                self.column = 0;
                self.lines_left = self.lines_left.wrapping_sub(1);
                if self.lines_left == 0 {
                    self.lines_left = self.pen.down;
                    self.row <<= 1;
                }
            }
            let inked = font::column(self.character, self.column) & self.row != 0;
            self.colour = if inked { self.pen.ink } else { self.pen.paper };
            self.column += 1;
        }
        self.pixels_left = self.pixels_left.wrapping_sub(1);
        Some(self.colour)
    }
}
