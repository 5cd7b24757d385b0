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
        let mut crossed = false;
        if direction.is_horizontal() {
            if direction.is_increasing() {
                (*x, *bit) = (*x + 1, *bit << 1);
                if *x > last_x {
                    (*x, *bit, crossed) = (0, R::FIRST, true);
                }
            } else {
                (*x, *bit) = (x.wrapping_sub(1), *bit >> 1);
                if *bit == R::EMPTY {
                    (*x, *bit, crossed) = (last_x, R::FIRST << (W - 1), true);
                }
            }
        } else {
            *y = if direction.is_increasing() {
                *y + 1
            } else {
                y.wrapping_sub(1)
            };
            if *y > last_y {
                (*y, crossed) = (if direction.is_increasing() { 0 } else { last_y }, true);
            }
        }
        crossed
    }

    /// Moves one cell, and says whether the snake would survive that edge. This is the one copy
    /// of `advance` that everything but a step shares.
    #[inline(never)]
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
