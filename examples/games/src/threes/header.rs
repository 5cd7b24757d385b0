//! Above the board: the total, the gain or a message, the best, and the next tile.

use hal_adapters::display::ColourScreen;
use threes_engine::Status;

use super::assets::{BACKGROUND, HEADER, Words};
use super::sign::Sign;
use super::stale::{self, Parts};
use super::{Hint, Round, Screen, Threes};
use crate::Game;
use crate::tft::{Area, Tft};

const TOTAL: Area = Area::new(1, 1, 88, 17);
const MESSAGE: Area = Area::new(1, 19, 88, 11);
const BEST: Area = Area::new(1, 30, 88, 9);
const NEXT_HEADING: Area = Area::new(91, 1, 28, 9);
const NEXT: Area = Area::new(91, 11, 28, 27);

impl Threes {
    #[inline(never)]
    pub(super) fn prepare_part<S: ColourScreen>(
        &mut self,
        tft: &mut Tft<S>,
        sign: &mut Sign,
        part: Parts,
    ) -> bool {
        let mut write = |words: Words| sign.start_line(HEADER, words as u8);
        sign.area = match part {
            stale::BACKGROUND => {
                tft.fill(Area::ALL, BACKGROUND);
                write(Words::Next);
                NEXT_HEADING
            }
            stale::TOTAL if self.screen == Screen::Title => {
                write(Words::Title);
                TOTAL
            }
            stale::TOTAL => {
                // No game gets to eight digits, but a save can claim to.
                let score = self.score();
                write(if score < 10_000_000 {
                    Words::Total
                } else {
                    Words::LongTotal
                });
                sign.words.number(score);
                TOTAL
            }
            stale::MESSAGE => {
                self.write_message(sign);
                MESSAGE
            }
            stale::BEST => {
                write(Words::Best);
                sign.words.number(self.best());
                BEST
            }
            // The three bits of `NEXT` are 2, 4 and 8.
            _ => return self.write_next(sign, part / 4),
        };
        true
    }

    fn write_message(&self, sign: &mut Sign) {
        let line = match (self.round().map(Round::status), self.hint) {
            (None, _) => Words::Nothing as u8,
            (Some(Status::Running), Hint::Thinking) => Words::Thinking as u8,
            (Some(Status::Running), Hint::Push(way)) => Words::PushUp as u8 + way as u8,
            (Some(Status::Running), _) => Words::Gain as u8,
            _ if self.phase => Words::HoldForMenu as u8,
            (Some(Status::Won), _) => Words::Won as u8,
            _ => Words::Lost as u8,
        };
        sign.start_line(HEADER, line);
        if line == Words::Gain as u8 {
            sign.words.number(self.round.gain());
        }
    }

    /// The next tile, or one of the bands that show what a bonus can be.
    fn write_next(&self, sign: &mut Sign, band: u8) -> bool {
        let preview = self.round.preview();
        let (mut tiles, mut area) = (preview.tiles(), NEXT);
        let count = tiles.len() as u8;
        let tile = tiles.nth(band.into());
        sign.start_tile(tile);
        if count > 1 {
            // The second of two bands takes the odd row.
            let (pitch, extra) = if count == 2 {
                (NEXT.height / 2, band)
            } else {
                (NEXT.height / 3, 0)
            };
            (area.y, area.height) = (NEXT.y + band * pitch, pitch + extra);
            sign.pen = sign.pen.with_scale(1, 1);
        }
        sign.area = area;
        tile.is_some()
    }
}
