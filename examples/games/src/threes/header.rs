//! Above the board: the total, the gain or a message, the best, and the next tile.

use hal_adapters::display::{Colour, ColourScreen, Pen};
use hal_adapters::text;
use threes_engine::{Preview, Status, Tile};

use super::assets::{BACKGROUND, GOLD, GREY, HINTS, RED};
use super::draw::{Words, tile_pen};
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
    pub(super) fn draw_part<S: ColourScreen>(&mut self, tft: &mut Tft<S>, part: Parts) {
        let mut words = Words::new();
        let mut pen = Pen::new(GREY, BACKGROUND);
        let area = match part {
            stale::BACKGROUND => {
                tft.fill(Area::ALL, BACKGROUND);
                words.text(text!("NEXT"));
                NEXT_HEADING
            }
            stale::NEXT => return self.draw_next(tft),
            stale::TOTAL => {
                match self.round {
                    Some(_) => words.number(self.score()),
                    None => words.text(text!("THREES")),
                };
                // No game gets to eight digits, but a save can claim to.
                let across = if words.as_bytes().len() < 8 { 2 } else { 1 };
                pen = Pen::new(Colour::WHITE, BACKGROUND).with_scale(across, 2);
                TOTAL
            }
            stale::MESSAGE => {
                pen = self.message(&mut words);
                MESSAGE
            }
            _ => {
                words.text(text!("BEST "));
                words.number(self.best());
                BEST
            }
        };
        tft.label(area, words.as_bytes(), &pen);
    }

    fn message(&self, words: &mut Words) -> Pen {
        let Some(round) = &self.round else {
            return Pen::new(GOLD, BACKGROUND);
        };
        let (text, ink, paper) = match (round.status(), self.hint) {
            (Status::Running, Hint::Thinking) => (text!("Thinking..."), GREY, BACKGROUND),
            (Status::Running, Hint::Push(way)) => (HINTS.line(way as u8), BACKGROUND, GOLD),
            (Status::Running, _) => {
                words.push(b'+').number(round.gain());
                return Pen::new(GOLD, BACKGROUND);
            }
            _ if self.phase => (text!("Hold for menu"), Colour::WHITE, BACKGROUND),
            (Status::Won, _) => (text!("YOU WIN!"), BACKGROUND, GOLD),
            _ => (text!("GAME OVER"), Colour::WHITE, RED),
        };
        words.text(text);
        Pen::new(ink, paper)
    }

    /// One tile, or a band for each that a bonus can be.
    fn draw_next<S: ColourScreen>(&self, tft: &mut Tft<S>) {
        let preview = self
            .round()
            .map_or(Preview::exactly(Tile::THREE), Round::preview);
        let mut area = NEXT;
        let mut band = match preview.tiles().len() {
            1 => NEXT.height,
            2 => NEXT.height / 2,
            _ => NEXT.height / 3,
        };
        for tile in preview.tiles() {
            let mut number = Words::new();
            number.number(tile.value().into());
            let scale = if band == NEXT.height && tile.value() < 100 {
                2
            } else {
                1
            };
            area.height = band;
            tft.label(
                area,
                number.as_bytes(),
                &tile_pen(Some(tile)).with_scale(scale, scale),
            );
            area.y += band;
            // The second of two bands takes the odd row.
            band += u8::from(band == NEXT.height / 2);
        }
    }
}
