//! What the matrix shows on each screen.

use hal_adapters::display::{Bitmap, Intensity, LedMatrix};

use super::assets::{self, icon};
use super::race::WRECK_TIME;
use super::{Driver, Screen};
use crate::Draw;

impl<M: LedMatrix> Draw<M> for Driver {
    fn draw(&mut self, matrix: &mut M) {
        let mut picture = [Bitmap::BLANK];
        self.paint(&mut picture[0]);
        _ = matrix.set_brightness(Intensity(15 + 120 * self.brightness));
        _ = matrix.show(&picture);
    }
}

impl Driver {
    fn paint(&self, picture: &mut Bitmap) {
        let text = match self.screen {
            Screen::Menu => self.menu.label_picture(),
            Screen::HighScores | Screen::Result => Some(self.banner.picture()),
            _ => None,
        };
        if let Some(text) = text {
            return picture.0.copy_from_slice(&text.0);
        }
        let index = match self.screen {
            Screen::Menu | Screen::HighScores | Screen::Result => self.menu_icon(),
            Screen::Countdown => icon::ONE + self.count - 1,
            Screen::Paused => icon::PAUSE,
            Screen::Crashed if self.timer.time() >= WRECK_TIME && !self.race.is_over() => {
                icon::ONE_LIFE + self.race.lives() - 1
            }
            Screen::Racing | Screen::Crashed => return self.paint_road(picture),
        };
        if let Some(icon) = assets::ICONS.at(index.into()) {
            *picture = icon.load();
        }
    }

    fn paint_road(&self, picture: &mut Bitmap) {
        let (blink, crashed) = (self.timer.time() & 128 != 0, self.screen == Screen::Crashed);
        for (y, row) in (0..).zip(&mut picture.0) {
            // A gap in every fourth row of the walls shows the speed even on a straight.
            let is_gap = (self.race.score() as u8).wrapping_sub(y) & 3 == 0 && !crashed;
            let walls = if is_gap { 0 } else { self.race.view_row(y) };
            *row = if crashed && blink { !walls } else { walls };
        }
        // A car that the walls cannot yet harm blinks.
        if !(blink && self.race.is_protected()) {
            picture.0[7] |= 1 << (self.race.view_car().x & 7);
        }
    }
}
