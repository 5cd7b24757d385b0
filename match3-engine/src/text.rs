//! Positions as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::board::MIN_SIDE;
use crate::gem::Code;
use crate::{Board, Bonus, Cell, Row};

/// What is wrong with a text position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// This character stands for nothing.
    UnknownSymbol(char),
    /// This mark of a bonus does not follow a plain gem.
    LooseBonus(char),
    /// The row does not have this many cells, as the first row does.
    WrongWidth(u8),
    /// The first row has fewer than 3 cells, or more than the capacity.
    Width {
        /// The capacity.
        max: u8,
    },
    /// There are fewer than 3 rows, or more than the capacity.
    Height {
        /// The capacity.
        max: u8,
    },
}

/// Why a text is not a position, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseError {
    /// The cause.
    pub kind: ParseErrorKind,
    /// The place, if the cause has one.
    pub cell: Option<Cell>,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(cell) = self.cell {
            write!(f, "row {}, column {}: ", cell.y, cell.x)?;
        }
        match self.kind {
            ParseErrorKind::UnknownSymbol(symbol) => {
                write!(f, "{symbol:?} is not a colour from 1 to 7, or 0 for empty")
            }
            ParseErrorKind::LooseBonus(mark) => write!(f, "the bonus {mark:?} must follow a gem"),
            ParseErrorKind::WrongWidth(width) => {
                write!(f, "a row must have {width} cells, like the first")
            }
            ParseErrorKind::Width { max } => write!(f, "a row must have 3 to {max} cells"),
            ParseErrorKind::Height { max } => write!(f, "the board must have 3 to {max} rows"),
        }
    }
}

impl core::error::Error for ParseError {}

/// Prints the mark that follows a gem's colour in a position: `-`, `|` or `*`.
impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(match self {
            Self::Row => '-',
            Self::Column => '|',
            Self::Bomb => '*',
        })
    }
}

/// Rows are joined by `/`, or by line breaks with `{:#}`.
impl<R: Row, const W: usize, const H: usize> fmt::Display for Board<R, W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let between_rows = if f.alternate() { '\n' } else { '/' };
        for cell in self.cells() {
            if cell.x == 0 && cell.y > 0 {
                f.write_char(between_rows)?;
            }
            let gem = self.get(cell);
            f.write_char(char::from(b'0' + gem.map_or(0, |gem| gem.colour.number())))?;
            if let Some(bonus) = gem.and_then(|gem| gem.bonus) {
                bonus.fmt(f)?;
            }
        }
        Ok(())
    }
}

/// Rows end at `/` or a line break. Spaces, blank lines and a byte-order mark are passed over.
impl<R: Row, const W: usize, const H: usize> FromStr for Board<R, W, H> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_height = ParseError {
            kind: ParseErrorKind::Height { max: H as u8 },
            cell: None,
        };
        let mut board = Self::EMPTY;
        let rows = text.trim_start_matches('\u{feff}').split(['/', '\n', '\r']);
        for row in rows.filter(|row| !row.trim().is_empty()) {
            if usize::from(board.height) == H {
                return Err(bad_height);
            }
            let mut next = Cell::new(0, board.height);
            board.read_row(row, &mut next).map_err(|kind| ParseError {
                kind,
                cell: Some(next),
            })?;
            (board.width, board.height) = (next.x, next.y + 1);
        }
        if board.height < MIN_SIDE {
            return Err(bad_height);
        }
        Ok(board)
    }
}

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Leaves `next` after the row's last cell, or at the fault.
    fn read_row(&mut self, row: &str, next: &mut Cell) -> Result<(), ParseErrorKind> {
        let (fewest, most, bad_width) = match next.y {
            0 => (MIN_SIDE, W as u8, ParseErrorKind::Width { max: W as u8 }),
            _ => (
                self.width,
                self.width,
                ParseErrorKind::WrongWidth(self.width),
            ),
        };
        for symbol in row.chars().filter(|symbol| !symbol.is_whitespace()) {
            let bonus = match symbol {
                '0'..='7' if next.x == most => return Err(bad_width),
                '0'..='7' => {
                    self.toggle(*next, Code(symbol as u8 - b'0'));
                    next.x += 1;
                    continue;
                }
                '-' => Bonus::Row,
                '|' => Bonus::Column,
                '*' => Bonus::Bomb,
                _ => return Err(ParseErrorKind::UnknownSymbol(symbol)),
            };
            let last = next.next(crate::Direction::Left);
            if self.get(last).is_none_or(|gem| gem.bonus.is_some()) {
                return Err(ParseErrorKind::LooseBonus(symbol));
            }
            self.toggle(last, Code::of_bonus(bonus));
        }
        if next.x < fewest {
            Err(bad_width)
        } else {
            Ok(())
        }
    }
}
