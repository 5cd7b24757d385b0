//! Places on the board, and the four ways to leave one.

use core::fmt;

use crate::Edges;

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

    /// The next cell on a `W`×`H` board, or `None` past an edge that kills.
    #[inline(always)]
    pub(crate) fn neighbour<const W: usize, const H: usize>(
        self,
        direction: Direction,
        edges: Edges,
    ) -> Option<Self> {
        let (last_x, last_y) = ((W - 1) as u8, (H - 1) as u8);
        let Self { x, y } = self;
        let across_the_edge = match direction {
            Direction::Up if y > 0 => return Some(Self::new(x, y - 1)),
            Direction::Down if y < last_y => return Some(Self::new(x, y + 1)),
            Direction::Left if x > 0 => return Some(Self::new(x - 1, y)),
            Direction::Right if x < last_x => return Some(Self::new(x + 1, y)),
            Direction::Up => Self::new(x, last_y),
            Direction::Down => Self::new(x, 0),
            Direction::Left => Self::new(last_x, y),
            Direction::Right => Self::new(0, y),
        };
        matches!(edges, Edges::Wrap).then_some(across_the_edge)
    }

    /// The next cell on a `W`×`H` board whose edges wrap.
    #[inline(always)]
    pub(crate) fn wrapped<const W: usize, const H: usize>(self, direction: Direction) -> Self {
        self.neighbour::<W, H>(direction, Edges::Wrap)
            .unwrap_or(self)
    }
}

/// Prints `X,Y`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A way to move, as the player sees the board.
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

    pub(crate) const fn is_horizontal(self) -> bool {
        self as u8 & 2 != 0
    }

    /// Whether moving this way makes a coordinate larger.
    pub(crate) const fn is_increasing(self) -> bool {
        self as u8 & 1 != 0
    }
}
