//! What the screen shows, so that only the pieces that differ are drawn.

use core::ops::Range;

use hal_adapters::Millis;
use threes_engine::{Cell, Direction, Slide};

use crate::tft::Progress;

/// A piece of the screen. They are drawn in this order.
pub(super) type Piece = u8;

pub(super) const BACKGROUND: Piece = 0;
/// The cells in reading order, or on a page its rows.
pub(super) const CELLS: Range<Piece> = 1..17;
/// One piece for each tile that the preview can show.
pub(super) const NEXT: Piece = 17;
pub(super) const TOTAL: Piece = 20;
pub(super) const MESSAGE: Piece = 21;
pub(super) const BEST: Piece = 22;
pub(super) const END: Piece = 23;

/// How a piece looks. A cell is [`CELL`] with a rank and these flags, and all else is [`DRAWN`].
pub(super) type Look = u8;

/// No piece is meant to look like this, so it is drawn again.
pub(super) const SPOILT: Look = 0;
pub(super) const DRAWN: Look = 1;
pub(super) const RANK: Look = 0x0F;
pub(super) const CELL: Look = 0x10;
pub(super) const DIMMED: Look = 0x20;
/// The cell's tile is sliding out of it.
pub(super) const LEAVING: Look = 0x40;
/// Another tile is sliding into it.
pub(super) const ENTERED: Look = 0x80;

/// A tile slides a pixel in 4 ms, and starts a little way on so that the push shows at once.
const HEAD_START: u8 = 6;
const SLIDE_TIME: Millis = 88;

#[derive(Debug)]
#[repr(C)]
pub(super) struct Stale {
    /// The first piece that may be out of date, and how much of it is drawn.
    pub(super) piece: Piece,
    pub(super) progress: Progress,
    /// While tiles slide, only they are drawn, picture after picture.
    pub(super) sliding: bool,
    /// How far they have come in this picture, and how much of that since the last.
    pub(super) offset: u8,
    pub(super) step: u8,
    pub(super) direction: Direction,
    pub(super) shown: [Look; END as usize],
}

impl Stale {
    #[inline(always)]
    pub(super) const fn everything() -> Self {
        Self {
            piece: BACKGROUND,
            progress: Progress::START,
            sliding: false,
            offset: 0,
            step: 0,
            direction: Direction::Up,
            shown: [SPOILT; _],
        }
    }

    pub(super) const fn is_clean(&self) -> bool {
        self.piece == END && !self.sliding
    }

    /// Has `pieces` drawn again, and every cell compared with the board.
    #[inline(never)]
    pub(super) fn mark(&mut self, pieces: Range<Piece>) {
        (self.piece, self.progress) = (BACKGROUND, Progress::START);
        if let Some(looks) = self.shown.get_mut(pieces.start.into()..pieces.end.into()) {
            looks.fill(SPOILT);
        }
    }

    #[inline(never)]
    pub(super) fn mark_one(&mut self, piece: Piece) {
        self.mark(piece..piece + 1);
    }

    /// Starts to show a push. If the board is still behind, the tiles jump instead.
    /// Says whether any merged.
    pub(super) fn slide(&mut self, slide: &Slide) -> bool {
        self.sliding = !self.sliding && self.piece >= CELLS.end;
        (self.direction, self.offset, self.step) = (slide.direction(), HEAD_START, HEAD_START);
        let mut merged = false;
        for step in slide.moves() {
            merged |= step.merged.is_some();
            self.flag(step.from, LEAVING);
            self.flag(step.to, ENTERED);
        }
        merged
    }

    fn flag(&mut self, cell: Cell, flag: Look) {
        self.shown[usize::from(CELLS.start + (cell.y * 4 + cell.x) % 16)] |= flag;
    }

    /// Takes the slide's next picture from the time since the push, so a slow screen skips some.
    pub(super) fn begin_frame(&mut self, time: Millis) {
        if self.sliding && self.piece == END {
            let offset = HEAD_START + time as u8 / 4;
            (self.offset, self.step) = (offset, offset.wrapping_sub(self.offset));
            (self.piece, self.sliding) = (BACKGROUND, time < SLIDE_TIME);
        }
    }
}
