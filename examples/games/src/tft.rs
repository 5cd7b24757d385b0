//! The colour screen that the TFT games share, and drawing on it a little each frame.

use hal_adapters::display::{Colour, ColourScreen, Label, Pen, Rect, Size, font};

/// What every TFT game lays itself out for. It is doubled on the 240×320 ILI9341, and has a
/// margin of four pixels on each side of the 128×160 ST7735.
pub const SIZE: Size = Size::new(120, 160);

/// The time that drawing takes, in units of one filled pixel. A pixel of text or of a picture
/// counts twice, since it has to be worked out first.
pub type Work = u16;

/// What starting any area costs: eleven bytes of commands, and the arithmetic before them.
const AREA_WORK: Work = 32;
/// What each row of a label costs besides its pixels.
const LINE_WORK: u8 = 8;
/// Enough for the dearest row, so that no budget is too small to finish.
const LEAST_BUDGET: Work = AREA_WORK + 2 * SIZE.width + LINE_WORK as Work;

/// A colour screen of [`SIZE`], and how fast it is.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Tft<S> {
    /// How much drawing fits in a frame.
    budget: Work,
    left: Work,
    /// How far the job in hand has come, and how many of its operations this run has met.
    progress: Progress,
    met: u8,
    /// The screen.
    pub screen: S,
}

/// How far a [job](Tft::job) has come. Start it afresh if what the job draws has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The operations that are finished, and the rows of the next that are drawn.
    operations: u8,
    rows: u8,
}

impl Progress {
    /// Nothing is drawn yet.
    pub const START: Self = Self {
        operations: 0,
        rows: 0,
    };
}

/// A rectangle within [`SIZE`]. Bytes make for half the code of a [`Rect`] on AVR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Area {
    pub x: u8,
    pub y: u8,
    pub width: u8,
    pub height: u8,
}

impl Area {
    /// The whole screen.
    pub const ALL: Self = Self::new(0, 0, SIZE.width as u8, SIZE.height as u8);

    /// The area whose top left pixel is in column `x` of row `y`.
    pub const fn new(x: u8, y: u8, width: u8, height: u8) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }
}

/// Three quarters of each of red, green and blue.
#[inline(never)]
pub(crate) const fn darker(colour: Colour) -> Colour {
    // The mask drops the bits that would cross from red to green, or from green to blue.
    let bits = colour.to_rgb565();
    Colour::from_rgb565(bits - (bits >> 2 & 0x39E7))
}

impl<S: ColourScreen> Tft<S> {
    /// A screen that is fast enough for any frame's drawing.
    #[inline(always)]
    pub const fn new(screen: S) -> Self {
        Self::with_budget(screen, Work::MAX)
    }

    /// A screen that can take `budget` in a frame.
    #[inline(always)]
    pub const fn with_budget(screen: S, budget: Work) -> Self {
        let budget = if budget < LEAST_BUDGET {
            LEAST_BUDGET
        } else {
            budget
        };
        Self {
            budget,
            left: budget,
            progress: Progress::START,
            met: 0,
            screen,
        }
    }

    /// Renews the budget. Call it at the start of `draw`.
    pub fn begin_frame(&mut self) {
        self.left = self.budget;
    }

    /// Runs `draw`, which calls this type's drawing methods up to 255 times, and says whether it
    /// got to the end. If the frame's budget ran out or the screen failed, run the same job in the
    /// next frame: it passes over what is done, and goes on from the very row where it stopped.
    #[inline(always)]
    pub fn job(&mut self, progress: &mut Progress, draw: impl FnOnce(&mut Self)) -> bool {
        self.begin_job(*progress);
        draw(self);
        self.end_job(progress)
    }

    /// The two ends of [`job`](Self::job), for a caller that cannot lend its progress throughout.
    pub(crate) fn begin_job(&mut self, progress: Progress) {
        (self.progress, self.met) = (progress, 0);
    }

    pub(crate) fn end_job(&self, progress: &mut Progress) -> bool {
        let finished = self.progress.operations == self.met;
        *progress = if finished {
            Progress::START
        } else {
            self.progress
        };
        finished
    }

    /// The rows of `area` that are due and fit in the budget, if each costs its width and `extra`.
    #[inline(never)]
    fn claim(&mut self, area: &Area, extra: u8) -> Rect {
        let (first, each) = (self.progress.rows, Work::from(area.width + extra));
        let (mut row, mut cost) = (first, AREA_WORK + each);
        // Earlier operations are done, and later ones wait.
        if self.met == self.progress.operations {
            while row < area.height && cost <= self.left {
                self.left -= cost;
                (row, cost) = (row + 1, each);
            }
            self.progress.rows = row;
            if row >= area.height {
                (self.progress.operations, self.progress.rows) = (self.met + 1, 0);
            }
        }
        self.met += 1;
        let (y, height) = (area.y.wrapping_add(first), row - first);
        Rect::new(area.x.into(), y.into(), area.width.into(), height.into())
    }

    /// After a failure nobody knows what was drawn, so the job starts again.
    fn check(&mut self, result: Result<(), S::Error>) {
        if result.is_err() {
            self.progress = Progress::START;
        }
    }

    /// Makes an area one colour.
    #[inline(never)]
    pub fn fill(&mut self, area: Area, colour: Colour) {
        let band = self.claim(&area, 0);
        if band.height > 0 {
            let result = self.screen.fill(band, colour);
            self.check(result);
        }
    }

    /// Draws a picture. `from_row` gives its colours in reading order, from that row on.
    pub fn paint<I>(&mut self, area: Area, from_row: impl FnOnce(u8) -> I)
    where
        I: Iterator<Item = Colour> + Clone,
    {
        let band = self.claim(&area, area.width);
        if band.height > 0 {
            let colours = from_row(band.y as u8 - area.y);
            let result = self.screen.paint(band, colours);
            self.check(result);
        }
    }

    /// Fills an area with the pen's paper and writes as much of `text` as fits in the middle.
    #[inline(never)]
    pub fn label(&mut self, area: Area, text: &[u8], pen: &Pen) {
        let (across, down) = (pen.scale().width as u8, pen.scale().height as u8);
        // The characters that fit, and their width with no gap after the last.
        let (mut count, mut wide, mut next) = (0, 0, font::WIDTH * across);
        while count < text.len() && next <= area.width {
            (count, wide, next) = (count + 1, next, next + font::ADVANCE * across);
        }
        let band = self.claim(&area, wide + LINE_WORK);
        if band.height > 0 {
            let left = (area.width - wide) / 2;
            let top = area.y + (area.height - font::HEIGHT * down) / 2;
            let top = top.wrapping_sub(band.y as u8) as i8;
            let label = Label::new(text.get(..count).unwrap_or(text), *pen);
            let label = label.with_margins(left.into(), top.into());
            let result = self.screen.draw_label(band, &label);
            self.check(result);
        }
    }
}
