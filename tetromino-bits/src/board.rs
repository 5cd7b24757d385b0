//! The field: the stack of locked cells, one word a row.

use core::fmt::Debug;
use core::hash::Hash;

use crate::{Cell, ConfigError, Mask};

/// The word that holds one row, with bit 0 at the left: `u8` or `u16`.
/// The narrowest that fits the board is the fastest.
pub trait Row: Bits + Into<u16> {}

/// What the engine needs of a row word. Nothing outside the crate can name it, which seals [`Row`].
pub trait Bits: Copy + Debug + Eq + Hash {
    const EMPTY: Self;

    fn truncate(bits: u16) -> Self;
}

impl Row for u8 {}
impl Row for u16 {}

impl Bits for u8 {
    const EMPTY: Self = 0;

    #[inline(always)]
    fn truncate(bits: u16) -> Self {
        bits as u8
    }
}

impl Bits for u16 {
    const EMPTY: Self = 0;

    #[inline(always)]
    fn truncate(bits: u16) -> Self {
        bits
    }
}

/// A field `W` cells wide and `H` high, with rows in words of type `R`. It never holds a full row.
///
/// The width is 4 to 16 and the height 4 to 40. A size that cannot work does not compile:
///
/// ```compile_fail,E0080
/// let wider_than_its_word = tetromino_bits::Board::<u8, 9, 16>::new();
/// ```
/// ```compile_fail,E0080
/// let too_narrow = tetromino_bits::Board::<u8, 3, 16>::new();
/// ```
/// ```compile_fail,E0080
/// let too_high = tetromino_bits::Board::<u16, 10, 41>::new();
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // AVR reaches the first 64 bytes of a struct fastest.
pub struct Board<R, const W: usize, const H: usize> {
    /// The first row that is not empty, or `H`. Drops and clears pass over the rows above it.
    pub(crate) top: u8,
    pub(crate) rows: [R; H],
}

/// The classic field, for two 8×8 LED matrices.
pub type Board8x16 = Board<u8, 8, 16>;
/// The guideline field: 20 rows to show, under 20 hidden ones.
pub type Board10x40 = Board<u16, 10, 40>;

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Every board is built from this, so its checks refuse a bad size at compile time.
    const EMPTY: Self = {
        assert!(W >= 4 && W <= 16, "a board has 4 to 16 columns");
        assert!(H >= 4 && H <= 40, "a board has 4 to 40 rows");
        assert!(
            W <= 8 * size_of::<R>(),
            "the board is wider than its row word"
        );
        Self {
            top: H as u8,
            rows: [R::EMPTY; H],
        }
    };

    pub(crate) const FULL: u16 = u16::MAX >> 16_usize.saturating_sub(W);

    /// An empty board.
    pub const fn new() -> Self {
        Self::EMPTY
    }

    /// A board with these rows, top first.
    ///
    /// # Errors
    /// If a row is full, or has a bit set past the last column.
    pub fn from_rows(rows: [R; H]) -> Result<Self, ConfigError> {
        for (y, &row) in (0..).zip(&rows) {
            if row.into() == Self::FULL {
                return Err(ConfigError::FullRow(y));
            } else if row.into() > Self::FULL {
                return Err(ConfigError::RowTooWide(y));
            }
        }
        let mut board = Self::EMPTY;
        board.rows = rows;
        board.find_top(0);
        Ok(board)
    }

    /// The rows, top first.
    pub const fn rows(&self) -> &[R; H] {
        &self.rows
    }

    /// Whether `cell` is filled, or `None` outside the board.
    pub fn get(&self, cell: Cell) -> Option<bool> {
        let row: u16 = (*self.rows.get(usize::from(cell.y))?).into();
        (usize::from(cell.x) < W).then(|| row >> cell.x & 1 != 0)
    }

    /// The number of rows from the floor up to the highest filled cell.
    pub const fn stack_height(&self) -> u8 {
        H as u8 - self.top
    }

    /// Whether the mask, with the top left of its box in column `x` of row `y`, lies wholly on
    /// empty cells. All four edges of the board are solid.
    pub fn fits(&self, mask: Mask, x: i8, y: i8) -> bool {
        if !(-3..W as i8).contains(&x) || !(-3..H as i8).contains(&y) {
            return false;
        }
        let stamp = Stamp::<W>::new(mask, x);
        // A row above the board wraps round to a large index, and so is refused like the floor.
        let row_fits = |down: u8| {
            let nibble = stamp.mask.row(down);
            nibble == 0
                || (self.rows.get(usize::from(down.wrapping_add_signed(y))))
                    .is_some_and(|&row| !stamp.hits(nibble, row.into() | !Self::FULL))
        };
        !stamp.clipped && row_fits(0) && row_fits(1) && row_fits(2) && row_fits(3)
    }

    /// The `y` at which the mask comes to rest if it falls straight down from this place.
    /// A mask that does not fit stays where it is.
    pub fn landing_row(&self, mask: Mask, x: i8, y: i8) -> i8 {
        if !self.fits(mask, x, y) {
            return y;
        }
        let mut y = y.max(self.top as i8 - 1 - mask.bottom() as i8);
        while self.fits(mask, x, y + 1) {
            y += 1;
        }
        y
    }

    /// Fills the mask's cells, removes every full row and lets the rows above fall.
    /// If the mask does not fit, nothing changes and the answer is `None`.
    pub fn lock(&mut self, mask: Mask, x: i8, y: i8) -> Option<Cleared> {
        if !self.fits(mask, x, y) {
            return None;
        }
        let stamp = Stamp::<W>::new(mask, x);
        let mut cleared = Cleared::default();
        let (mut bits, mut y) = (stamp.mask.0, y as u8);
        while bits != 0 {
            let nibble = bits as u8 & 15;
            if let Some(row) = self.rows.get_mut(usize::from(y)).filter(|_| nibble != 0) {
                *row = R::truncate((*row).into() | stamp.word(nibble));
                self.top = self.top.min(y);
                if (*row).into() == Self::FULL {
                    cleared.add(y);
                }
            }
            bits >>= 4;
            y = y.wrapping_add(1);
        }
        if cleared.rows != 0 {
            self.collapse(cleared.last);
        }
        Some(cleared)
    }

    /// Removes the full rows, of which `last` is the lowest, in one pass up the stack.
    #[inline]
    fn collapse(&mut self, last: u8) {
        let stack = usize::from(self.top)..usize::from(last) + 1;
        let stack = self.rows.get_mut(stack).unwrap_or_default();
        // The reader runs ahead of the writer in the same slice, which `Cell` allows.
        let stack = core::cell::Cell::from_mut(stack).as_slice_of_cells();
        let mut slots = stack.iter().rev();
        for row in stack.iter().rev().map(core::cell::Cell::get) {
            if row.into() != Self::FULL
                && let Some(slot) = slots.next()
            {
                slot.set(row);
            }
        }
        let mut top = self.top;
        for slot in slots {
            slot.set(R::EMPTY);
            top += 1;
        }
        self.find_top(top);
    }

    #[inline]
    pub(crate) fn find_top(&mut self, mut top: u8) {
        while self.rows.get(usize::from(top)) == Some(&R::EMPTY) {
            top += 1;
        }
        self.top = top;
    }
}

