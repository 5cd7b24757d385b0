//! Dealing and shuffling: ways to a full board with no run and a legal swap.

use crate::random::Random;
use crate::{Board, Cell, CellCount, Colour, Direction, GemSource, Row};

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Gives every cell a new colour, and leaves the bonuses where they are. It cannot fail,
    /// whatever the source gives.
    #[inline(never)]
    pub(crate) fn deal(&mut self, colours: u8, source: &mut impl GemSource) {
        // The planted swap is always in one corner, so chance gets a try first.
        let mut plant = false;
        loop {
            let mut corner = Colour(1);
            let mut previous = corner;
            for cell in self.cells() {
                let mut colour = source.next_gem(colours).within(colours);
                match (cell.x, cell.y) {
                    (0, 0) => corner = colour,
                    // A B A above B A: the lower A moves up.
                    (1, 0) | (0, 1) if plant => colour = corner.next(colours),
                    (2, 0) | (1, 1) if plant => colour = corner,
                    // The pair to the left and the pair above could rule out both of two colours.
                    // If each odd column is the opposite of the one before, only one pair ever does.
                    (x, _) if colours == 2 && x % 2 == 1 => colour = previous.next(colours),
                    _ => {
                        while self.ends_run(cell, colour) {
                            colour = colour.next(colours);
                        }
                    }
                }
                self.set(cell, self.code(cell).with_colour(colour));
                previous = colour;
            }
            if plant || self.has_swap() {
                return;
            }
            plant = true;
        }
    }

    /// Moves the gems about, and says whether that gave a board with no run and a legal swap.
    ///
    /// It is a Fisher-Yates shuffle that passes over a gem which would end a run. A plain one
    /// would leave a run on most boards.
    #[inline(never)]
    pub(crate) fn shuffle(&mut self, random: &mut Random) -> bool {
        let width = self.width;
        let mut left = CellCount::from(width) * CellCount::from(self.height);
        for cell in self.cells() {
            let mut pick = cell;
            let mut x =
                CellCount::from(cell.x) + CellCount::from(random.below(left.min(255) as u8));
            while x >= CellCount::from(width) {
                x -= CellCount::from(width);
                pick.y += 1;
            }
            pick.x = x as u8;
            let mut tries = left.min(PICKS);
            loop {
                match self.code(pick).colour() {
                    Some(colour) if !self.ends_run(cell, colour) => break,
                    _ if tries == 0 => return false,
                    Some(_) => pick = pick.following(width),
                    // Past the last cell, the search goes round to the first that is left.
                    None => pick = cell,
                }
                tries -= 1;
            }
            self.exchange(cell, pick);
            left -= 1;
        }
        self.has_swap()
    }

    /// Whether the two cells left of `cell`, or the two above it, have this colour.
    #[inline(never)]
    fn ends_run(&self, cell: Cell, colour: Colour) -> bool {
        let pair = |direction: Direction| {
            let near = cell.next(direction);
            self.code(near).is(colour) && self.code(near.next(direction)).is(colour)
        };
        pair(Direction::Left) || pair(Direction::Up)
    }
}

/// How many other gems a shuffle tries in a cell before it gives up, which bounds its time.
const PICKS: CellCount = 12;
