//! The header, and every screen but the board: how they look. A page is six rows of text.

use hal_adapters::display::{Colour, ColourScreen, Pen};
use hal_adapters::ui::Line;
use match3_engine::Status;

use super::assets::{self, AMBER, MINT, MIST, NIGHT, SLATE};
use super::draw::TOP;
use super::{Match3, Mode, Phase, Screen, menus};
use crate::Game;
use crate::tft::{Area, Tft};

const ROWS: u8 = 6;
const ROW_HEIGHT: u8 = 20;
const WIDTH: u8 = 120;

/// The parts of the header.
pub(super) const SCORE: u8 = 1;
pub(super) const BAR: u8 = 2;
pub(super) const NOTE: u8 = 4;

/// As many characters as fit across the screen.
type Words = Line<20>;

impl Match3 {
    #[inline(never)]
    pub(super) fn draw_header<S: ColourScreen>(&mut self, tft: &mut Tft<S>, part: u8) {
        let best = self.high_scores().best();
        let table = self
            .table
            .as_ref()
            .filter(|_| self.screen == Screen::Board || self.in_progress);
        let mut words = Words::new();
        let (mut area, mut pen) = (Area::new(0, 24, WIDTH, TOP - 24), Pen::new(MIST, NIGHT));
        match (part, table) {
            (SCORE, _) => {
                match table {
                    Some(_) => words.number(self.points()),
                    None => words.text(assets::TITLE),
                };
                (area, pen) = (
                    Area::new(0, 0, WIDTH, 21),
                    Pen::new(AMBER, NIGHT).with_scale(2, 2),
                );
            }
            (BAR, _) => {
                let done = match (table, self.mode) {
                    (Some(_), Mode::Target) => self.points().min(100) as u8,
                    (Some(table), Mode::Moves) => 5 * table.game().moves() as u8,
                    _ => 100,
                };
                tft.fill(Area::new(0, 21, 10, 3), NIGHT);
                tft.fill(Area::new(10, 21, done, 3), MINT);
                tft.fill(Area::new(10 + done, 21, 100 - done, 3), SLATE);
                return tft.fill(Area::new(110, 21, 10, 3), NIGHT);
            }
            (_, Some(table)) if table.phase() == Phase::Renewed => _ = words.text(assets::SHUFFLED),
            (_, Some(table)) => {
                let moves = table.game().moves_left().unwrap_or(table.game().moves());
                words.text(assets::MOVES).number(moves.into());
                // The best is left out before it would be cut short.
                if (1..10_000).contains(&best) && moves < 1000 {
                    words.text(assets::BEST).number(best);
                }
            }
            _ => {}
        }
        tft.label(area, words.as_bytes(), &pen);
    }

    #[inline(never)]
    pub(super) fn draw_row<S: ColourScreen>(&mut self, tft: &mut Tft<S>, row: u8) {
        if row >= ROWS {
            return;
        }
        let mut words = Words::new();
        words.text(assets::PAGES.line(self.screen as u8 * ROWS + row));
        let is_menu = matches!(self.screen, Screen::Menu | Screen::Paused);
        let (ink, paper) = match row {
            _ if row
                == if is_menu {
                    self.menu.selected()
                } else {
                    ROWS - 1
                } =>
            {
                (NIGHT, AMBER)
            }
            0 if !is_menu => (AMBER, NIGHT),
            0..4 => (Colour::WHITE, SLATE),
            _ => (MIST, NIGHT),
        };
        let mut pen = Pen::new(ink, paper);
        match (self.screen, row) {
            (Screen::Menu, menus::MODE) | (Screen::HighScores, 0) => {
                words.text(assets::MODES.line(self.mode as u8));
            }
            (_, menus::SOUND) if is_menu => _ = words.text(assets::ON_OFF.line(self.muted.into())),
            (Screen::HighScores, 1..4) => {
                if let Some(entry) = self.high_scores().get(row - 1) {
                    words
                        .extend(entry.name.letters())
                        .push(b' ')
                        .number(entry.score);
                }
                words.pad_to(12);
            }
            (Screen::Result, 0) => {
                let won = self
                    .table
                    .as_ref()
                    .is_some_and(|table| table.game().status() == Status::Won);
                words.text(if won { assets::WON } else { assets::OVER });
            }
            (Screen::Result, 2) if self.mode != Mode::Target => words = Words::new(),
            (Screen::Result, 1..4) => {
                words.number(match row {
                    1 => self.points(),
                    2 => self.quick_win().into(),
                    _ => self.score(),
                });
            }
            (Screen::Name, 3) => {
                words.extend(self.name.name().letters());
                pen = pen.with_scale(2, 2);
            }
            (Screen::Name, 4) => {
                words.pad_to(self.name.cursor()).push(b'^').pad_to(4);
                pen = pen.with_scale(2, 2);
            }
            _ => {}
        }
        let y = TOP + row * ROW_HEIGHT;
        tft.label(
            Area::new(0, y, WIDTH, ROW_HEIGHT - 2),
            words.as_bytes(),
            &pen,
        );
        tft.fill(Area::new(0, y + ROW_HEIGHT - 2, WIDTH, 2), NIGHT);
    }
}
