//! Above the board: the total, the gain or a message, the best, and the next tile.

use hal_adapters::display::ColourScreen;
use threes_engine::{Preview, Status, Tile};

use super::assets::{BACKGROUND, HEADER, Words};
use super::sign::Sign;
use super::stale::{self, Parts};
use super::{Hint, Round, Threes};
use crate::Game;
use crate::tft::{Area, Tft};

const TOTAL: Area = Area::new(1, 1, 88, 17);
const MESSAGE: Area = Area::new(1, 19, 88, 11);
const BEST: Area = Area::new(1, 30, 88, 9);
const NEXT_HEADING: Area = Area::new(91, 1, 28, 9);
const NEXT: Area = Area::new(91, 11, 28, 27);

impl Threes {
    #[inline(never)]
    pub(super) fn draw_part<S: ColourScreen>(
        &mut self,
        tft: &mut Tft<S>,
        sign: &mut Sign,
        part: Parts,
    ) {
        let mut write = |words: Words| sign.start_line(HEADER, words as u8);
        sign.area = match part {
            stale::BACKGROUND => {
                tft.fill(Area::ALL, BACKGROUND);
                write(Words::Next);
                NEXT_HEADING
            }
            stale::NEXT => return self.draw_next(tft, sign),
            stale::TOTAL if self.round.is_none() => {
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
            _ => {
                write(Words::Best);
                sign.words.number(self.best());
                BEST
            }
        };
        sign.draw(tft);
    }

    #[inline(never)]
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
        if let Some(round) = self.round().filter(|_| line == Words::Gain as u8) {
            sign.words.number(round.gain());
        }
    }

    /// One tile, or a band for each that a bonus can be.
    fn draw_next<S: ColourScreen>(&self, tft: &mut Tft<S>, sign: &mut Sign) {
        let preview = self
            .round()
            .map_or(Preview::exactly(Tile::THREE), Round::preview);
        sign.area = NEXT;
        sign.area.height = match preview.tiles().len() {
            1 => NEXT.height,
            2 => NEXT.height / 2,
            _ => NEXT.height / 3,
        };
        for tile in preview.tiles() {
            sign.start_tile(Some(tile));
            if sign.area.height < NEXT.height {
                sign.pen = sign.pen.with_scale(1, 1);
            }
            sign.draw(tft);
            sign.area.y += sign.area.height;
            // The second of two bands takes the odd row.
            sign.area.height += u8::from(sign.area.height == NEXT.height / 2);
        }
    }
}
