//! Positions, masks and queues as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{Board, Cell, Mask, Piece, Queue, Row};

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// This character stands for no cell.
    UnknownSymbol(char),
    /// The row does not have this many cells.
    WrongWidth(u8),
    /// There are no rows, or more than this many.
    WrongHeight(u8),
    /// The row is full, so it would have been cleared.
    FullRow,
    /// This character of a queue names no piece.
    UnknownPiece(char),
    /// The queue has no pieces, or more than this many.
    WrongLength(u8),
}

/// Why a text is not a position, a mask or a queue, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseError {
    /// The cause.
    pub kind: ParseErrorKind,
    /// The place in the text, if the cause has one. A queue is one row, with a piece a column.
    pub cell: Option<Cell>,
}

impl ParseErrorKind {
    const fn at(self, x: u8, y: u8) -> ParseError {
        ParseError {
            kind: self,
            cell: Some(Cell::new(x, y)),
        }
    }

    const fn anywhere(self) -> ParseError {
        ParseError {
            kind: self,
            cell: None,
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ParseErrorKind::*;
        match (self.cell, self.kind) {
            (None, _) => {}
            (Some(cell), UnknownPiece(_) | WrongLength(_)) => {
                write!(f, "piece {} of the queue: ", u16::from(cell.x) + 1)?;
            }
            (Some(cell), FullRow | WrongHeight(_)) => write!(f, "row {}: ", cell.y)?,
            (Some(Cell { x, y }), _) => write!(f, "row {y}, column {x}: ")?,
        }
        match self.kind {
            UnknownSymbol(symbol) => write!(f, "{symbol:?} is not one of . # I O T S Z J L"),
            WrongWidth(width) => write!(f, "a row must have {width} cells"),
            WrongHeight(height) => write!(f, "there must be 1 to {height} rows"),
            FullRow => f.write_str("a full row would have been cleared"),
            UnknownPiece(symbol) => write!(f, "{symbol:?} is not one of I O T S Z J L"),
            WrongLength(most) => write!(f, "a queue must have 1 to {most} pieces"),
        }
    }
}

impl core::error::Error for ParseError {}

fn write_rows(
    f: &mut fmt::Formatter<'_>,
    width: usize,
    rows: impl Iterator<Item = u16>,
) -> fmt::Result {
    for (y, row) in rows.enumerate() {
        if y > 0 {
            f.write_char(if f.alternate() { '\n' } else { '/' })?;
        }
        (0..width).try_for_each(|x| f.write_char(if row >> x & 1 == 0 { '.' } else { '#' }))?;
    }
    Ok(())
}

/// The characters that mean something.
fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&symbol| !symbol.is_whitespace() && symbol != '\u{feff}')
}

/// Reads 1 to `H` rows of `W` cells, and says how many there were.
fn read_rows<const W: usize, const H: usize>(text: &str) -> Result<([u16; H], usize), ParseError> {
    let wrong_width = ParseErrorKind::WrongWidth(W as u8);
    let wrong_height = ParseErrorKind::WrongHeight(H as u8);
    let lines = text.split(['/', '\n', '\r']);
    let (mut rows, mut count) = ([0; H], 0);
    for (y, line) in (0..).zip(lines.filter(|line| symbols(line).next().is_some())) {
        let row = rows.get_mut(count).ok_or(wrong_height.at(0, y))?;
        let mut symbols = symbols(line);
        for x in 0..W as u8 {
            match symbols.next().ok_or(wrong_width.at(x, y))? {
                '.' => {}
                symbol if symbol == '#' || Piece::from_letter(symbol).is_some() => *row |= 1 << x,
                symbol => return Err(ParseErrorKind::UnknownSymbol(symbol).at(x, y)),
            }
        }
        if symbols.next().is_some() {
            return Err(wrong_width.at(W as u8, y));
        }
        count += 1;
    }
    match count {
        0 => Err(wrong_height.anywhere()),
        _ => Ok((rows, count)),
    }
}

/// Rows are joined by `/`, or by line breaks with `{:#}`.
impl<R: Row, const W: usize, const H: usize> fmt::Display for Board<R, W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, W, self.rows.iter().map(|&row| row.into()))
    }
}

/// Rows end at `/` or a line break. Spaces, blank lines and a byte-order mark are passed over.
/// The last row lies on the floor, so empty rows at the top may be left out.
impl<R: Row, const W: usize, const H: usize> FromStr for Board<R, W, H> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rows, count) = read_rows::<W, H>(text)?;
        let mut board = Self::new();
        let slots = board.rows.iter_mut().skip(H - count);
        for (y, (slot, row)) in (0..).zip(slots.zip(rows)) {
            if row == Self::FULL {
                return Err(ParseErrorKind::FullRow.at(0, y));
            }
            *slot = R::truncate(row);
        }
        board.find_top(0);
        Ok(board)
    }
}

/// Prints like a board of 4×4.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, 4, (0..4).map(|y| self.row(y).into()))
    }
}

/// Reads like a board of 4×4, but empty rows at the bottom may be left out.
impl FromStr for Mask {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let ([a, b, c, d], _) = read_rows::<4, 4>(text)?;
        Ok(Self(a | b << 4 | c << 8 | d << 12))
    }
}

/// Prints the piece's letter.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// Prints the letters, starting with the next piece.
impl<const N: usize> fmt::Display for Queue<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| piece.fmt(f))
    }
}

/// Letters may be of either case. Spaces, line breaks and a byte-order mark are passed over.
impl<const N: usize> FromStr for Queue<N> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let wrong_length = ParseErrorKind::WrongLength(N as u8);
        let mut queue = Self::EMPTY;
        for symbol in symbols(text) {
            let x = queue.len;
            let piece = Piece::from_letter(symbol);
            let piece = piece.ok_or(ParseErrorKind::UnknownPiece(symbol).at(x, 0))?;
            *(queue.pieces.get_mut(usize::from(x))).ok_or(wrong_length.at(x, 0))? = piece;
            queue.len += 1;
        }
        match queue.len {
            0 => Err(wrong_length.anywhere()),
            _ => Ok(queue),
        }
    }
}
