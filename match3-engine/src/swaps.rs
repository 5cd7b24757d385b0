//! Swaps, and finding the legal ones without trying any.

use core::fmt;

use crate::bonus::column;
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

/// For each cell of a row, which cells near it have its colour. Any run that a swap can make is a
/// chain of two such likenesses that starts at the moved gem, so all colours are searched at once.
#[derive(Clone, Copy)]
struct Likeness<R> {
    filled: R,
    right: R,
    two_right: R,
    below: R,
    two_below: R,
    /// The cell and the one below its right neighbour.
    falling: R,
    /// The cell's right neighbour and the one below the cell.
    rising: R,
}

impl<R: Row> Likeness<R> {
    const NONE: Self = Self {
        filled: R::EMPTY,
        right: R::EMPTY,
        two_right: R::EMPTY,
        below: R::EMPTY,
        two_below: R::EMPTY,
        falling: R::EMPTY,
        rising: R::EMPTY,
    };

    #[inline(always)]
    fn of(line: &Line<R>, next: &Line<R>, after: &Line<R>) -> Self {
        let shifted = line.shifted();
        Self {
            filled: line.filled(),
            right: line.alike(&shifted),
            two_right: line.alike(&shifted.shifted()),
            below: line.alike(next),
            two_below: line.alike(after),
            falling: line.alike(&next.shifted()),
            rising: shifted.alike(next),
        }
    }
}

/// The legal swaps whose left or upper gem is in row `y`.
#[derive(Clone, Copy)]
struct RowSwaps<R> {
    y: u8,
    right: R,
    down: R,
}

impl<R: Row> RowSwaps<R> {
    /// Takes out the leftmost.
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
        Some(Swap::new(Cell::new(column(cell), self.y), direction))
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
        self.swaps_above(H as u8).is_some()
    }

    /// Each pair of neighbouring gems that would make a run if swapped, once, as a swap to the
    /// right or down. The lowest row comes first, since a swap there stirs the most gems.
    pub fn swaps(&self) -> impl Iterator<Item = Swap> {
        let mut row = RowSwaps {
            y: H as u8,
            right: R::EMPTY,
            down: R::EMPTY,
        };
        core::iter::from_fn(move || {
            if !(row.right | row.down).any() {
                row = self.swaps_above(row.y)?;
            }
            row.pop()
        })
    }

    /// The swaps of the lowest row above `limit` that has any. A window of five rows slides up
    /// the board, and the swaps of its middle row are read off it.
    #[inline(never)]
    fn swaps_above(&self, limit: u8) -> Option<RowSwaps<R>> {
        let mut lines = self.lines.iter();
        let (mut next, mut after) = (Line::EMPTY, Line::EMPTY);
        let [mut up, mut here, mut down, mut two_down] = [Likeness::NONE; 4];
        for y in (0..H as u8 + 2).rev() {
            let line = lines.next_back().copied().unwrap_or(Line::EMPTY);
            let two_up = Likeness::of(&line, &next, &after);
            (next, after) = (line, next);

            let (pair_up, pair_down) = (two_up.below, down.below);
            let rightward = (here.two_right & here.right >> 2)
                | lands_in_run(up.rising, pair_up >> 1, here.falling, pair_down >> 1);
            let leftward = (here.two_right & here.right << 1) << 1
                | lands_in_run(up.falling, pair_up, here.rising, pair_down);
            let beside = |left: R, right: R, pairs: R| {
                lands_in_run(left << 1, pairs << 2, right, pairs >> 1)
            };
            let downward =
                (here.two_below & two_down.below) | beside(here.rising, here.falling, down.right);
            let upward = (up.two_below & pair_up) | beside(here.falling, here.rising, here.right);

            let right = (rightward | leftward) & here.filled & here.filled >> 1 & !here.right;
            let below = (downward | upward) & here.filled & down.filled & !here.below;
            if (right | below).any() && y < limit {
                return Some(RowSwaps {
                    y,
                    right,
                    down: below,
                });
            }
            [up, here, down, two_down] = [two_up, up, here, down];
        }
        None
    }
}
