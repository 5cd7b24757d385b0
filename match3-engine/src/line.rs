//! One column of gems as a few words, so that one operation compares or moves all of it.
//!
//! Bit 0 is the top cell. Gravity then works within a word, and leaves other columns alone.

use core::fmt::Debug;
use core::hash::{Hash, Hasher};
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use crate::Bonus;
use crate::gem::Code;

/// The word that holds a line of cells: `u8` for boards up to 8×8, or `u16`.
/// The narrower is the faster.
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
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Not<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const EMPTY: Self;
    const WIDTH: usize;

    /// The word with only bit `x` set, or none if `x` lies beyond it.
    fn bit(x: u8) -> Self;

    /// Only the lowest set bit.
    fn first(self) -> Self;

    /// The wrapping sum, whose carries run down a column.
    fn plus(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// The row of the lowest set bit, of which there is one at least.
    #[inline(always)]
    fn first_row(self) -> u8 {
        self.first().plus(!Self::EMPTY).count()
    }

    /// One turn for each set bit, which for the few in a run beats counting all of them at once.
    #[inline(always)]
    fn count(mut self) -> u8 {
        let mut count = 0;
        while self.any() {
            self ^= self.first();
            count += 1;
        }
        count
    }
}

macro_rules! row_words {
    ($($word:ty),*) => {$(
        impl Row for $word {}

        impl Bits for $word {
            const EMPTY: Self = 0;
            const WIDTH: usize = Self::BITS as usize;

            #[inline(always)]
            fn bit(x: u8) -> Self {
                if x < Self::BITS as u8 { 1 << x } else { 0 }
            }

            #[inline(always)]
            fn first(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}

row_words!(u8, u16);

/// Five words each hold one bit of every cell's [`Code`].
///
/// Three more are marks, which a round writes and reads. They are no part of the position, and lie
/// here because AVR has few pointers: a pass over one array is twice as fast as one over three.
#[derive(Clone, Copy, Debug, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Line<R: Row> {
    ones: R,
    twos: R,
    fours: R,
    /// Row bonuses and bombs.
    pub(crate) row: R,
    /// Column bonuses and bombs.
    pub(crate) column: R,
    /// The cells that share a run with the one below. A run's last cell is not among
    /// them, which keeps apart two runs that touch.
    pub(crate) below: R,
    /// The cells that share a run with their right neighbour.
    pub(crate) right: R,
    /// The cells whose gems are to go.
    pub(crate) cleared: R,
}

impl<R: Row> PartialEq for Line<R> {
    fn eq(&self, other: &Self) -> bool {
        self.planes() == other.planes()
    }
}

impl<R: Row> Hash for Line<R> {
    fn hash<S: Hasher>(&self, state: &mut S) {
        // One at a time: an array would add its length, whose size differs between targets.
        self.planes().iter().for_each(|plane| plane.hash(state));
    }
}

impl<R: Row> Line<R> {
    pub(crate) const EMPTY: Self = Self {
        ones: R::EMPTY,
        twos: R::EMPTY,
        fours: R::EMPTY,
        row: R::EMPTY,
        column: R::EMPTY,
        below: R::EMPTY,
        right: R::EMPTY,
        cleared: R::EMPTY,
    };

    fn planes(&self) -> [R; 5] {
        [self.ones, self.twos, self.fours, self.row, self.column]
    }

    /// Puts `code` in the one cell in `cell`.
    #[inline(always)]
    pub(crate) fn set(&mut self, cell: R, Code(code): Code) {
        put(&mut self.ones, cell, code & 1 != 0);
        put(&mut self.twos, cell, code & 2 != 0);
        put(&mut self.fours, cell, code & 4 != 0);
        put(&mut self.row, cell, code & 8 != 0);
        put(&mut self.column, cell, code & 16 != 0);
    }

    /// The content of the one cell in `cell`.
    #[inline(always)]
    pub(crate) fn code(&self, cell: R) -> Code {
        let bit = |plane: R, value: u8| if (plane & cell).any() { value } else { 0 };
        let colour = bit(self.ones, 1) | bit(self.twos, 2) | bit(self.fours, 4);
        Code(colour | bit(self.row, 8) | bit(self.column, 16))
    }

    #[inline(always)]
    pub(crate) fn filled(&self) -> R {
        self.ones | self.twos | self.fours
    }

    #[inline(always)]
    pub(crate) fn bonuses(&self) -> R {
        self.row | self.column
    }

    /// The rows in which the two columns have one colour, or are both empty.
    #[inline(always)]
    pub(crate) fn alike(&self, other: &Self) -> R {
        !((self.ones ^ other.ones) | (self.twos ^ other.twos) | (self.fours ^ other.fours))
    }

    /// Only the colours. Copying field by field keeps them in AVR's registers.
    #[inline(always)]
    pub(crate) fn colours(&self) -> Self {
        Self {
            ones: self.ones,
            twos: self.twos,
            fours: self.fours,
            ..Self::EMPTY
        }
    }

    /// The column in which each cell has the colour of the one below it.
    #[inline(always)]
    pub(crate) fn shifted(&self) -> Self {
        Self {
            ones: self.ones >> 1,
            twos: self.twos >> 1,
            fours: self.fours >> 1,
            ..Self::EMPTY
        }
    }

    #[inline(always)]
    pub(crate) fn in_run_down(&self) -> R {
        self.below | self.below << 1
    }

    #[inline(always)]
    pub(crate) fn join_right(&mut self, cells: R) {
        self.right |= cells;
        self.cleared |= cells;
    }

    /// Marks the gems in `cells` as cleared, and gives those that were not yet.
    #[inline(always)]
    pub(crate) fn blast(&mut self, cells: R) -> R {
        let fresh = cells & self.filled() & !self.cleared;
        self.cleared |= fresh;
        fresh
    }

    /// Turns a cleared gem into a bonus, which stays.
    #[inline(always)]
    pub(crate) fn promote(&mut self, cell: R, bonus: Bonus) {
        self.cleared &= !cell;
        put(&mut self.row, cell, bonus != Bonus::Column);
        put(&mut self.column, cell, bonus != Bonus::Row);
    }

    /// Takes out each cleared gem, lets those above it fall, and puts one from `arrival` on top.
    #[inline(always)]
    pub(crate) fn fall(&mut self, mut arrival: impl FnMut() -> Code) {
        let mut holes = self.cleared;
        while holes.any() {
            let Code(colour) = arrival();
            let hole = holes.first();
            holes ^= hole;
            // Adding the bits above the hole to themselves moves them one place down.
            let above = hole.plus(!R::EMPTY);
            let drop = |plane: R, bit: u8| {
                let top = if colour & bit == 0 {
                    R::EMPTY
                } else {
                    R::bit(0)
                };
                (plane & !hole).plus(plane & above) | top
            };
            self.ones = drop(self.ones, 1);
            self.twos = drop(self.twos, 2);
            self.fours = drop(self.fours, 4);
            self.row = drop(self.row, 0);
            self.column = drop(self.column, 0);
        }
    }
}

#[inline(always)]
fn put<R: Row>(plane: &mut R, cell: R, on: bool) {
    *plane |= cell;
    if !on {
        *plane ^= cell;
    }
}
