//! What the screen has yet to be told.

use hal_adapters::Millis;
use threes_engine::{Board, Cell, Direction, Slide};

use crate::tft::Progress;

/// A bit for each cell in reading order, or on a page for each row.
pub(super) type Cells = u16;
/// A bit for each part outside the board, in the order of drawing.
pub(super) type Parts = u8;

pub(super) const BACKGROUND: Parts = 1;
/// One bit for each tile that the preview can show.
const NEXT: Parts = 2 | 4 | 8;
pub(super) const TOTAL: Parts = 16;
pub(super) const MESSAGE: Parts = 32;
pub(super) const BEST: Parts = 64;
/// The parts that a push changes.
pub(super) const TURN: Parts = NEXT | TOTAL | MESSAGE;

/// A tile slides a pixel in 4 ms, and starts a little way on so that the push shows at once.
const HEAD_START: u8 = 6;
const SLIDE_TIME: Millis = 88;

pub(super) const fn cell_at(index: u8) -> Cell {
    Cell::new(index % 4, index / 4)
}

pub(super) const fn bit(cell: Cell) -> Cells {
    1 << ((cell.y * 4 + cell.x) & 15)
}

pub(super) fn differing(old: &Board, new: &Board) -> Cells {
    (0..16).map(cell_at).fold(0, |cells, cell| {
        cells
            | if old.get(cell) == new.get(cell) {
                0
            } else {
                bit(cell)
            }
    })
}

/// `trailing_zeros` takes five times the flash on AVR.
#[inline(never)]
fn first(mut cells: Cells) -> Option<u8> {
    for index in 0..16 {
        if cells & 1 != 0 {
            return Some(index);
        }
        cells >>= 1;
    }
    None
}

/// The next thing to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Job {
    /// The tile that set off from this cell, on its way.
    Sliding(u8),
    /// A cell of the board, or a row of a page.
    Cell(u8),
    Part(Parts),
}

#[derive(Debug)]
#[repr(C)]
pub(super) struct Stale {
    pub(super) progress: Progress,
    cells: Cells,
    parts: Parts,
    /// The cells whose tiles are sliding, and those not yet drawn in this picture of the slide.
    pub(super) movers: Cells,
    waiting: Cells,
    /// How far they have come in this picture, and how far in the last.
    pub(super) offset: u8,
    pub(super) last_offset: u8,
    pub(super) direction: Direction,
    pub(super) before: Board,
}

impl Stale {
    #[inline(always)]
    pub(super) const fn everything() -> Self {
        Self {
            progress: Progress::START,
            cells: Cells::MAX,
            parts: BACKGROUND | TURN | BEST,
            movers: 0,
            waiting: 0,
            offset: 0,
            last_offset: 0,
            direction: Direction::Up,
            before: Board::new(),
        }
    }

    pub(super) const fn is_clean(&self) -> bool {
        self.cells == 0 && self.parts == 0
    }

    #[inline(never)]
    pub(super) fn mark(&mut self, cells: Cells, parts: Parts) {
        self.cells |= cells;
        self.parts |= parts;
        self.progress = Progress::START;
    }

    /// Ends any slide. The cells that it crossed are marked already.
    pub(super) fn settle(&mut self) {
        (self.movers, self.waiting, self.progress) = (0, 0, Progress::START);
    }

    /// Starts to show a push. If the board is still behind, the tiles jump instead.
    /// Says whether any merged.
    pub(super) fn slide(&mut self, slide: &Slide) -> bool {
        let (behind, mut merged) = (self.cells != 0, false);
        self.settle();
        for step in slide.moves() {
            merged |= step.merged.is_some();
            self.movers |= bit(step.from);
            self.cells |= bit(step.from) | bit(step.to);
        }
        if behind {
            self.settle();
        }
        (self.before, self.direction) = (*slide.before(), slide.direction());
        self.offset = 0;
        merged
    }

    /// Takes the slide's next picture from the time since the push, so a slow screen skips some.
    pub(super) fn begin_frame(&mut self, time: Millis) {
        if self.waiting == 0 && self.movers != 0 {
            if time >= SLIDE_TIME {
                self.movers = 0;
            }
            (self.waiting, self.last_offset) = (self.movers, self.offset);
            self.offset = HEAD_START + time as u8 / 4;
        }
    }

    pub(super) fn next_job(&self) -> Option<Job> {
        if self.parts & BACKGROUND != 0 {
            Some(Job::Part(BACKGROUND))
        } else if self.movers != 0 {
            first(self.waiting).map(Job::Sliding)
        } else if self.cells != 0 {
            first(self.cells).map(Job::Cell)
        } else {
            (self.parts != 0).then_some(Job::Part(self.parts & self.parts.wrapping_neg()))
        }
    }

    /// Crosses off the job that [`next_job`](Self::next_job) gave, which is a lowest bit.
    pub(super) fn finish(&mut self, job: Job) {
        match job {
            Job::Sliding(_) => self.waiting &= self.waiting.wrapping_sub(1),
            Job::Cell(_) => self.cells &= self.cells.wrapping_sub(1),
            Job::Part(part) => self.parts &= !part,
        }
    }
}
