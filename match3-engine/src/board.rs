//! The grid of gems, and gravity.

use crate::gem::Code;
use crate::line::Line;
use crate::runs::Runs;
use crate::{Cell, Gem, GemSource, Round, Row};

/// The fewest columns and rows in which a run fits.
pub(crate) const MIN_SIDE: u8 = 3;

/// A grid of gems, of any size from 3×3 up to a capacity of `W`×`H`, which is at most 16×16.
///
/// A capacity that cannot work fails at compile time:
///
/// ```compile_fail
/// let board: match3_engine::Board<u8, 9, 9> = "123/231/312".parse().unwrap();
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board<R, const W: usize, const H: usize> {
    /// Cells beyond the width and the height are empty, so no scan needs to know the size.
    pub(crate) lines: [Line<R>; H],
    pub(crate) width: u8,
    pub(crate) height: u8,
}

/// A board of up to 8×8 cells.
pub type Board8x8 = Board<u8, 8, 8>;
/// A board of any size.
pub type Board16x16 = Board<u16, 16, 16>;

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Every board is built from this, so its checks refuse a bad capacity at compile time.
    pub(crate) const EMPTY: Self = {
        assert!(W >= 3 && H >= 3, "a board needs 3 columns and 3 rows");
        assert!(W <= R::WIDTH, "the board is wider than its row word");
        assert!(H <= 16, "a board has at most 16 rows");
        Self {
            lines: [Line::EMPTY; H],
            width: 0,
            height: 0,
        }
    };

    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether `cell` is on the board.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The gem in `cell`, or `None` if that is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Gem> {
        self.code(cell).gem()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<R, W, H> {
        let (width, height) = (self.width, self.height);
        let mut next = Cell::new(0, 0);
        core::iter::from_fn(move || {
            let cell = next;
            if cell.y >= height {
                return None;
            }
            next = cell.following(width);
            Some(cell)
        })
    }

    /// Whether three gems of one colour stand in line.
    pub fn has_run(&self) -> bool {
        let mut runs = Runs::NONE;
        runs.find(self)
    }

    /// Lets the gems fall, then clears runs and lets them fall until no run is left. Nothing is
    /// refilled, and bonuses are neither made nor fired. This is for puzzles; a
    /// [`Game`](crate::Game) settles its own board by the full rules.
    pub fn settle(&mut self) {
        let mut holes = self.lines.map(|line| !line.filled());
        let mut runs = Runs::NONE;
        loop {
            self.fall(&mut holes);
            for (line, holes) in self.used_lines().iter_mut().zip(holes) {
                line.erase(holes);
            }
            if !runs.find(self) {
                return;
            }
            let mut round = Round::<R, H>::NONE;
            runs.mark(self, &mut round);
            holes = round.tally();
        }
    }

    fn used_lines(&mut self) -> &mut [Line<R>] {
        &mut self.lines[..usize::from(self.height).min(H)]
    }

    #[inline(never)]
    pub(crate) fn code(&self, cell: Cell) -> Code {
        match self.lines.get(usize::from(cell.y)) {
            Some(line) => line.code(R::bit(cell.x)),
            None => Code::EMPTY,
        }
    }

    #[inline(never)]
    pub(crate) fn set(&mut self, cell: Cell, code: Code) {
        let bit = R::bit(cell.x);
        if let Some(line) = self.lines.get_mut(usize::from(cell.y)) {
            line.copy(&Line::of(code, bit), bit);
        }
    }

    #[inline(never)]
    pub(crate) fn exchange(&mut self, one: Cell, other: Cell) {
        let (first, second) = (self.code(one), self.code(other));
        self.set(one, second);
        self.set(other, first);
    }

    /// Fills each hole from the nearest gem above it, bottom row first, so that a gem moves once
    /// however far it falls. `holes` ends as the cells left open at the top, which hold stale gems.
    #[inline(never)]
    pub(crate) fn fall(&mut self, holes: &mut [R; H]) {
        let mut lines = self.used_lines();
        let mut holes = &mut holes[..lines.len()];
        while let (Some((line, lines_above)), Some((open, holes_above))) =
            (lines.split_last_mut(), holes.split_last_mut())
        {
            let mut wanted = *open;
            let mut above = lines_above.iter();
            let mut gaps = holes_above.iter_mut();
            while wanted.any() {
                let (Some(source), Some(gap)) = (above.next_back(), gaps.next_back()) else {
                    break;
                };
                let falling = wanted & !*gap;
                if falling.any() {
                    *gap |= falling;
                    wanted ^= falling;
                    line.copy(source, falling);
                }
            }
            *open = wanted;
            (lines, holes) = (lines_above, holes_above);
        }
    }

    /// Puts a new gem in each hole, in reading order.
    #[inline(never)]
    pub(crate) fn refill(&mut self, holes: &[R; H], colours: u8, source: &mut impl GemSource) {
        for (line, &holes) in self.lines.iter_mut().zip(holes) {
            let mut open = holes;
            // After a fall the holes are at the top: below a full row there are none.
            if !open.any() {
                return;
            }
            line.erase(open);
            while open.any() {
                let cell = open.first();
                open ^= cell;
                line.paint(source.next_gem(colours).within(colours), cell);
            }
        }
    }
}
