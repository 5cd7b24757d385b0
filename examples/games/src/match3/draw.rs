//! The board, and the order in which the screen is brought up to date.

use core::mem::{replace, take};

use hal_adapters::display::ColourScreen;
use match3_engine::Cell;

use super::canvas::{Canvas, HINTED, Ink, PICKED, SIDE, WHITE};
use super::pages::{NOTE_ROW, SCORE_ROW};
use super::{Match3, Phase, Screen};
use crate::Draw;
use crate::tft::{Area, Progress, Tft};

type Table = super::Table<u8, 8, 8>;

/// Where the board and the pages start, below the header.
pub(super) const TOP: u8 = 40;

/// The rows of text count as a ninth column, which is drawn last.
const TEXT: u8 = 8;
const SCORE: u8 = 1 << SCORE_ROW;
const HEADER: u8 = SCORE | 1 << NOTE_ROW;

/// What the screen has yet to be told.
///
/// An animation is a series of pictures. The next is begun only when the last is on the screen, and
/// shows the gems where they are by then, so a slow screen skips pictures and never falls behind.
#[derive(Debug)]
#[repr(C)]
pub(super) struct Stale {
    progress: Progress,
    /// How many pixels the gems have come in the picture being drawn.
    travel: u8,
    /// The cursor as it was last drawn.
    cursor: Cell,
    picked: bool,
    /// Whether `moving` is out of date.
    new_motion: bool,
    /// Whether this frame's time has gone on the rules.
    resting: bool,
    /// A byte for each column with a bit for each row.
    cells: [u8; 9],
    /// The cells that look different from the board at rest.
    moving: [u8; 8],
}

impl Stale {
    /// A page that has yet to be drawn.
    #[inline(always)]
    pub(super) const fn page() -> Self {
        Self {
            progress: Progress::START,
            travel: 0,
            cursor: Cell::new(0, 0),
            picked: false,
            new_motion: true,
            resting: true,
            cells: [0, 0, 0, 0, 0, 0, 0, 0, u8::MAX],
            moving: [0; 8],
        }
    }

    /// The first column with something to draw, which is past `TEXT` if there is none.
    #[inline(never)]
    fn first_column(&self) -> u8 {
        let mut x = 0;
        while self.cells.get(usize::from(x)) == Some(&0) {
            x += 1;
        }
        x
    }

    pub(super) fn is_clean(&self) -> bool {
        self.first_column() > TEXT
    }

    pub(super) fn rest(&mut self) {
        self.resting = true;
    }

    /// Notes all that `screen` shows.
    #[inline(never)]
    pub(super) fn note_screen(&mut self, screen: Screen) {
        let board = if screen == Screen::Board { u8::MAX } else { 0 };
        let [columns @ .., text] = &mut self.cells;
        columns.fill(board);
        (*text, self.progress) = (HEADER | !board, Progress::START);
        self.note_motion();
    }

    #[inline(never)]
    pub(super) fn note_row(&mut self, row: u8) {
        self.note(Cell::new(TEXT, row));
    }

    #[inline(never)]
    fn note(&mut self, cell: Cell) {
        self.progress = Progress::START;
        if let Some(rows) = self.cells.get_mut(usize::from(cell.x)) {
            *rows |= 1 << (cell.y % 8);
        }
    }

    /// Notes that other gems may move now. Finding them takes the place of this frame's drawing.
    #[inline(never)]
    pub(super) fn note_motion(&mut self) {
        (self.new_motion, self.resting) = (true, true);
    }

    #[inline(never)]
    pub(super) fn note_phase(&mut self, phase: Phase) {
        match phase {
            // Nothing is drawn until the board is whole again.
            Phase::Renewing => self.note_screen(Screen::Board),
            Phase::Still => self.cells[usize::from(TEXT)] = HEADER,
            Phase::Clearing => self.cells[usize::from(TEXT)] |= SCORE,
            _ => {}
        }
        self.note_motion();
    }

    /// Notes what the cursor, the hint and the animation have changed.
    fn follow(&mut self, table: &Table) {
        let cursor = replace(&mut self.cursor, table.cursor);
        if replace(&mut self.picked, table.picked) != table.picked || cursor != table.cursor {
            self.note(cursor);
            self.note(table.cursor);
        }
        // Gems move less than eight cells.
        let travel = ((table.travel() * u16::from(SIDE)) >> 8) as u8;
        if self.new_motion || (self.travel != travel && self.is_clean()) {
            (self.travel, self.progress) = (travel, Progress::START);
            let new_motion = take(&mut self.new_motion);
            for x in 0..8 {
                let mut changed = self.moving[x];
                if new_motion {
                    let (moving, bonuses) = survey(table, x as u8);
                    self.moving[x] = moving;
                    changed |= moving | bonuses;
                }
                self.cells[x] |= changed;
            }
        }
    }
}

