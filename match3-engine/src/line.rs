//! One row of gems as five words, so that one operation compares or moves the whole row.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use crate::gem::Code;
use crate::{Bonus, Colour};

/// The word that holds one row, with bit 0 at the left: `u8` or `u16`.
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

    /// The lowest stretch of set bits, and the clear bit that ends it.
    fn first_stretch(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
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
            fn first_stretch(self) -> Self {
                // The carry runs through the stretch and stops on the bit after it.
                self ^ self.wrapping_add(self.first())
            }
        }
    )*};
}

row_words!(u8, u16);

/// Each word holds one bit of every cell's [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Line<R> {
    ones: R,
    twos: R,
    fours: R,
    /// Row bonuses and bombs.
    pub(crate) across: R,
    /// Column bonuses and bombs.
    pub(crate) down: R,
}

impl<R: Row> Line<R> {
    pub(crate) const EMPTY: Self = Self {
        ones: R::EMPTY,
        twos: R::EMPTY,
        fours: R::EMPTY,
        across: R::EMPTY,
        down: R::EMPTY,
    };

    /// A row with `code` in each of `cells`.
    #[inline(always)]
    pub(crate) fn of(code: Code, cells: R) -> Self {
        let plane = |bit: u8| if code.0 & bit == 0 { R::EMPTY } else { cells };
        Self {
            ones: plane(1),
            twos: plane(2),
            fours: plane(4),
            across: plane(8),
            down: plane(16),
        }
    }

    /// The content of the one cell in `cell`.
    #[inline(always)]
    pub(crate) fn code(&self, cell: R) -> Code {
        let bit = |plane: R, value: u8| if (plane & cell).any() { value } else { 0 };
        let colour = bit(self.ones, 1) | bit(self.twos, 2) | bit(self.fours, 4);
        Code(colour | bit(self.across, 8) | bit(self.down, 16))
    }

    #[inline(always)]
    pub(crate) fn filled(&self) -> R {
        self.ones | self.twos | self.fours
    }

    #[inline(always)]
    pub(crate) fn bonuses(&self) -> R {
        self.across | self.down
    }

    /// The columns in which the two rows have one colour, or are both empty.
    #[inline(always)]
    pub(crate) fn alike(&self, other: &Self) -> R {
        !((self.ones ^ other.ones) | (self.twos ^ other.twos) | (self.fours ^ other.fours))
    }

    /// The row in which each cell has the colour of its right neighbour.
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
    pub(crate) fn erase(&mut self, cells: R) {
        self.copy(&Self::EMPTY, cells);
    }

    /// Puts plain gems in `cells`, which are empty.
    #[inline(always)]
    pub(crate) fn paint(&mut self, colour: Colour, cells: R) {
        if colour.0 & 1 != 0 {
            self.ones |= cells;
        }
        if colour.0 & 2 != 0 {
            self.twos |= cells;
        }
        if colour.0 & 4 != 0 {
            self.fours |= cells;
        }
    }

    #[inline(always)]
    pub(crate) fn set_bonus(&mut self, bonus: Bonus, cells: R) {
        self.across |= cells;
        self.down |= cells;
        match bonus {
            Bonus::Row => self.down ^= cells,
            Bonus::Column => self.across ^= cells,
            Bonus::Bomb => {}
        }
    }

    /// Overwrites `cells` with what `other` has there.
    #[inline(always)]
    pub(crate) fn copy(&mut self, other: &Self, cells: R) {
        self.ones ^= (self.ones ^ other.ones) & cells;
        self.twos ^= (self.twos ^ other.twos) & cells;
        self.fours ^= (self.fours ^ other.fours) & cells;
        self.across ^= (self.across ^ other.across) & cells;
        self.down ^= (self.down ^ other.down) & cells;
    }
}
