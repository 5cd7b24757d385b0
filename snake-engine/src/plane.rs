//! A set of cells, kept as one word a row.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::{Cell, CellCount, Edges};

/// The word that holds one row, with bit 0 at the left: `u8`, `u16`, `u32` or `u64`.
/// The narrowest that fits the board is the fastest.
pub trait Row: Bits {}

/// What the engine needs of a row word. Nothing outside the crate can name it, which seals [`Row`].
pub trait Bits:
    Copy
    + Debug
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const EMPTY: Self;
    const FIRST: Self;
    const WIDTH: usize;

    /// The word with only bit `x` set.
    fn bit(x: u8) -> Self;

    fn count(self) -> u8;
}

macro_rules! row_words {
    ($($word:ty),*) => {$(
        impl Row for $word {}

        impl Bits for $word {
            const EMPTY: Self = 0;
            const FIRST: Self = 1;
            const WIDTH: usize = Self::BITS as usize;

            #[inline(always)]
            fn bit(x: u8) -> Self {
                // AVR shifts one bit at a time, in a loop. Three fixed shifts cost less.
                let mut byte: u8 = if x & 1 == 0 { 1 } else { 2 };
                if x & 2 != 0 {
                    byte <<= 2;
                }
                if x & 4 != 0 {
                    byte = byte.rotate_left(4);
                }
                Self::from(byte).wrapping_shl(u32::from(x & !7))
            }

            #[inline(always)]
            fn count(self) -> u8 {
                self.count_ones() as u8
            }
        }
    )*};
}

row_words!(u8, u16, u32, u64);

/// Bits at and past column `W` are always clear. Cells outside the board are never members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Plane<R, const W: usize, const H: usize>(pub(crate) [R; H]);

impl<R: Row, const W: usize, const H: usize> Plane<R, W, H> {
    /// Every board is built from this, so its checks refuse a bad size at compile time.
    pub(crate) const EMPTY: Self = {
        assert!(
            W >= 2 && H >= 2,
            "a board needs at least 2 columns and 2 rows"
        );
        assert!(W <= R::WIDTH, "the board is wider than its row word");
        assert!(H <= 255, "a board has at most 255 rows");
        Self([R::EMPTY; H])
    };

    pub(crate) const CELLS: CellCount = (W * H) as CellCount;

    pub(crate) fn full_row() -> R {
        !R::EMPTY >> (R::WIDTH - W)
    }

    pub(crate) fn is_inside(cell: Cell) -> bool {
        usize::from(cell.x) < W && usize::from(cell.y) < H
    }

    /// The cell at `index` in reading order.
    pub(crate) fn cell_at(index: CellCount) -> Cell {
        let width = W as CellCount;
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    #[inline(always)]
    pub(crate) fn row(&self, y: u8) -> R {
        self.0.get(usize::from(y)).copied().unwrap_or(R::EMPTY)
    }

    #[inline(always)]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.row(cell.y) & R::bit(cell.x) != R::EMPTY
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, cell: Cell, member: bool) {
        let bit = R::bit(cell.x);
        if let Some(row) = self.0.get_mut(usize::from(cell.y)) {
            *row = if member { *row | bit } else { *row & !bit };
        }
    }

    pub(crate) fn count(&self) -> CellCount {
        self.0.iter().map(|row| CellCount::from(row.count())).sum()
    }

    /// Adds neighbours of members, except those in `blocked`, and says if there were any.
    /// Each call adds exactly the cells one move away.
    pub(crate) fn spread(&mut self, blocked: &Self, edges: Edges) -> bool {
        let wraps = matches!(edges, Edges::Wrap);
        let (mut above, past_the_bottom) = if wraps {
            (self.row((H - 1) as u8), self.row(0))
        } else {
            (R::EMPTY, R::EMPTY)
        };
        let mut grew = false;
        for y in 0..H {
            let row = self.0[y];
            let below = self.0.get(y + 1).copied().unwrap_or(past_the_bottom);
            let mut near = above | below | row << 1 | row >> 1;
            if wraps {
                near = near | row >> (W - 1) | row << (W - 1);
            }
            self.0[y] = row | (near & !blocked.0[y] & Self::full_row());
            grew |= self.0[y] != row;
            above = row;
        }
        grew
    }
}