impl<S: ColourScreen> Draw<Tft<S>> for Match3 {
    #[inline(never)]
    fn draw(&mut self, tft: &mut Tft<S>) {
        tft.begin_frame();
        if self.screen == Screen::Board {
            self.stale.follow(&self.table);
        }
        if take(&mut self.stale.resting) {
            return;
        }
        loop {
            let x = self.stale.first_column();
            let Some(&rows) = self.stale.cells.get(usize::from(x)) else {
                return;
            };
            let (mut y, mut bit) = (0, 1);
            while rows & bit == 0 {
                (y, bit) = (y + 1, bit << 1);
            }
            tft.begin_job(self.stale.progress);
            match x {
                TEXT => self.draw_row(tft, y),
                _ => self.draw_cell(tft, Cell::new(x, y)),
            }
            if !tft.end_job(&mut self.stale.progress) {
                return;
            }
            self.stale.cells[usize::from(x)] = rows ^ bit;
        }
    }
}

/// The rows of column `x` that look different from the board at rest, and those where a gem that has
/// just become a bonus may have stayed.
#[inline(always)]
fn survey(table: &Table, x: u8) -> (u8, u8) {
    let (mut moving, mut bonuses) = (0, 0);
    let (mut cell, mut bit) = (Cell::new(x, 0), 1_u8);
    while bit != 0 {
        if table.partner(cell) != cell || table.is_clearing(cell) || table.fall(cell) > 0 {
            moving |= bit;
        }
        let gem = || table.board().get(cell);
        if table.phase() == Phase::Falling && gem().is_some_and(|gem| gem.bonus.is_some()) {
            bonuses |= bit;
        }
        (cell.y, bit) = (cell.y + 1, bit << 1);
    }
    (moving, bonuses)
}

impl Match3 {
    /// The frame of the cursor or the hint, or else the cell's square of the board.
    #[inline(always)]
    fn border(&self, cell: Cell) -> Ink {
        match cell == self.table.cursor {
            true if self.table.picked => PICKED,
            true => WHITE,
            false if self.table.is_hinted(cell) => HINTED,
            false => (cell.x ^ cell.y) % 2,
        }
    }

    /// Only this has the canvas in its stack frame: AVR reaches past 64 bytes of one slowly.
    #[inline(never)]
    fn draw_cell<S: ColourScreen>(&self, tft: &mut Tft<S>, cell: Cell) {
        let mut canvas = Canvas::new(self.border(cell));
        self.send(tft, &mut canvas, cell);
    }

    #[inline(never)]
    fn send<S: ColourScreen>(&self, tft: &mut Tft<S>, canvas: &mut Canvas, cell: Cell) {
        let area = Area::new(cell.x * SIDE, TOP + cell.y * SIDE, SIDE, SIDE);
        tft.paint(area, move |row| {
            self.compose(canvas, cell);
            Canvas::colours(canvas, row)
        });
    }

    /// Draws each gem that may be in `cell`: any that is changing places with its own, then its own,
    /// then any from further down that is falling through it.
    #[inline(always)]
    fn compose(&self, canvas: &mut Canvas, cell: Cell) {
        canvas.light_inside_frame();
        let partner = self.table.partner(cell);
        if partner != cell {
            self.put(canvas, cell, partner);
        }
        let mut home = cell;
        while home.y < 8 && self.put(canvas, cell, home) < 0 && self.table.phase() == Phase::Falling
        {
            home.y += 1;
        }
    }

    /// Draws as much of the gem at `home` as lies in `cell`, and says how far below the middle it is.
    #[inline(never)]
    fn put(&self, canvas: &mut Canvas, cell: Cell, home: Cell) -> i8 {
        let (table, travel) = (&self.table, self.stale.travel as i8);
        let goal = table.partner(home);
        let dx = self.offset(cell.x, home.x, goal.x);
        let dy =
            self.offset(cell.y, home.y, goal.y) - ((table.fall(home) * SIDE) as i8 - travel).max(0);
        let shrink = if table.is_clearing(home) {
            1 + (travel >> 2)
        } else {
            0
        };
        if (1 - SIDE as i8..SIDE as i8).contains(&dy)
            && let Some(gem) = table.board().get(home)
        {
            canvas.gem(gem, dx, dy, shrink);
        }
        dy
    }

    /// Along one axis, how many pixels from `cell` a gem is on its way from `home` to `goal`.
    #[inline(never)]
    fn offset(&self, cell: u8, home: u8, goal: u8) -> i8 {
        let (cell, home, goal) = (cell as i8, home as i8, goal as i8);
        (home - cell) * SIDE as i8 + (goal - home) * self.stale.travel as i8
    }
}
