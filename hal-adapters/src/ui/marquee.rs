//! Text that scrolls across a line of characters.

use super::Line;
use crate::Millis;
use crate::flash::Text;
use crate::time::Timer;

/// Scrolls a text leftward, round and round, a character at a time.
#[derive(Clone, Copy, Debug)]
pub struct Marquee {
    text: Text,
    offset: u16,
    timer: Timer,
}

impl Marquee {
    /// The spaces between the end of the text and its next start.
    const GAP: u16 = 4;

    /// A marquee that shows the start of the first line of `text`.
    pub const fn new(text: Text) -> Self {
        Self {
            text,
            offset: 0,
            timer: Timer::new(),
        }
    }

    /// Moves on one character each `period`, and is true when the text is back at its start.
    pub fn update(&mut self, period: Millis, elapsed: Millis) -> bool {
        if !self.timer.every(period, elapsed) {
            return false;
        }
        self.offset = self.offset.wrapping_add(1);
        if self.offset.saturating_sub(Self::GAP - 1) as usize > self.text.bytes().count() {
            self.offset = 0;
        }
        self.offset == 0
    }

    /// Fills the rest of `line` with the part that is in view.
    pub fn draw<const N: usize>(&self, line: &mut Line<N>) {
        let (mut hidden, mut characters, mut gap) = (self.offset, self.text.bytes(), Self::GAP);
        while line.as_bytes().len() < N {
            let character = characters.next().unwrap_or_else(|| {
                gap -= 1;
                b' '
            });
            if gap == 0 {
                (characters, gap) = (self.text.bytes(), Self::GAP);
            }
            match hidden.checked_sub(1) {
                Some(rest) => hidden = rest,
                None => _ = line.push(character),
            }
        }
    }
}
