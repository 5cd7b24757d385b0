//! The board, and the order in which the screen is brought up to date.

use hal_adapters::display::ColourScreen;
use match3_engine::{Cell, Direction};

use super::canvas::{Canvas, HINTED, Ink, PICKED, SIDE, WHITE};
use super::pages::{NOTE_ROW, ROWS, SCORE_ROW};
use super::{Fine, Match3, Phase, Screen};
use crate::Draw;
use crate::tft::{Area, Progress, Tft};

type Table = super::Table<u8, 8, 8>;

/// Where the board and the pages start, below the header.
pub(super) const TOP: u8 = 40;

/// The parts of the header count as a ninth column, which is drawn last.
const HEADER: u8 = 8;
const BAR: u8 = 1;
const SCORE: u8 = 1 << SCORE_ROW;
const NOTE: u8 = 1 << NOTE_ROW;

/// What the screen has yet to be told.
///
/// An animation is a series of pictures. The next is begun only when the last is on the screen, and
/// shows the gems where they are by then, so a slow screen skips pictures and never falls behind.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Stale {
    progress: Progress,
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
    cells: [u8; 9],
    /// The cells that look different from the board at rest.
    moving: [u8; 8],
}

impl Stale {
    #[inline(always)]
    pub(super) const fn everything() -> Self {
        Self {
            progress: Progress::START,
            travel: 0,
            cursor: Cell::new(0, 0),
            picked: false,
            hinted: false,
            new_phase: true,
            resting: true,
            cells: [u8::MAX; 9],
            moving: [0; 8],
        }
    }

    pub(super) fn is_clean(&self) -> bool {
        self.cells.iter().all(|&rows| rows == 0)
    }

    pub(super) fn rest(&mut self) {
        self.resting = true;
    }

    #[inline(never)]
    pub(super) fn note_everything(&mut self) {
        (self.cells, self.progress) = ([u8::MAX; 9], Progress::START);
        (self.new_phase, self.resting) = (true, true);
    }

    #[inline(never)]
    pub(super) fn note_row(&mut self, row: u8) {
        self.note(Cell::new(0, row));
    }

    #[inline(never)]
    fn note(&mut self, cell: Cell) {
        self.cells[usize::from(cell.x % 8)] |= 1 << (cell.y % 8);
        self.progress = Progress::START;
    }

