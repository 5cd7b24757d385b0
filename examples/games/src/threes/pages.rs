//! Every screen but the board: how it looks. A page is six rows of text.

use hal_adapters::display::{Colour, ColourScreen, Pen};
use hal_adapters::ui::Name;
use threes_engine::Rules;

use super::assets::{BACKGROUND, GOLD, GREY, ON_OFF, PAGES, RULE_NAMES, RULE_NOTES, SLOT};
use super::draw::{GAP, LEFT, TOP, Words};
use super::{Screen, Threes, menus};
use crate::tft::{Area, Tft};

const ROWS: u8 = 6;
const LAST: u8 = ROWS - 1;
/// A row with the gap under it. The gap that the last would have is off the screen.
const PITCH: u8 = 20;
const WIDTH: u8 = 118;

const NOTE: Pen = Pen::new(GREY, BACKGROUND);
const HEADING: Pen = Pen::new(GOLD, BACKGROUND);
const ENTRY: Pen = Pen::new(Colour::WHITE, SLOT);
const SELECTED: Pen = Pen::new(BACKGROUND, GOLD);

impl Threes {
    #[inline(never)]
    pub(super) fn draw_row<S: ColourScreen>(&mut self, tft: &mut Tft<S>, row: u8) {
        if row >= ROWS {
            return;
        }
        let mut words = Words::new();
        words.text(PAGES.line(self.screen as u8 * ROWS + row));
        let deck = u8::from(self.rules() == Rules::Deck);
        let mut pen = match (self.screen, row) {
            (Screen::Menu, _) | (Screen::Rules | Screen::ConfirmEnd, 1 | 2) => {
                if row == self.selected_row() {
                    SELECTED
                } else {
                    ENTRY
                }
            }
            (Screen::Title, 0..3) | (Screen::HighScores, 1..=3) | (Screen::Name, 3) => ENTRY,
            (Screen::Title | Screen::HighScores | Screen::Name, LAST) => SELECTED,
            (_, 0) | (Screen::Name, 4) => HEADING,
            _ => NOTE,
        };
        match (self.screen, row) {
            (Screen::Menu, menus::SOUND) => _ = words.text(ON_OFF.line(self.muted.into())),
            (Screen::Rules, 4..) => {
                _ = words.text(RULE_NOTES.line(self.menu.selected() * 2 + row - 4))
            }
            (Screen::HighScores, 0) => _ = words.text(RULE_NAMES.line(deck)),
            (Screen::HighScores, 1..4) => self.score_row(&mut words, row - 1),
            (Screen::Name, 3 | 4) => {
                for (place, letter) in (0..).zip(self.name.name().letters()) {
                    let cursor = if place == self.name.cursor() {
                        b'^'
                    } else {
                        b' '
                    };
                    words.push(if row == 3 { letter } else { cursor });
                }
                pen = pen.with_scale(2, 2);
            }
            _ => {}
        }
        let y = TOP + row * PITCH;
        tft.label(
            Area::new(LEFT, y, WIDTH, PITCH - GAP),
            words.as_bytes(),
            &pen,
        );
        let gap = if row == LAST { 0 } else { GAP };
        tft.fill(Area::new(LEFT, y + PITCH - GAP, WIDTH, gap), BACKGROUND);
    }

    /// The table as it would be if the game ended now.
    fn score_row(&mut self, words: &mut Words, rank: u8) {
        let mut table = self.table().clone();
        table.insert(Name::new(b"THIS"), self.earned());
        if let Some(entry) = table.get(rank) {
            words
                .extend(entry.name.letters())
                .push(b' ')
                .number(entry.score);
        }
        words.pad_to(14);
    }
}
