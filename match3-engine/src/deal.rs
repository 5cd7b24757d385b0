//! Dealing and shuffling: ways to a full board with no run and a legal swap.

use crate::random::Random;
use crate::{Board, Cell, Colour, GemSource, Row};

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Gives every cell a new colour, and leaves the bonuses where they are. It cannot fail,
    /// whatever the source gives.
    #[inline(never)]
    pub(crate) fn deal(&mut self, colours: u8, source: &mut impl GemSource) {
        let mut cell = Cell::new(0, 0);
        let (mut corner, mut colour) = (Colour(1), Colour(1));
        // The planted swap is always in one corner, so chance gets a try first.
        let mut plant = false;
        loop {
            let opposite = colour.next(colours);
            colour = source.next_gem(colours).within(colours);
            match cell.x.wrapping_add(cell.y) {
                0 => corner = colour,
                // A B A above B A: the lower A moves up.
                1 if plant => colour = corner.next(colours),
                2 if plant && cell.x > 0 => colour = corner,
                // The pair to the left and the pair above could rule out both of two colours.
                // If each odd column is the opposite of the one before, only one pair ever does.
                _ if colours == 2 && cell.x % 2 == 1 => colour = opposite,
                _ => {}
            }
            loop {
                self.recolour(cell, colour);
                if !self.ends_run(cell) {
                    break;
                }
                colour = colour.next(colours);
            }
            cell = cell.following(self.width);
            if cell.y == self.height {
                if plant || self.has_swap() {
                    return;
                }
                (cell, plant) = (Cell::new(0, 0), true);
            }
        }
    }

    /// Moves the gems about, and says whether that gave a board with no run and a legal swap.
    ///
    /// Each cell in turn takes a gem from those still to be placed, passing over one that would end
    /// a run. A plain shuffle would leave a run on most boards.
    pub(crate) fn shuffle(&mut self, random: &mut Random) -> bool {
        let (mut cell, mut tries) = (Cell::new(0, 0), 0);
        while cell.y < self.height {
            let y = cell.y + random.below(self.height - cell.y);
            let left = if y == cell.y { cell.x } else { 0 };
            self.exchange(cell, Cell::new(left + random.below(self.width - left), y));
            if !self.ends_run(cell) {
                (cell, tries) = (cell.following(self.width), 0);
            } else if tries == PICKS {
                return false;
            } else {
                tries += 1;
            }
        }
        self.has_swap()
    }

    fn recolour(&mut self, cell: Cell, colour: Colour) {
        self.set(cell, self.code(cell).with_colour(colour));
    }

    /// Whether the two cells left of `cell`, or the two above it, have its colour.
    #[inline(never)]
    fn ends_run(&self, cell: Cell) -> bool {
        let code = self.code(cell);
        let alike = |left: u8, up: u8| {
            let other = self.code(Cell::new(
                cell.x.wrapping_sub(left),
                cell.y.wrapping_sub(up),
            ));
            other.has_colour_of(code)
        };
        (alike(1, 0) && alike(2, 0)) || (alike(0, 1) && alike(0, 2))
    }
}

/// How many other gems a shuffle tries in a cell before it gives up, which bounds its time.
const PICKS: u8 = 8;
