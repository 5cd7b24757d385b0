//! The board, and the order in which the screen is brought up to date.

use hal_adapters::display::{Colour, ColourScreen};
use match3_engine::{Cell, Direction, Swap};

use super::assets::{AMBER, MINT, NIGHT, SLATE, SQUARE};
use super::canvas::{Canvas, SIDE};
use super::pages::{BAR, NOTE, SCORE};
use super::{Fine, Match3, Phase, Screen};
use crate::Draw;
use crate::tft::{Area, Progress, Tft};

type Table = super::Table<u8, 8, 8>;

/// Where the board and the pages start, below the header.
pub(super) const TOP: u8 = 40;

/// What the screen has yet to be told.
///
/// An animation is a series of pictures. The next is begun only when the last is on the screen, and
/// shows the gems where they are by then, so a slow screen skips pictures and never falls behind.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Stale {
    progress: Progress,
    /// The parts of the header.
    parts: u8,
    /// How far the gems have come in the picture being drawn.
    travel: Fine,
    /// The cursor as it was last drawn.
    cursor: Cell,
    picked: bool,
    /// Whether the hint has been drawn.
    hinted: bool,
    new_phase: bool,
    /// Whether this frame's time has gone on the rules.
    resting: bool,
    /// A byte for each column with a bit for each row. A page uses the first for its rows.
    cells: [u8; 8],
    /// The cells that look different from the board at rest.
    moving: [u8; 8],
}

impl Stale {
    #[inline(always)]
    pub(super) const fn everything() -> Self {
        Self {
            progress: Progress::START,
            parts: SCORE | BAR | NOTE,
            travel: 0,
            cursor: Cell::new(0, 0),
            picked: false,
            hinted: false,
            new_phase: true,
            resting: true,
            cells: [u8::MAX; 8],
            moving: [0; 8],
        }
    }

    pub(super) fn is_clean(&self) -> bool {
        self.parts == 0 && self.cells == [0; 8]
    }

    pub(super) fn rest(&mut self) {
        self.resting = true;
    }

    pub(super) fn note_rows(&mut self, rows: u8) {
        self.cells[0] |= rows;
        self.progress = Progress::START;
    }

    #[inline(never)]
    fn note(&mut self, cell: Cell) {
        self.cells[usize::from(cell.x % 8)] |= 1 << (cell.y % 8);
        self.progress = Progress::START;
    }

    #[inline(never)]
    pub(super) fn note_phase(&mut self, phase: Phase) {
        if phase == Phase::Renewed {
            self.cells = [u8::MAX; 8];
        }
        self.parts |= match phase {
            Phase::Still | Phase::Renewed => SCORE | BAR | NOTE,
            Phase::Clearing => SCORE,
            _ => 0,
        };
        self.new_phase = true;
    }
}

impl<S: ColourScreen> Draw<Tft<S>> for Match3 {
    #[inline(never)]
    fn draw(&mut self, tft: &mut Tft<S>) {
        tft.begin_frame();
        if let (Some(table), Screen::Board) = (&self.table, self.screen) {
            follow(&mut self.stale, table);
        }
        if core::mem::take(&mut self.stale.resting) {
            return;
        }
        loop {
            let column = self.stale.cells.iter().position(|&rows| rows != 0);
            let pending = match column {
                Some(x) => self.stale.cells[x % 8],
                None => self.stale.parts,
            };
            if pending == 0 {
                return;
            }
            let bit = pending & pending.wrapping_neg();
            let y = bit.trailing_zeros() as u8;
            let mut progress = self.stale.progress;
            let finished = tft.job(&mut progress, |tft| match (column, &self.table) {
                (None, _) => self.draw_header(tft, bit),
                (Some(x), Some(table)) if self.screen == Screen::Board => {
                    draw_cell(tft, table, Cell::new(x as u8, y), self.stale.travel);
                }
                (Some(0), _) => self.draw_row(tft, y),
                _ => {}
            });
            self.stale.progress = progress;
            match column {
                _ if !finished => return,
                Some(x) => self.stale.cells[x % 8] ^= bit,
                None => self.stale.parts ^= bit,
            }
        }
    }
}

/// Notes what the cursor, the hint and the animation have changed.
#[inline(never)]
fn follow(stale: &mut Stale, table: &Table) {
    if (stale.cursor, stale.picked) != (table.cursor, table.picked) {
        stale.note(stale.cursor);
        stale.note(table.cursor);
        (stale.cursor, stale.picked) = (table.cursor, table.picked);
    }
    let hint_changed = core::mem::replace(&mut stale.hinted, table.has_hint()) != table.has_hint();
    let new_phase = core::mem::take(&mut stale.new_phase) || hint_changed;
    if new_phase || (stale.cells == [0; 8] && stale.travel != table.travel()) {
        stale.resting |= new_phase;
        (stale.travel, stale.progress) = (table.travel(), Progress::START);
        for (x, (cells, moving)) in (0..).zip(stale.cells.iter_mut().zip(&mut stale.moving)) {
            *cells |= *moving;
            if new_phase {
                *moving = table.restless_rows(x) as u8;
                *cells |= *moving;
            }
        }
    }
}

#[inline(never)]
fn draw_cell<S: ColourScreen>(tft: &mut Tft<S>, table: &Table, cell: Cell, travel: Fine) {
    let canvas = &mut Canvas::new();
    tft.paint(
        Area::new(cell.x * SIDE, TOP + cell.y * SIDE, SIDE, SIDE),
        move |row| {
            compose(canvas, table, cell, travel);
            Canvas::colours(canvas, row)
        },
    );
}

#[inline(never)]
fn compose(canvas: &mut Canvas, table: &Table, cell: Cell, travel: Fine) {
    let board = table.board();
    let has_cursor = cell == table.cursor;
    canvas.prime(match (cell.x ^ cell.y) % 2 {
        _ if has_cursor && table.picked => SLATE,
        0 => SQUARE,
        _ => NIGHT,
    });
    // At most eight cells, so 120 pixels.
    let pixels = ((travel.min(2048) * u16::from(SIDE)) >> 8) as i8;
    if let Some(direction) = table.heading(cell) {
        let other = board.neighbour(Swap::new(cell, direction));
        let mut place = |cell: Option<Cell>, along: i8| {
            let (dx, dy) = match direction {
                Direction::Up => (0, -along),
                Direction::Down => (0, along),
                Direction::Left => (-along, 0),
                Direction::Right => (along, 0),
            };
            canvas.gem(cell.and_then(|cell| board.get(cell)), dx, dy, 0);
        };
        place(other, SIDE as i8 - pixels);
        place(Some(cell), pixels);
    } else if table.is_clearing(cell) {
        canvas.gem(board.get(cell), 0, 0, 1 + pixels / 4);
    } else {
        // This cell's own gem, and any from further down that is passing through it.
        let (mut source, mut below) = (cell, 0_i8);
        loop {
            let fall = table.fall(source);
            let dy = below - ((fall * SIDE) as i8 - pixels).max(0);
            if dy.abs() < SIDE as i8 {
                canvas.gem(board.get(source), 0, dy, 0);
            }
            if fall == 0 || source.y == 7 || dy >= 0 {
                break;
            }
            (source.y, below) = (source.y + 1, below + SIDE as i8);
        }
    }
    if has_cursor {
        canvas.frame(if table.picked { AMBER } else { Colour::WHITE });
    } else if table.hint(cell).is_some() {
        canvas.frame(MINT);
    }
}
