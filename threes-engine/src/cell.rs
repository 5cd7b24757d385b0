//! Places on the board, and the four ways to push.

use core::fmt;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The cell at a place in reading order, modulo 16.
    pub(crate) const fn at(place: u8) -> Self {
        Self::new(place & 3, (place >> 2) & 3)
    }

    /// The cell's place in reading order, if it is on the board.
    pub(crate) const fn place(self) -> Option<u8> {
        if self.x | self.y < 4 {
            Some(self.y * 4 + self.x)
        } else {
            None
        }
    }
}

/// Prints `X,Y`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A way to push, as the player sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 1)
    }

    /// Bit 1 chooses the axis, and bit 0 the way along it.
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    /// The places of a lane's cells, from its leading edge back. Lanes count from the top or left.
    #[inline(always)]
    pub(crate) const fn lane(self, lane: u8) -> [u8; 4] {
        let (start, step) = if self as u8 & 2 == 0 {
            (lane, 4)
        } else {
            (lane * 4, 1)
        };
        // A row or a column is two bits of a place, so flipping them counts from the other end.
        let (far, last) = (step * 2, step * 3);
        let lead = if self as u8 & 1 == 0 {
            start
        } else {
            start ^ last
        };
        [lead, lead ^ step, lead ^ far, lead ^ last]
    }
}
