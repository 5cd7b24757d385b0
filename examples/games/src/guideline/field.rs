//! What each square of the field shows. The engine keeps one bit a cell, so colours are kept here.

use tetromino_bits::{Cell, Cleared, Game10x20, Piece, Placement};

use super::{Guideline, Screen};

/// The width of the picture.
pub const COLUMNS: u8 = 10;
/// The rows above the field that are shown too, so that a new piece is seen at once.
pub const SPAWN_ROWS: u8 = 2;
/// The height of the picture, with the spawn rows.
pub const ROWS: u8 = 20 + SPAWN_ROWS;

/// The row of the engine's board at the top of the picture.
const TOP: u8 = <Game10x20>::FIRST_VISIBLE_ROW - SPAWN_ROWS;

/// What one square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Nothing.
    Empty,
    /// Part of the falling piece, or of one in the stack.
    Block(Piece),
    /// Where the falling piece would land.
    Ghost(Piece),
    /// Part of a row that is about to go.
    Flash,
}

/// The piece that each cell of the stack came from.
#[derive(Debug)]
pub(super) struct Colours {
    rows: [[Option<Piece>; COLUMNS as usize]; (TOP + ROWS) as usize],
    /// Rows that the engine has removed, and that are still shown.
    flashing: Option<Cleared>,
}

impl Colours {
    pub(super) const EMPTY: Self = Self {
        rows: [[None; _]; _],
        flashing: None,
    };

    pub(super) fn lock(&mut self, placement: Placement, cleared: Cleared) {
        for Cell { x, y } in placement.cells() {
            self.rows[usize::from(y)][usize::from(x)] = Some(placement.piece());
        }
        self.flashing = Some(cleared).filter(|cleared| !cleared.is_empty());
    }

    /// Removes the flashing rows, and lets those above fall.
    pub(super) fn settle(&mut self) {
        let Some(cleared) = self.flashing.take() else {
            return;
        };
        for y in (0..TOP + ROWS).rev() {
            let row = core::mem::take(&mut self.rows[usize::from(y)]);
            if let Some(y) = cleared.destination(y) {
                self.rows[usize::from(y)] = row;
            }
        }
    }
}

impl Guideline {
    /// The picture of the field, top row first.
    pub fn field(&self) -> [[Square; COLUMNS as usize]; ROWS as usize] {
        let mut picture = [[Square::Empty; _]; _];
        if matches!(self.screen, Screen::Title | Screen::Paused) {
            return picture;
        }
        let round = self
            .round
            .as_ref()
            .filter(|_| self.screen == Screen::Playing);
        let (piece, ghost) = (
            round.and_then(Game10x20::falling),
            round.and_then(Game10x20::ghost),
        );
        for (y, row) in (TOP..).zip(&mut picture) {
            let flashes = self.colours.flashing.is_some_and(|rows| rows.contains(y));
            for ((x, square), stack) in (0..).zip(row).zip(self.colours.rows[usize::from(y)]) {
                let here = |place: Option<Placement>| {
                    place
                        .filter(|place| place.row(y) >> x & 1 != 0)
                        .map(Placement::piece)
                };
                *square = match (stack.or(here(piece)), here(ghost)) {
                    _ if flashes => Square::Flash,
                    (Some(piece), _) => Square::Block(piece),
                    (None, Some(piece)) => Square::Ghost(piece),
                    (None, None) => Square::Empty,
                };
            }
        }
        picture
    }
}
