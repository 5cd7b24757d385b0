//! Positions as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::plane::Plane;
use crate::{Board, Cell, Content, Direction, Row};

/// What is wrong with a text position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// This character stands for nothing.
    UnknownSymbol(char),
    /// The row does not have this many cells.
    WrongWidth(u8),
    /// The board does not have this many rows.
    WrongHeight(u8),
    /// There is no `@`.
    NoHead,
    /// There is a second `@`.
    SecondHead,
    /// This body cell is not part of one line that ends at the head.
    LooseBody,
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

impl ParseErrorKind {
    const fn at(self, cell: Cell) -> ParseError {
        ParseError {
            kind: self,
            cell: Some(cell),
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
        if let Some(Cell { x, y }) = self.cell {
            write!(f, "row {y}, column {x}: ")?;
        }
        match self.kind {
            ParseErrorKind::UnknownSymbol(symbol) => {
                write!(f, "{symbol:?} is not one of . # * @ ^ v < >")
            }
            ParseErrorKind::WrongWidth(width) => write!(f, "a row must have {width} cells"),
            ParseErrorKind::WrongHeight(height) => write!(f, "the board must have {height} rows"),
            ParseErrorKind::NoHead => f.write_str("the board has no head (@)"),
            ParseErrorKind::SecondHead => f.write_str("a second head (@)"),
            ParseErrorKind::LooseBody => {
                f.write_str("this body cell is not part of one line that ends at the head")
            }
        }
    }
}

impl core::error::Error for ParseError {}

/// Rows are joined by `/`, or by line breaks with `{:#}`.
impl<R: Row, const W: usize, const H: usize> fmt::Display for Board<R, W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in (0..Plane::<R, W, H>::CELLS).map(Plane::<R, W, H>::cell_at) {
            if cell.x == 0 && cell.y > 0 {
                f.write_char(if f.alternate() { '\n' } else { '/' })?;
            }
            f.write_char(match self.get(cell) {
                None | Some(Content::Empty) => '.',
                Some(Content::Wall) => '#',
                Some(Content::Food) => '*',
                Some(Content::Head) => '@',
                Some(Content::Body(Direction::Up)) => '^',
                Some(Content::Body(Direction::Down)) => 'v',
                Some(Content::Body(Direction::Left)) => '<',
                Some(Content::Body(Direction::Right)) => '>',
            })?;
        }
        Ok(())
    }
}

/// Rows end at `/` or a line break. Spaces, blank lines and a byte-order mark are passed over.
impl<R: Row, const W: usize, const H: usize> FromStr for Board<R, W, H> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut sketch = Sketch::<R, W, H> {
            walls: Plane::EMPTY,
            food: Plane::EMPTY,
            body: [Plane::EMPTY; 4],
            head: None,
        };
        let mut rows = text
            .trim_start_matches('\u{feff}')
            .split(['/', '\n', '\r'])
            .filter(|row| !row.trim().is_empty());
        let wrong_height = ParseErrorKind::WrongHeight(H as u8).anywhere();
        for y in 0..H as u8 {
            sketch.read_row(rows.next().ok_or(wrong_height)?, y)?;
        }
        match rows.next() {
            Some(_) => Err(wrong_height),
            None => sketch.into_board(),
        }
    }
}

/// The cells as they were written, before the body is known to be one snake.
struct Sketch<R, const W: usize, const H: usize> {
    walls: Plane<R, W, H>,
    food: Plane<R, W, H>,
    /// The body cells that point each way.
    body: [Plane<R, W, H>; 4],
    head: Option<Cell>,
}

impl<R: Row, const W: usize, const H: usize> Sketch<R, W, H> {
    fn read_row(&mut self, row: &str, y: u8) -> Result<(), ParseError> {
        let wrong_width = ParseErrorKind::WrongWidth(W as u8);
        let mut symbols = row.chars().filter(|symbol| !symbol.is_whitespace());
        for cell in (0..W as u8).map(|x| Cell::new(x, y)) {
            let plane = match symbols.next().ok_or(wrong_width.at(cell))? {
                '.' => continue,
                '@' if self.head.replace(cell).is_none() => continue,
                '@' => return Err(ParseErrorKind::SecondHead.at(cell)),
                '#' => &mut self.walls,
                '*' => &mut self.food,
                '^' => &mut self.body[Direction::Up as usize],
                'v' | 'V' => &mut self.body[Direction::Down as usize],
                '<' => &mut self.body[Direction::Left as usize],
                '>' => &mut self.body[Direction::Right as usize],
                other => return Err(ParseErrorKind::UnknownSymbol(other).at(cell)),
            };
            plane.set(cell, true);
        }
        match symbols.next() {
            Some(_) => Err(wrong_width.at(Cell::new(W as u8, y))),
            None => Ok(()),
        }
    }

    fn link(&self, cell: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&way| self.body[way as usize].contains(cell))
    }

    fn into_board(self) -> Result<Board<R, W, H>, ParseError> {
        // A cell points at one other and the head at none, so walking back never meets a loop.
        let mut tail = self.head.ok_or(ParseErrorKind::NoHead.anywhere())?;
        while let Some(behind) = Direction::ALL.into_iter().find_map(|way| {
            let behind = tail.wrapped::<W, H>(way.opposite());
            (self.link(behind) == Some(way)).then_some(behind)
        }) {
            tail = behind;
        }
        let mut board = Board::with_head(&self.walls, tail);
        while let Some(way) = self.link(board.head) {
            board.grow(way);
        }
        for cell in (0..Plane::<R, W, H>::CELLS).map(Plane::<R, W, H>::cell_at) {
            if self.food.contains(cell) {
                board.add_food(cell);
            } else if self.link(cell).is_some() && !board.solid.contains(cell) {
                return Err(ParseErrorKind::LooseBody.at(cell));
            }
        }
        Ok(board)
    }
}
