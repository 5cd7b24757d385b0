//! Every screen but the board: how it looks. A page is eight rows of text.

use hal_adapters::display::{ColourScreen, Pen};
use hal_adapters::ui::Name;
use threes_engine::Rules;

use super::assets::{BACKGROUND, ENDINGS, GOLD, PAGES, THIS};
use super::draw::{GAP, LEFT, TOP};
use super::sign::Sign;
use super::{Screen, Threes, menus};
use crate::tft::{Area, Tft};

const ROWS: u8 = 8;
/// A row with the gap under it: half a tile's pitch.
const PITCH: u8 = 15;
const WIDTH: u8 = 118;

impl Threes {
    pub(super) fn prepare_row<S: ColourScreen>(
        &mut self,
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

    fn write_row(&mut self, sign: &mut Sign, row: u8) {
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
            (Screen::HighScores, 1..=3) => return self.write_score(sign, row - 1),
            (Screen::Name, 3) => return write_name(sign, self.name.name()),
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

    /// A row of the table as it would be if the game ended now.
    #[inline(never)]
    fn write_score(&mut self, sign: &mut Sign, rank: u8) {
        let mut table = self.table().clone();
        table.insert(Name::new(&THIS.load()), self.earned());
        if let Some(entry) = table.get(rank) {
            write_name(sign, entry.name);
            sign.words.push(b' ').number(entry.score);
        }
        sign.words.pad_to(14);
    }
}

#[inline(never)]
fn write_name(sign: &mut Sign, name: Name) {
    for &letter in &name.letters() {
        sign.words.push(letter);
    }
}