impl<R: Row, const W: usize, const H: usize> Default for Board<R, W, H> {
    fn default() -> Self {
        Self::new()
    }
}

/// A mask made ready to lay on rows `W` wide, at a column from -3 to `W - 1`.
///
/// AVR shifts by one bit at a time, but multiplies two bytes in two cycles. So a row of the mask
/// reaches its column by a multiply, and past column 7 by moving a whole byte too.
#[derive(Clone, Copy)]
pub(crate) struct Stamp<const W: usize> {
    /// The mask, less the columns that lie left of the board.
    pub(crate) mask: Mask,
    /// Whether those columns held a cell.
    clipped: bool,
    factor: u8,
    high_byte: bool,
}

impl<const W: usize> Stamp<W> {
    #[inline(always)]
    pub(crate) fn new(mut mask: Mask, mut x: i8) -> Self {
        const LEFT_COLUMN: u16 = 0x1111;
        let mut clipped = false;
        while x < 0 {
            clipped |= mask.0 & LEFT_COLUMN != 0;
            mask.0 = (mask.0 & !LEFT_COLUMN) >> 1;
            x += 1;
        }
        // This is `1 << x % 8`, in a form that the compiler does not turn back into a shift.
        let mut factor: u8 = if x & 2 == 0 { 1 } else { 4 };
        if x & 1 != 0 {
            factor <<= 1;
        }
        if x & 4 != 0 {
            factor = factor.rotate_left(4);
        }
        Self {
            mask,
            clipped,
            factor,
            high_byte: W > 8 && x >= 8,
        }
    }

    /// One row of the mask, moved to its column.
    #[inline(always)]
    pub(crate) fn word(self, nibble: u8) -> u16 {
        let word = u16::from(nibble) * u16::from(self.factor);
        if self.high_byte { word << 8 } else { word }
    }

    /// Whether one row of the mask meets a set bit of `solid`, or passes its last column.
    #[inline(always)]
    fn hits(self, nibble: u8, solid: u16) -> bool {
        let solid = if self.high_byte {
            solid >> 8 | 0xFF00
        } else {
            solid
        };
        (u16::from(nibble) * u16::from(self.factor)) & solid != 0
    }
}

/// The rows that a lock removed, numbered as they were before the stack fell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cleared {
    /// The lowest of them.
    last: u8,
    /// Bit `n` stands for the row `n` above that one.
    rows: u8,
}

impl Cleared {
    /// Adds a row below all those added so far, and at most three below the first.
    #[inline(always)]
    fn add(&mut self, y: u8) {
        self.rows = self.rows << (y.wrapping_sub(self.last) & 3) | 1;
        self.last = y;
    }

    /// How many rows went, from 0 to 4.
    pub const fn count(self) -> u8 {
        let pairs = (self.rows & 5) + (self.rows >> 1 & 5);
        (pairs & 3) + (pairs >> 2)
    }

    /// Whether row `y` was one of them.
    pub const fn contains(self, y: u8) -> bool {
        self.destination(y).is_none()
    }

    /// Where the row that was at `y` is now, or `None` if it was removed. This is enough to
    /// draw the board as it was, or to keep a table of colours in step with it.
    pub const fn destination(self, y: u8) -> Option<u8> {
        let (mut rows, mut row, mut fall) = (self.rows, self.last, 0);
        while rows != 0 && row > y {
            fall += rows & 1;
            rows >>= 1;
            row -= 1;
        }
        if row == y && rows & 1 != 0 {
            None
        } else {
            Some(y + fall)
        }
    }
}
