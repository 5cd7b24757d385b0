//! Every screen but the board: how it looks. A page is eight rows of text.

use hal_adapters::display::{ColourScreen, Pen};
use hal_adapters::ui::{Name, Rank};
use threes_engine::Rules;

use super::assets::{BACKGROUND, ENDINGS, GOLD, PAGES};
use super::draw::{GAP, LEFT, TOP};
use super::sign::Sign;
use super::{Screen, Threes, menus};
use crate::tft::{Area, Tft};

const ROWS: u8 = 8;
/// A row with the gap under it: half a tile's pitch.
const PITCH: u8 = 15;
const WIDTH: u8 = 118;
/// The last line of [`ENDINGS`].
const THIS: u8 = 8;

impl Threes {
    pub(super) fn prepare_row<S: ColourScreen>(
        &self,
        tft: &mut Tft<S>,
        sign: &mut Sign,
        row: u8,
    ) -> bool {
        if row < ROWS {
            self.write_row(sign, row);
            let y = TOP + row * PITCH;
            // Tall text takes a row of the gap, and the last row's gap ends with the screen.
            let height = PITCH - GAP + u8::from(sign.pen.scale().height > 1);
            let gap = PITCH - height - u8::from(row == ROWS - 1);
            sign.area = Area::new(LEFT, y, WIDTH, height);
            tft.fill(Area::new(LEFT, y + height, WIDTH, gap), BACKGROUND);
        }
        row < ROWS
    }

    fn write_row(&self, sign: &mut Sign, row: u8) {
        sign.start_line(PAGES, self.screen as u8 * ROWS + row);
        let has_choice = matches!(
            self.screen,
            Screen::Menu | Screen::Rules | Screen::ConfirmEnd
        );
        if has_choice && row == self.selected_row() {
            sign.pen = Pen::new(BACKGROUND, GOLD);
        }
        let ending = match (self.screen, row) {
            (Screen::Menu, menus::SOUND_ROW) => u8::from(self.muted),
            (Screen::HighScores, 0) => 2 + u8::from(self.rules() == Rules::Deck),
            (Screen::Rules, 4 | 5) => row + 2 * self.menu.selected(),
            (Screen::HighScores, 1..=3) => {
                self.write_standing(sign, row - 1, true);
                sign.words.pad_to(14);
                return;
            }
            (Screen::Name, 3) => return write_name(sign, &self.name.name()),
            (Screen::Name, 4) => {
                sign.words
                    .pad_to(self.name.cursor())
                    .push(b'^')
                    .pad_to(Name::LENGTH as u8);
                return;
            }
            _ => return,
        };
        sign.add_line(ENDINGS, ending);
    }

    /// A score of the table as it would be if the game ended now, after its name if `named`.
    #[inline(never)]
    pub(super) fn write_standing(&self, sign: &mut Sign, rank: Rank, named: bool) {
        let own = self.own_rank();
        let score = if rank == own {
            if named {
                sign.add_line(ENDINGS, THIS);
            }
            self.round.score()
        } else if let Some(entry) = self.table().get(rank - u8::from(rank > own)) {
            if named {
                write_name(sign, &entry.name);
            }
            entry.score
        } else if named {
            return;
        } else {
            0
        };
        if named {
            sign.words.push(b' ');
        }
        sign.words.number(score);
    }
}

#[inline(never)]
fn write_name(sign: &mut Sign, name: &Name) {
    sign.words.extend(name);
}
