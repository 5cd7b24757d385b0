//! One cell's pixels, put together in RAM so that each goes to the screen once and none flickers.

use hal_adapters::display::Colour;
use match3_engine::{Bonus, Gem};

use super::assets::{GEM_COLOURS, GEM_SHAPES, NIGHT};

/// The side of a cell in pixels.
pub(super) const SIDE: u8 = 15;
const MIDDLE: i8 = 7;

/// A place in the palette.
type Ink = u8;
const PAPER: Ink = 0;
const WHITE: Ink = 1;
const BLACK: Ink = 2;
const FRAME: Ink = 3;
/// Each gem takes two more: its face and its shadow. No more than two gems reach into a cell.
const FIRST_GEM: Ink = 4;

#[repr(C)]
pub(super) struct Canvas {
    palette: [Colour; 8],
    next_ink: Ink,
    /// A row is 16 long, so that finding one takes no multiply.
    pixels: [[Ink; 16]; SIDE as usize],
}

impl Canvas {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self {
            palette: [Colour::BLACK; 8],
            next_ink: 0,
            pixels: [[PAPER; 16]; SIDE as usize],
        }
    }

    /// Call this first.
    pub(super) fn prime(&mut self, paper: Colour) {
        self.set_ink(PAPER, paper);
        self.set_ink(WHITE, Colour::WHITE);
        self.set_ink(BLACK, NIGHT);
        self.next_ink = FIRST_GEM;
    }

    fn set_ink(&mut self, ink: Ink, colour: Colour) {
        self.palette[usize::from(ink % 8)] = colour;
    }

    /// Fills what lies inside the cell of a rectangle around `x`, `y`, which reaches this far
    /// `across` and `down` to each side.
    #[inline(never)]
    fn block(&mut self, x: i8, y: i8, across: i8, down: i8, ink: Ink) {
        let last = SIDE as i8 - 1;
        let (left, right) = ((x - across).max(0), (x + across).min(last));
        let mut row = (y - down).max(0);
        while row <= y + down
            && let Some(pixels) = self.pixels.get_mut(usize::from(row as u8))
        {
            let mut column = left;
            while column <= right {
                pixels[usize::from(column as u8 % 16)] = ink;
                column += 1;
            }
            row += 1;
        }
    }

    /// Draws a gem this far from the middle. One that has begun to `shrink` is a white flash.
    #[inline(never)]
    pub(super) fn gem(&mut self, gem: Option<Gem>, dx: i8, dy: i8, shrink: i8) {
        let Some(gem) = gem else { return };
        let index = usize::from(gem.colour.number() - 1);
        let (Some(colour), Some(shape)) = (GEM_COLOURS.get(index), GEM_SHAPES.at(index)) else {
            return;
        };
        let (face, shadow) = (self.next_ink, self.next_ink + 1);
        self.next_ink += 2;
        self.set_ink(face, if shrink > 0 { Colour::WHITE } else { colour });
        // Half of each of red, green and blue. The mask drops the bits that cross over.
        self.set_ink(
            shadow,
            Colour::from_rgb565(colour.to_rgb565() >> 1 & 0x7BEF),
        );
        let (x, y) = (MIDDLE + dx, MIDDLE + dy);
        let mut row: i8 = -5;
        for reach in shape.iter() {
            if row.abs() + shrink <= 5 {
                let reach = reach as i8 - shrink;
                self.block(x + 1, y + row + 1, reach, 0, shadow);
                self.block(x, y + row, reach, 0, face);
            }
            row += 1;
        }
        let (across, down) = match gem.bonus {
            _ if shrink > 0 => return,
            None => return self.block(x - 1, y - 2, 0, 1, WHITE),
            Some(Bonus::Row) => (6, 0),
            Some(Bonus::Column) => (0, 6),
            Some(Bonus::Bomb) => (2, 2),
        };
        self.block(x, y, across + 1, down + 1, WHITE);
        self.block(x, y, across, down, BLACK);
    }

    /// Draws a line around the cell.
    #[inline(never)]
    pub(super) fn frame(&mut self, colour: Colour) {
        self.set_ink(FRAME, colour);
        let mut edge = 0;
        while edge < SIDE as i8 {
            self.block(MIDDLE, edge, MIDDLE, 0, FRAME);
            self.block(edge, MIDDLE, 0, MIDDLE, FRAME);
            edge += 2 * MIDDLE;
        }
    }

    /// The colours in reading order, from this row on.
    #[inline(always)]
    pub(super) fn colours(&self, row: u8) -> impl Iterator<Item = Colour> + Clone {
        let mut at = row.wrapping_mul(16);
        core::iter::from_fn(move || {
            let ink = self.pixels.as_flattened().get(usize::from(at))?;
            at += if at % 16 == SIDE - 1 { 2 } else { 1 };
            Some(self.palette[usize::from(ink % 8)])
        })
    }
}
