//! Positions as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{Board, Cell, Tile};

/// What is wrong with a text position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// This character is not part of a number.
    UnknownSymbol(char),
    /// No tile shows this number.
    ImpossibleTile(u32),
    /// The number does not even fit in 32 bits.
    NumberTooLarge,
    /// There is nothing where a number should be.
    MissingNumber,
    /// The row does not have this many cells.
    WrongWidth(u8),
    /// The board does not have this many rows.
    WrongHeight(u8),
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
        const TILES: &str = "tiles are 1, 2, 3, 6, 12 and so on up to 12288";
        if let Some(Cell { x, y }) = self.cell {
            write!(f, "row {y}, column {x}: ")?;
        }
        match self.kind {
            ParseErrorKind::UnknownSymbol(symbol) => {
                write!(f, "{symbol:?} is not a digit; commas go between cells")
            }
            ParseErrorKind::ImpossibleTile(value) => write!(f, "{value} is not a tile; {TILES}"),
            ParseErrorKind::NumberTooLarge => write!(f, "the number is too large; {TILES}"),
            ParseErrorKind::MissingNumber => f.write_str("no number; an empty cell is 0"),
            ParseErrorKind::WrongWidth(width) => write!(f, "a row must have {width} cells"),
            ParseErrorKind::WrongHeight(height) => write!(f, "the board must have {height} rows"),
        }
    }
}

impl core::error::Error for ParseError {}

/// Cells are joined by commas, with 0 for empty. Rows are joined by `/`, or by line breaks
/// with `{:#}`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in (0..16).map(Cell::at) {
            match cell {
                Cell { x: 0, y: 0 } => {}
                Cell { x: 0, .. } => f.write_char(if f.alternate() { '\n' } else { '/' })?,
                _ => f.write_char(',')?,
            }
            write!(f, "{}", self.get(cell).map_or(0, Tile::value))?;
        }
        Ok(())
    }
}

/// Rows end at `/` or a line break. Spaces around numbers, blank lines and a byte-order mark are
/// passed over.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let wrong_height = ParseError {
            kind: ParseErrorKind::WrongHeight(Self::SIZE),
            cell: None,
        };
        let mut rows = text
            .trim_start_matches('\u{feff}')
            .split(['/', '\n', '\r'])
            .filter(|row| !row.trim().is_empty());
        let mut board = Self::new();
        for y in 0..Self::SIZE {
            let mut numbers = rows.next().ok_or(wrong_height)?.split(',');
            for cell in (0..=Self::SIZE).map(|x| Cell::new(x, y)) {
                let tile = match (numbers.next(), cell.x < Self::SIZE) {
                    (Some(number), true) => read_tile(number.trim()),
                    (None, false) => break,
                    _ => Err(ParseErrorKind::WrongWidth(Self::SIZE)),
                };
                let place = Some(cell);
                board.set(cell, tile.map_err(|kind| ParseError { kind, cell: place })?);
            }
        }
        rows.next().map_or(Ok(board), |_| Err(wrong_height))
    }
}

fn read_tile(number: &str) -> Result<Option<Tile>, ParseErrorKind> {
    if number.is_empty() {
        return Err(ParseErrorKind::MissingNumber);
    }
    let mut value: u32 = 0;
    for symbol in number.chars() {
        let digit = symbol.to_digit(10);
        let digit = digit.ok_or(ParseErrorKind::UnknownSymbol(symbol))?;
        // `str::parse` would use a checked multiply, which is miscompiled for AVR.
        if value > u32::MAX / 10 {
            return Err(ParseErrorKind::NumberTooLarge);
        }
        let sum = value.wrapping_mul(10).checked_add(digit);
        value = sum.ok_or(ParseErrorKind::NumberTooLarge)?;
    }
    match u16::try_from(value).ok().and_then(Tile::new) {
        None if value != 0 => Err(ParseErrorKind::ImpossibleTile(value)),
        tile => Ok(tile),
    }
}
