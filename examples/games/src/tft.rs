//! The colour screen that the TFT games share, and drawing on it a little each frame.

use hal_adapters::display::{Colour, ColourScreen, Pen, Point, Rect, Size, font};

/// What every TFT game lays itself out for. It is doubled on the 240×320 ILI9341, and has a
/// margin of four pixels on each side of the 128×160 ST7735.
pub const SIZE: Size = Size::new(120, 160);

/// The time that drawing takes, in units of one filled pixel.
pub type Work = u16;

/// What starting any area costs: eleven bytes of commands, and the arithmetic before them.
const AREA_WORK: Work = 32;
/// What a pixel of text or of a picture costs, since it has to be worked out first.
const DETAIL_WORK: Work = 2;

/// A colour screen of [`SIZE`], and how fast it is.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Tft<S> {
    /// How much drawing fits in a frame.
    budget: Work,
    left: Work,
    /// The operations of the job in hand that are still to be passed over, and those met so far.
    skip: u8,
    met: u8,
    /// The rows or characters that the next operation has already drawn.
    part: u8,
    stopped: bool,
    /// The screen.
    pub screen: S,
}

/// How far a [job](Tft::job) has come. Start it afresh if what the job draws has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    operations: u8,
    part: u8,
}

impl Progress {
    /// Nothing is drawn yet.
    pub const START: Self = Self {
        operations: 0,
        part: 0,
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

impl<S: ColourScreen> Tft<S> {
    /// A screen that is fast enough for any frame's drawing.
    #[inline(always)]
    pub const fn new(screen: S) -> Self {
        Self::with_budget(screen, Work::MAX)
    }

    /// A screen that can take `budget` in a frame.
    #[inline(always)]
    pub const fn with_budget(screen: S, budget: Work) -> Self {
        Self {
            budget,
            left: budget,
            skip: 0,
            met: 0,
            part: 0,
            stopped: false,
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
        (self.skip, self.met, self.part) = (progress.operations, 0, progress.part);
        self.stopped = false;
        draw(self);
        *progress = if self.stopped {
            Progress {
                operations: self.met,
                part: self.part,
            }
        } else {
            Progress::START
        };
        !self.stopped
    }

    /// Of an operation's `count` parts that cost `each`, the first that is due and how many fit.
    #[inline(never)]
    fn claim(&mut self, count: u8, each: Work) -> (u8, u8) {
        if self.stopped {
            return (0, 0);
        }
        if self.skip > 0 {
            self.skip -= 1;
            self.met += 1;
            return (0, 0);
        }
        let first = self.part;
        // A frame's first part is always granted, so that no budget is too small to finish.
        let mut fresh = self.left == self.budget;
        if first < count && each > 0 {
            self.left = self.left.saturating_sub(AREA_WORK);
            while self.part < count && (fresh || self.left >= each) {
                self.left = self.left.saturating_sub(each);
                (self.part, fresh) = (self.part + 1, false);
            }
            self.stopped = self.part < count;
        }
        let granted = self.part - first;
        if !self.stopped {
            (self.met, self.part) = (self.met + 1, 0);
        }
        (first, granted)
    }

    /// After a failure nobody knows what was drawn, so the job starts again.
    fn check(&mut self, result: Result<(), S::Error>) {
        if result.is_err() {
            (self.stopped, self.met, self.part) = (true, 0, 0);
        }
    }

    /// Makes an area one colour.
    #[inline(never)]
    pub fn fill(&mut self, area: Area, colour: Colour) {
        let (first, rows) = self.claim(area.height, area.width.into());
        if rows > 0 {
            let result = self.screen.fill(band(area, first, rows), colour);
            self.check(result);
        }
    }

    /// Draws a picture. `from_row` gives its colours in reading order, from that row on.
    pub fn paint<I>(&mut self, area: Area, from_row: impl FnOnce(u8) -> I)
    where
        I: Iterator<Item = Colour> + Clone,
    {
        let (first, rows) = self.claim(area.height, Work::from(area.width) * DETAIL_WORK);
        if rows > 0 {
            let result = self.screen.paint(band(area, first, rows), from_row(first));
            self.check(result);
        }
    }

    /// Fills an area with the pen's paper and writes as much of `text` as fits in the middle.
    /// No pixel is drawn twice, so nothing flickers.
    #[inline(never)]
    pub fn label(&mut self, area: Area, text: &[u8], pen: &Pen) {
        let Area {
            x,
            y,
            width,
            height,
        } = area;
        let (across, down) = (pen.scale().width as u8, pen.scale().height as u8);
        let (pitch, high) = (font::ADVANCE * across, font::HEIGHT * down);
        // The characters that fit, and their width with no gap after the last.
        let (mut count, mut wide, mut next) = (0, 0, pitch - across);
        while usize::from(count) < text.len() && next <= width {
            (count, wide, next) = (count + 1, next, next + pitch);
        }
        let (left, above) = ((width - wide) / 2, (height - high) / 2);
        let top = y + above;
        self.fill(Area::new(x, y, width, above), pen.paper);
        self.fill(Area::new(x, top, left, high), pen.paper);

        let each = Work::from(pitch) * Work::from(high) * DETAIL_WORK + AREA_WORK;
        let (first, granted) = self.claim(count, each);
        if let Some(piece @ [_, ..]) = text.get(first.into()..(first + granted).into()) {
            let start = x + left + first * pitch;
            let mut result =
                self.screen
                    .draw_text(Point::new(start.into(), top.into()), piece, *pen);
            if first > 0 && result.is_ok() {
                // The gap between this piece and the last frame's.
                let gap = Area::new(start - across, top, across, high);
                result = self.screen.fill(band(gap, 0, high), pen.paper);
            }
            self.check(result);
        }
        self.fill(
            Area::new(x + left + wide, top, width - left - wide, high),
            pen.paper,
        );
        self.fill(
            Area::new(x, top + high, width, height - above - high),
            pen.paper,
        );
    }
}

fn band(area: Area, first: u8, rows: u8) -> Rect {
    Rect::new(
        area.x.into(),
        (area.y + first).into(),
        area.width.into(),
        rows.into(),
    )
}
