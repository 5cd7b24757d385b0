//! Positions as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::cursor::Cursor;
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
        for cell in Self::cells() {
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
            board: Self::blank(),
            body: [[R::EMPTY; H]; 4],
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
    /// The walls and the food.
    board: Board<R, W, H>,
    /// The body cells that point each way.
    body: [[R; H]; 4],
    head: Option<Cell>,
}

impl<R: Row, const W: usize, const H: usize> Sketch<R, W, H> {
    fn read_row(&mut self, row: &str, y: u8) -> Result<(), ParseError> {
        let wrong_width = ParseErrorKind::WrongWidth(W as u8);
        let mut symbols = row.chars().filter(|symbol| !symbol.is_whitespace());
        for cell in (0..W as u8).map(|x| Cell::new(x, y)) {
            match symbols.next().ok_or(wrong_width.at(cell))? {
                '.' => {}
                '@' if self.head.replace(cell).is_none() => {}
                '@' => return Err(ParseErrorKind::SecondHead.at(cell)),
                '#' => _ = self.board.put(cell, Content::Wall),
                '*' => _ = self.board.put(cell, Content::Food),
                '^' => self.add_body(cell, Direction::Up),
                'v' | 'V' => self.add_body(cell, Direction::Down),
                '<' => self.add_body(cell, Direction::Left),
                '>' => self.add_body(cell, Direction::Right),
                other => return Err(ParseErrorKind::UnknownSymbol(other).at(cell)),
            }
        }
        match symbols.next() {
            Some(_) => Err(wrong_width.at(Cell::new(W as u8, y))),
            None => Ok(()),
        }
    }

    fn add_body(&mut self, cell: Cell, way: Direction) {
        let row = &mut self.body[way as usize][usize::from(cell.y)];
        *row = *row | R::bit(cell.x);
    }

    fn link(&self, cell: Cell) -> Option<Direction> {
        let points = |&way: &Direction| {
            self.body[way as usize][usize::from(cell.y)] & R::bit(cell.x) != R::EMPTY
        };
        Direction::ALL.into_iter().find(points)
    }

    fn into_board(mut self) -> Result<Board<R, W, H>, ParseError> {
        // A cell points at one other and the head at none, so walking back never meets a loop.
        let mut tail = Cursor::<R, W, H>::at(self.head.ok_or(ParseErrorKind::NoHead.anywhere())?);
        while let Some(behind) = Direction::ALL.into_iter().find_map(|way| {
            let behind = tail.wrapped(way.opposite());
            (self.link(behind.cell) == Some(way)).then_some(behind)
        }) {
            tail = behind;
        }
        self.board.hatch(tail.cell);
        while let Some(way) = self.link(self.board.head()) {
            self.board.grow(way);
        }
        let is_loose =
            |&cell: &Cell| self.link(cell).is_some() && !self.board.is_solid(Cursor::at(cell));
        match Board::<R, W, H>::cells().find(is_loose) {
            Some(cell) => Err(ParseErrorKind::LooseBody.at(cell)),
            None => Ok(self.board),
        }
    }
}
