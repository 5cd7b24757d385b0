//! What each screen shows. Both displays are described afresh in every frame, and their drivers
//! send only the differences.

use hal_adapters::display::{Bitmap, CharScreen, LedMatrix};
use hal_adapters::flash::Text;
use hal_adapters::text;
use hal_adapters::ui::{Line, Menu};
use snake_engine::Status;

use super::assets::{self, icon};
use super::settings::Setting;
use super::{Displays, Screen, Snake};
use crate::{Draw, Game};

/// How long the crash stays on the matrix before the heart replaces it.
const WRECK_TIME: hal_adapters::Millis = 1000;

impl<M: LedMatrix, L: CharScreen> Draw<Displays<M, L>> for Snake {
    fn draw(&mut self, Displays { matrix, lcd }: &mut Displays<M, L>) {
        if let Some(glyph) = assets::GLYPHS.at(self.glyphs_sent.into()) {
            self.glyphs_sent += u8::from(lcd.define_glyph(self.glyphs_sent, &glyph.load()).is_ok());
        }
        _ = lcd.set_contrast(self.settings.contrast());
        _ = lcd.set_backlight(self.settings.backlight());
        _ = matrix.set_brightness(self.settings.matrix_brightness());
        let mut picture = Bitmap::BLANK;
        self.paint(&mut picture);
        _ = matrix.show(core::array::from_ref(&picture));
        let (mut top, mut bottom) = (Line::new(), Line::new());
        self.write_lines(&mut top, &mut bottom);
        _ = lcd.show_line(0, top.as_bytes());
        _ = lcd.show_line(1, bottom.as_bytes());
    }
}

impl Snake {
    fn paint(&self, picture: &mut Bitmap) {
        let index = match self.screen {
            Screen::Greeting => icon::SNAKE,
            Screen::Menu(menu) => menu.selected(),
            Screen::HighScores(_) | Screen::Name(_) => icon::CUP,
            Screen::Settings(_) | Screen::Adjust(_) => icon::SLIDERS,
            Screen::About(_) | Screen::ConfirmReset(_) | Screen::PlayAgain(_) => icon::QUESTION,
            Screen::Countdown(count) => icon::ONE + count - 1,
            Screen::Result if self.timer.time() >= WRECK_TIME => {
                icon::SMALL_HEART + u8::from(self.phase)
            }
            Screen::Playing | Screen::Paused | Screen::Result => return self.paint_board(picture),
        };
        if let Some(icon) = assets::ICONS.at(index.into()) {
            *picture = icon.load();
        }
    }

    fn paint_board(&self, picture: &mut Bitmap) {
        let board = self.round.board();
        for y in 0..8 {
            let food = if self.phase { board.food_row(y) } else { 0 };
            picture.0[usize::from(y)] = board.snake_row(y) | board.wall_row(y) | food;
        }
    }

    #[inline(never)]
    fn write_lines(&self, top: &mut Line, bottom: &mut Line) {
        let status = self.round.status();
        match self.screen {
            Screen::Greeting => {
                top.text(text!("   WELCOME TO"));
                bottom.text(text!("   S N A K E"));
            }
            Screen::Menu(menu) => list(top, bottom, assets::MAIN_MENU, menu),
            Screen::Settings(menu) => list(top, bottom, assets::SETTINGS_MENU, menu),
            Screen::HighScores(rank) => {
                top.text(assets::MAIN_MENU.line(1));
                bottom.push(b'1' + rank).text(text!(". "));
                match self.scores.get(rank) {
                    Some(entry) => bottom
                        .extend(entry.name.letters())
                        .pad_to(8)
                        .number(entry.score),
                    None => bottom.text(text!("----")),
                };
            }
            Screen::About(ref marquee) => {
                top.text(assets::MAIN_MENU.line(3));
                marquee.draw(bottom);
            }
            Screen::Adjust(setting) => {
                let (title, values) = (
                    assets::SETTINGS_MENU.line(setting as u8),
                    values_of(setting),
                );
                question(top, bottom, title, values.line(self.settings.get(setting)));
            }
            Screen::ConfirmReset(answer) => {
                question(
                    top,
                    bottom,
                    text!("RESET SCORES?"),
                    assets::ANSWERS.line(answer.selected()),
                );
            }
            Screen::PlayAgain(answer) => {
                question(
                    top,
                    bottom,
                    text!("PLAY AGAIN?"),
                    assets::ANSWERS.line(answer.selected()),
                );
            }
            Screen::Countdown(count) => {
                top.text(text!("   GET READY"));
                bottom.pad_to(7).push(b'0' + count);
            }
            Screen::Playing | Screen::Paused => {
                self.write_score(top);
                let level = self.round.level();
                bottom.text(text!("LEVEL ")).number(level.into()).pad_to(10);
                if matches!(self.screen, Screen::Paused) {
                    bottom.text(text!("PAUSED"));
                } else if status == Status::Waiting {
                    bottom.text(text!(" PUSH!"));
                }
            }
            Screen::Result => {
                top.push(assets::SMALL_HEART + u8::from(self.phase));
                top.text(if status == Status::Won {
                    text!(" YOU WIN!")
                } else {
                    text!(" GAME OVER")
                });
                self.write_score(bottom);
                if let Some(rank) = self.rank {
                    bottom.pad_to(10).text(text!("RANK ")).push(b'1' + rank);
                }
            }
            Screen::Name(entry) => {
                top.text(text!("YOUR NAME: "))
                    .extend(entry.name().letters());
                bottom.pad_to(11 + entry.cursor()).push(assets::UP_DOWN);
            }
        }
    }

    fn write_score(&self, line: &mut Line) {
        line.text(text!("SCORE ")).number(self.score());
    }
}

#[inline(never)]
fn values_of(setting: Setting) -> Text {
    match setting {
        Setting::Difficulty => assets::DIFFICULTIES,
        Setting::Sound => assets::SOUNDS,
        _ => assets::LEVELS,
    }
}

/// The selected entry, and the next below it.
#[inline(always)]
fn list(top: &mut Line, bottom: &mut Line, entries: Text, menu: Menu) {
    top.text(text!("> ")).text(entries.line(menu.selected()));
    bottom.pad_to(2).text(entries.line(menu.selected() + 1));
}

#[inline(always)]
fn question(top: &mut Line, bottom: &mut Line, title: Text, answer: Text) {
    top.text(title);
    bottom.push(assets::UP_DOWN).pad_to(2).text(answer);
}