    pub(super) fn note_phase(&mut self, phase: Phase) {
        if phase == Phase::Renewed {
            self.note_everything();
        }
        self.cells[usize::from(HEADER)] |= match phase {
            Phase::Still => SCORE | BAR | NOTE,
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
        if self.screen == Screen::Board {
            follow(&mut self.stale, &self.table);
        }
        if core::mem::take(&mut self.stale.resting) {
            return;
        }
        for x in 0..HEADER + 1 {
            let (mut y, mut bit) = (0, 1);
            while self.stale.cells[usize::from(x)] != 0 {
                if self.stale.cells[usize::from(x)] & bit != 0 {
                    let mut progress = self.stale.progress;
                    let finished = tft.job(&mut progress, |tft| match x {
                        HEADER if bit == BAR => self.draw_bar(tft),
                        0..HEADER if self.screen == Screen::Board => {
                            draw_cell(tft, &self.table, Cell::new(x, y), self.stale.travel);
                        }
                        // Rows below `ROWS` are a page's, and the rest are the header's.
                        _ if x == if y < ROWS { 0 } else { HEADER } => self.draw_row(tft, y),
                        _ => {}
                    });
                    self.stale.progress = progress;
                    if !finished {
                        return;
                    }
                    self.stale.cells[usize::from(x)] ^= bit;
                }
                (y, bit) = (y + 1, bit << 1);
            }
        }
    }
}

/// Notes what the cursor, the hint and the animation have changed.
fn follow(stale: &mut Stale, table: &Table) {
    if (stale.cursor, stale.picked) != (table.cursor, table.picked) {
        stale.note(stale.cursor);
        stale.note(table.cursor);
        (stale.cursor, stale.picked) = (table.cursor, table.picked);
    }
    let hint_changed = core::mem::replace(&mut stale.hinted, table.has_hint()) != table.has_hint();
    let new_phase = core::mem::take(&mut stale.new_phase) || hint_changed;
    if new_phase || (stale.is_clean() && stale.travel != table.travel()) {
        stale.resting |= new_phase;
        (stale.travel, stale.progress) = (table.travel(), Progress::START);
        for x in 0..8 {
            stale.cells[x] |= stale.moving[x];
            if new_phase {
                let (moving, changed) = survey(table, x as u8);
                stale.moving[x] = moving;
                stale.cells[x] |= changed;
            }
        }
    }
}

/// The rows of column `x` that look different from the board at rest, and those with the rest that
/// may have changed as this phase began.
fn survey(table: &Table, x: u8) -> (u8, u8) {
    let (mut moving, mut bonuses) = (0, 0);
    for y in 0..8 {
        let cell = Cell::new(x, 7 - y);
        let moves = table.heading(cell).is_some()
            || table.hint(cell).is_some()
            || table.is_clearing(cell)
            || table.fall(cell) > 0;
        // A gem that has just become a bonus may stay where it is.
        let is_bonus = table.phase() == Phase::Falling
            && table
                .board()
                .get(cell)
                .is_some_and(|gem| gem.bonus.is_some());
        (moving, bonuses) = (
            moving << 1 | u8::from(moves),
            bonuses << 1 | u8::from(is_bonus),
        );
    }
    (moving, moving | bonuses)
}

/// The frame of the cursor or the hint, or else the cell's square of the board.
#[inline(never)]
fn border(table: &Table, cell: Cell) -> Ink {
    match cell == table.cursor {
        true if table.picked => PICKED,
        true => WHITE,
        false if table.hint(cell).is_some() => HINTED,
        false => (cell.x ^ cell.y) % 2,
    }
}

/// Only this has the canvas in its stack frame: AVR reaches past 64 bytes of one slowly.
#[inline(never)]
fn draw_cell<S: ColourScreen>(tft: &mut Tft<S>, table: &Table, cell: Cell, travel: Fine) {
    let mut canvas = Canvas::new(border(table, cell));
    send(tft, &mut canvas, table, cell, travel);
}

#[inline(never)]
fn send<S: ColourScreen>(
    tft: &mut Tft<S>,
    canvas: &mut Canvas,
    table: &Table,
    cell: Cell,
    travel: Fine,
) {
    let area = Area::new(cell.x * SIDE, TOP + cell.y * SIDE, SIDE, SIDE);
    tft.paint(area, move |row| {
        compose(canvas, table, cell, travel);
        Canvas::colours(canvas, row)
    });
}

fn compose(canvas: &mut Canvas, table: &Table, cell: Cell, travel: Fine) {
    canvas.light_inside_frame();
    // At most eight cells, so 120 pixels.
    let pixels = ((travel.min(2048) * u16::from(SIDE)) >> 8) as i8;
    if let Some(direction) = table.heading(cell) {
        let (dx, dy): (i8, i8) = match direction {
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
        };
        let other = Cell::new(
            cell.x.wrapping_add_signed(dx),
            cell.y.wrapping_add_signed(dy),
        );
        let rest = SIDE as i8 - pixels;
        put(canvas, table, other, dx * rest, dy * rest, 0);
        put(canvas, table, cell, dx * pixels, dy * pixels, 0);
    } else if table.is_clearing(cell) {
        put(canvas, table, cell, 0, 0, 1 + (pixels >> 2));
    } else {
        // This cell's own gem, and any from further down that is passing through it.
        let (mut source, mut below) = (cell, 0_i8);
        loop {
            let fall = table.fall(source);
            let dy = below - ((fall * SIDE) as i8 - pixels).max(0);
            if dy.abs() < SIDE as i8 {
                put(canvas, table, source, 0, dy, 0);
            }
            if fall == 0 || source.y == 7 || dy >= 0 {
                break;
            }
            (source.y, below) = (source.y + 1, below + SIDE as i8);
        }
    }
}

#[inline(never)]
fn put(canvas: &mut Canvas, table: &Table, cell: Cell, dx: i8, dy: i8, shrink: i8) {
    if let Some(gem) = table.board().get(cell) {
        canvas.gem(gem, dx, dy, shrink);
    }
}
