//! Swaps, and finding the legal ones without trying any.

use core::fmt;

use crate::line::Line;
use crate::{Board, Cell, Direction, Row};

/// A gem, and the way to the neighbour that it changes places with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Swap {
    /// The gem's place.
    pub cell: Cell,
    /// The way that it moves.
    pub direction: Direction,
}

impl Swap {
    /// The swap that moves the gem in `cell` one step in `direction`.
    pub const fn new(cell: Cell, direction: Direction) -> Self {
        Self { cell, direction }
    }
}

/// Why a swap was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SwapError {
    /// The cell is not on the board.
    OffBoard,
    /// The cell has no neighbour that way.
    AcrossEdge,
    /// The swap makes no run, so the gems go back.
    NoRun,
    /// The last move has rounds still to play.
    Settling,
    /// The game is won or lost.
    GameOver,
}

impl fmt::Display for SwapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "that cell is off the board",
            Self::AcrossEdge => "that swap crosses the edge of the board",
            Self::NoRun => "that swap makes no run of three, so the gems go back",
            Self::Settling => "the board has not settled yet",
            Self::GameOver => "the game is over",
        })
    }
}

impl core::error::Error for SwapError {}

/// For each cell of a column, which cells near it have its colour. Any run that a swap can make is
/// a chain of two such likenesses that starts at the moved gem, so all colours are searched at once.
#[derive(Clone, Copy)]
struct Likeness<R> {
    filled: R,
    below: R,
    two_below: R,
    right: R,
    two_right: R,
    /// The cell and the one below its right neighbour.
    falling: R,
    /// The one below the cell and the cell's right neighbour.
    rising: R,
}

impl<R: Row> Likeness<R> {
    const NONE: Self = Self {
        filled: R::EMPTY,
        below: R::EMPTY,
        two_below: R::EMPTY,
        right: R::EMPTY,
        two_right: R::EMPTY,
        falling: R::EMPTY,
        rising: R::EMPTY,
    };

    #[inline(always)]
    fn of(line: &Line<R>, next: &Line<R>, after: &Line<R>) -> Self {
        let shifted = line.shifted();
        Self {
            filled: line.filled(),
            below: line.alike(&shifted),
            two_below: line.alike(&shifted.shifted()),
            right: line.alike(next),
            two_right: line.alike(after),
            falling: line.alike(&next.shifted()),
            rising: shifted.alike(next),
        }
    }
}

/// The legal swaps whose left or upper gem is in column `x`.
#[derive(Clone, Copy)]
struct ColumnSwaps<R> {
    x: u8,
    right: R,
    down: R,
}

impl<R: Row> ColumnSwaps<R> {
    /// Takes out the topmost.
    fn pop(&mut self) -> Option<Swap> {
        let cell = (self.right | self.down).first();
        let direction = if (self.right & cell).any() {
            self.right ^= cell;
            Direction::Right
        } else if cell.any() {
            self.down ^= cell;
            Direction::Down
        } else {
            return None;
        };
        Some(Swap::new(Cell::new(self.x, cell.first_row()), direction))
    }
}

/// Whether a gem lands in a run that lies across its way: it has its like on both sides of where
/// it lands, or on one side with a pair there.
#[inline(always)]
fn lands_in_run<R: Row>(one_side: R, one_pair: R, other_side: R, other_pair: R) -> R {
    (one_side & (other_side | one_pair)) | (other_side & other_pair)
}

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// The cell that `swap` moves its gem to, if both are on the board.
    pub fn neighbour(&self, swap: Swap) -> Option<Cell> {
        let other = swap.cell.next(swap.direction);
        (self.contains(swap.cell) && self.contains(other)).then_some(other)
    }

    /// Whether any swap is legal.
    pub fn has_swap(&self) -> bool {
        self.swaps_from(0).is_some()
    }

    /// Each pair of neighbouring gems that would make a run if swapped, once, as a swap to the
    /// right or down. They come column by column from the left.
    pub fn swaps(&self) -> impl Iterator<Item = Swap> {
        let mut column = ColumnSwaps {
            x: u8::MAX,
            right: R::EMPTY,
            down: R::EMPTY,
        };
        core::iter::from_fn(move || {
            if !(column.right | column.down).any() {
                column = self.swaps_from(column.x.wrapping_add(1))?;
            }
            column.pop()
        })
    }

    /// The swaps of the first column from `first` on that has any. A window slides across the
    /// board, and the swaps of the column in its middle are read off it.
    #[inline(never)]
    fn swaps_from(&self, first: u8) -> Option<ColumnSwaps<R>> {
        let mut lines = self.lines.iter();
        let (mut line, mut next) = (Line::EMPTY, Line::EMPTY);
        let [mut left, mut here, mut right] = [Likeness::NONE; 3];
        // The middle column trails the newest line by three.
        for x in -3..W as i8 {
            let after = lines.next().map_or(Line::EMPTY, Line::colours);
            let pair_left = left.right;
            [left, here, right] = [here, right, Likeness::of(&line, &next, &after)];
            let pair_two_right = next.alike(&after);
            (line, next) = (next, after);

            let downward = (here.two_below & here.below >> 2)
                | lands_in_run(left.rising, pair_left >> 1, here.falling, right.right >> 1);
            let upward = (here.two_below & here.below << 1) << 1
                | lands_in_run(left.falling, pair_left, here.rising, right.right);
            let between = |upper: R, lower: R, pairs: R| {
                lands_in_run(upper << 1, pairs << 2, lower, pairs >> 1)
            };
            let rightward =
                (here.two_right & pair_two_right) | between(here.rising, here.falling, right.below);
            let leftward =
                (left.two_right & pair_left) | between(here.falling, here.rising, here.below);

            let swaps = ColumnSwaps {
                x: x as u8,
                right: (rightward | leftward) & here.filled & right.filled & !here.right,
                down: (downward | upward) & here.filled & here.filled >> 1 & !here.below,
            };
            if (swaps.right | swaps.down).any() && x >= first as i8 {
                return Some(swaps);
            }
        }
        None
    }
}
