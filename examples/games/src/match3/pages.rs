//! The header, and every screen but the board: how they look. A page is six rows of text.

use hal_adapters::display::{Colour, ColourScreen, Pen};
use hal_adapters::ui::Line;
use match3_engine::Status;

use super::assets::{self, AMBER, MINT, MIST, NIGHT, SLATE};
use super::draw::TOP;
use super::{MOVES, Match3, Mode, Phase, Screen, menus};
use crate::Game;
use crate::tft::{Area, Tft};

pub(super) const ROWS: u8 = 6;
const ROW_HEIGHT: u8 = 20;
const WIDTH: u8 = 120;

/// The header's rows of text follow on from a page's.
pub(super) const SCORE_ROW: u8 = ROWS;
pub(super) const NOTE_ROW: u8 = ROWS + 1;

/// As many characters as fit across the screen.
type Words = Line<20>;

impl Match3 {
    /// How near the game is to its end.
    pub(super) fn draw_bar<S: ColourScreen>(&self, tft: &mut Tft<S>) {
        let game = self.table.game();
        let done = match self.mode {
            Mode::Target if self.is_playing() && game.score() < 100 => {
                let points = game.score() as u8;
                points + points / 5
            }
            Mode::Moves if self.is_playing() => WIDTH / MOVES * game.moves() as u8,
            _ => WIDTH,
        };
        tft.fill(Area::new(0, 21, done, 3), MINT);
        tft.fill(Area::new(done, 21, WIDTH - done, 3), SLATE);
    }

    #[inline(never)]
    fn is_playing(&self) -> bool {
        self.screen == Screen::Board || self.in_progress
    }

    /// Draws a row of a page, or one of the header's two.
    #[inline(never)]
    pub(super) fn draw_row<S: ColourScreen>(&mut self, tft: &mut Tft<S>, row: u8) {
        let is_menu = matches!(self.screen, Screen::Menu | Screen::Paused);
        let selected = if is_menu {
            self.menu.selected()
        } else {
            ROWS - 1
        };
        let mut pen = Pen::new(MIST, NIGHT);
        if row == selected {
            (pen.ink, pen.paper) = (NIGHT, AMBER);
        } else if row == SCORE_ROW || (row == 0 && !is_menu) {
            pen.ink = AMBER;
        } else if row < 4 {
            (pen.ink, pen.paper) = (Colour::WHITE, SLATE);
        }
        if row == SCORE_ROW || (self.screen == Screen::Name && (row == 3 || row == 4)) {
            pen = pen.with_scale(2, 2);
        }
        let (y, height) = match row {
            SCORE_ROW => (0, 19),
            NOTE_ROW => (24, TOP - 26),
            _ => (TOP + row * ROW_HEIGHT, ROW_HEIGHT - 2),
        };
        let mut words = Words::new();
        self.write_row(&mut words, row);
        tft.label(Area::new(0, y, WIDTH, height), words.as_bytes(), &pen);
        tft.fill(Area::new(0, y + height, WIDTH, 2), NIGHT);
    }

    #[inline(always)]
    fn write_row(&mut self, words: &mut Words, row: u8) {
        if row < ROWS {
            words.text(assets::PAGES.line(self.screen as u8 * ROWS + row));
        }
        let game = self.table.game();
        let choice = match (self.screen, row) {
            (_, SCORE_ROW) if !self.is_playing() => assets::TITLE,
            (_, NOTE_ROW) if !self.is_playing() => return,
            (_, NOTE_ROW) if self.table.phase() == Phase::Renewed => assets::RENEWED,
            (_, NOTE_ROW) => {
                let moves = if self.mode == Mode::Moves {
                    u16::from(MOVES) - game.moves()
                } else {
                    game.moves()
                };
                words.text(assets::MOVES).number(moves.into());
                return;
            }
            (Screen::Menu, menus::MODE) | (Screen::HighScores, 0) => {
                assets::MODES + self.mode as u8
            }
            (Screen::Menu | Screen::Paused, menus::SOUND) => assets::ON_OFF + u8::from(self.muted),
            (Screen::Result, 1) => assets::OVER_WON + u8::from(game.status() == Status::Won),
            (_, SCORE_ROW) | (Screen::Result, 2) => {
                words.number(self.score());
                return;
            }
            (Screen::Result, 3) if self.quick_win() > 0 => {
                words.number(self.quick_win().into());
                assets::FOR_SPEED
            }
            (Screen::HighScores, 1..4) => {
                if let Some(entry) = self.high_scores().get(row - 1) {
                    words
                        .extend(entry.name.letters())
                        .push(b' ')
                        .number(entry.score);
                }
                words.pad_to(12);
                return;
            }
            (Screen::Name, 3) => {
                words.extend(self.name.name().letters());
                return;
            }
            (Screen::Name, 4) => {
                words.pad_to(self.name.cursor()).push(b'^').pad_to(4);
                return;
            }
            _ => return,
        };
        words.text(assets::CHOICES.line(choice));
    }
}
