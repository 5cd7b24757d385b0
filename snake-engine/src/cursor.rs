//! A place that moves over the board.

use crate::{Cell, Direction, Edges, Row};

/// A cell together with its bit in the row word. AVR shifts one bit at a time, so moving the bit
/// along costs far less than making it from the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Cursor<R, const W: usize, const H: usize> {
    pub(crate) cell: Cell,
    pub(crate) bit: R,
}

impl<R: Row, const W: usize, const H: usize> Cursor<R, W, H> {
    pub(crate) fn at(cell: Cell) -> Self {
        Self {
            cell,
            bit: R::bit(cell.x),
        }
    }

    /// Moves one cell, wrapping, and says whether that crossed an edge.
    #[inline(always)]
    pub(crate) fn advance(&mut self, direction: Direction) -> bool {
        let (last_x, last_y) = ((W - 1) as u8, (H - 1) as u8);
        let Self {
            cell: Cell { x, y },
            bit,
        } = self;
        match direction {
            Direction::Up if *y > 0 => *y -= 1,
            Direction::Down if *y < last_y => *y += 1,
            Direction::Left if *x > 0 => (*x, *bit) = (*x - 1, *bit >> 1),
            Direction::Right if *x < last_x => (*x, *bit) = (*x + 1, *bit << 1),
            _ => {
                match direction {
                    Direction::Up => *y = last_y,
                    Direction::Down => *y = 0,
                    Direction::Left => (*x, *bit) = (last_x, R::FIRST << (W - 1)),
                    Direction::Right => (*x, *bit) = (0, R::FIRST),
                }
                return true;
            }
        }
        false
    }

    /// Moves one cell, and says whether the snake would survive that edge. This is the one copy
    /// of `advance` that everything but a step shares.
    pub(crate) fn walk(&mut self, direction: Direction, edges: Edges) -> bool {
        !self.advance(direction) || matches!(edges, Edges::Wrap)
    }

    /// The next cell, or `None` past an edge that kills.
    pub(crate) fn neighbour(mut self, direction: Direction, edges: Edges) -> Option<Self> {
        self.walk(direction, edges).then_some(self)
    }

    /// The next cell on a board whose edges wrap.
    pub(crate) fn wrapped(mut self, direction: Direction) -> Self {
        self.walk(direction, Edges::Wrap);
        self
    }
}
