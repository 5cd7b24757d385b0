//! One cell's pixels, put together in RAM so that each goes to the screen once and none flickers.

use hal_adapters::display::Colour;
use hal_adapters::flash;
use hal_adapters::flash::Flash;
use match3_engine::{Bonus, Gem};

use super::assets::{AMBER, GEM_COLOURS, GEM_SHAPES, MINT, NIGHT, SLATE, SQUARE};

/// The side of a cell in pixels.
pub(super) const SIDE: u8 = 15;
const MIDDLE: i8 = 7;

/// A place in the palette.
pub(super) type Ink = u8;
/// The two squares of the chequered board are 0 and 1.
const DARK: Ink = 0;
const LIT: Ink = 2;
pub(super) const WHITE: Ink = 3;
pub(super) const PICKED: Ink = 4;
pub(super) const HINTED: Ink = 5;
/// Then each colour of gem has its face and its shadow.
const FIRST_GEM: Ink = 6;

const PALETTE: Flash<[Colour; 20]> = flash!([Colour; 20], {
    let mut palette = [NIGHT; 20];
    let plain = [NIGHT, SQUARE, SLATE, Colour::WHITE, AMBER, MINT];
    let mut ink = 0;
    while ink < palette.len() {
        palette[ink] = match ink.checked_sub(FIRST_GEM as usize) {
            None => plain[ink],
            Some(gem) if gem % 2 == 0 => GEM_COLOURS[gem / 2],
            // Half of each of red, green and blue. The mask drops the bits that cross over.
            Some(gem) => Colour::from_rgb565(GEM_COLOURS[gem / 2].to_rgb565() >> 1 & 0x7BEF),
        };
        ink += 1;
    }
    palette
});

pub(super) struct Canvas([Ink; SIDE as usize * SIDE as usize]);

impl Canvas {
    #[inline(always)]
    pub(super) const fn new(paper: Ink) -> Self {
        Self([paper; _])
    }

    /// Fills what lies inside the cell of a rectangle around `x`, `y`, which reaches this far
    /// `across` and `down` to each side.
    #[inline(always)]
    fn block(&mut self, x: i8, y: i8, across: i8, down: i8, ink: Ink) {
        let mut row = y - down;
        while row <= y + down {
            self.span(x, row, across, ink);
            row += 1;
        }
    }

    /// The same for one row.
    #[inline(never)]
    fn span(&mut self, x: i8, y: i8, across: i8, ink: Ink) {
        let (left, right) = ((x - across).max(0), (x + across + 1).min(SIDE as i8));
        if (y as u8) < SIDE && left < right {
            let start = y as u8 * SIDE;
            let places = usize::from(start + left as u8)..usize::from(start + right as u8);
            self.0.get_mut(places).unwrap_or(&mut []).fill(ink);
        }
    }

    /// Draws a gem this far from the middle. One that has begun to `shrink` is a white flash.
    #[inline(always)]
    pub(super) fn gem(&mut self, gem: Gem, dx: i8, dy: i8, shrink: i8) {
        let index = gem.colour.number() - 1;
        let Some(shape) = GEM_SHAPES.at(index.into()) else {
            return;
        };
        let colour = FIRST_GEM + 2 * index;
        let face = if shrink > 0 { WHITE } else { colour };
        let (x, y) = (MIDDLE + dx, MIDDLE + dy);
        for row in 0..11_u8 {
            let reach = shape.get(row.into()).unwrap_or(0) as i8 - shrink;
            self.span(x + 1, y + row as i8 - 4, reach, colour + 1);
            self.span(x, y + row as i8 - 5, reach, face);
        }
        // A bonus is a dark mark with a white edge. A plain gem's glint is that edge around nothing.
        let (x, y, across, down) = match gem.bonus {
            None => (x - 1, y - 2, -1, 0),
            Some(Bonus::Row) => (x, y, 6, 0),
            Some(Bonus::Column) => (x, y, 0, 6),
            Some(Bonus::Bomb) => (x, y, 2, 2),
        };
        self.block(x, y, across + 1, down + 1, WHITE);
        self.block(x, y, across, down, DARK);
    }

    /// If the paper is a frame's colour, paints over all but a line of it around the cell.
    pub(super) fn light_inside_frame(&mut self) {
        if self.0[0] > LIT {
            self.block(MIDDLE, MIDDLE, MIDDLE - 1, MIDDLE - 1, LIT);
        }
    }

    /// The colours in reading order, from this row on.
    #[inline(always)]
    pub(super) fn colours(&self, row: u8) -> impl Iterator<Item = Colour> + Clone {
        let inks = self.0[usize::from(row * SIDE).min(self.0.len())..].iter();
        inks.map(|&ink| PALETTE.get(ink.into()).unwrap_or(Colour::BLACK))
    }
}
