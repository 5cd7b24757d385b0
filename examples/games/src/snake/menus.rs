//! Every screen outside a round.

use hal_adapters::Millis;
use hal_adapters::input::{Input, Keys};
use hal_adapters::ui::{HighScores, Marquee, Menu, MenuEvent, NameEntry};

use super::settings::Setting;
use super::{Screen, Snake, assets};
use crate::Effects;

const START: u8 = 0;
const HIGH_SCORE: u8 = 1;
const SETTINGS: u8 = 2;
const ABOUT: u8 = 3;

/// It follows the five settings, and BACK follows it.
const RESET_SCORES: u8 = 5;

const GREETING_TIME: Millis = 1500;
const RANK_TIME: Millis = 1500;
const SCROLL_TIME: Millis = 250;
/// The player is still steering when the snake dies, and must not skip the result by accident.
const RESULT_HOLD: Millis = 700;
const RESULT_TIME: Millis = 4000;

const fn main_menu(selected: u8) -> Screen {
    Screen::Menu(Menu::new(4).with_selected(selected))
}

const fn settings_menu(selected: u8) -> Screen {
    Screen::Settings(Menu::new(7).with_selected(selected))
}

impl Snake {
    pub(super) fn update_menus(&mut self, input: Input, elapsed: Millis, effects: &mut Effects) {
        let event = self.navigate(input);
        match event {
            Some(MenuEvent::Moved) => effects.play(assets::MOVE),
            Some(_) => effects.play(assets::CHOOSE),
            None => {}
        }
        let chosen = event == Some(MenuEvent::Chosen);
        let left = chosen || event == Some(MenuEvent::Back);
        let pressed = !input.pressed.is_empty();
        self.timer.after(0, elapsed);
        let shown_for = self.timer.time();

        let next = match self.screen {
            Screen::Greeting if shown_for >= GREETING_TIME => main_menu(START),
            Screen::Menu(menu) if chosen => match menu.selected() {
                START => self.new_round(effects),
                HIGH_SCORE => Screen::HighScores(0),
                SETTINGS => settings_menu(0),
                _ => Screen::About(Marquee::new(assets::ABOUT)),
            },
            Screen::HighScores(_) if pressed => main_menu(HIGH_SCORE),
            Screen::HighScores(rank) if shown_for >= RANK_TIME => {
                Screen::HighScores(if rank < 2 { rank + 1 } else { 0 })
            }
            Screen::About(_) if pressed => main_menu(ABOUT),
            Screen::About(ref mut marquee) => {
                marquee.update(SCROLL_TIME, elapsed);
                return;
            }
            Screen::Settings(menu) if left => match Setting::at(menu.selected()) {
                Some(setting) if chosen => Screen::Adjust(setting),
                // The confirmation starts on NO.
                _ if chosen && menu.selected() == RESET_SCORES => {
                    Screen::ConfirmReset(Menu::new(2).with_selected(1))
                }
                _ => main_menu(SETTINGS),
            },
            Screen::Adjust(setting) if left => settings_menu(setting as u8),
            Screen::ConfirmReset(answer) if left => {
                if chosen && answer.selected() == 0 {
                    self.scores = HighScores::new();
                }
                settings_menu(RESET_SCORES)
            }
            Screen::Result if shown_for >= if pressed { RESULT_HOLD } else { RESULT_TIME } => {
                match self.rank {
                    Some(_) => Screen::Name(NameEntry::new(self.last_name)),
                    None => Screen::PlayAgain(Menu::new(2)),
                }
            }
            Screen::Name(entry) if chosen => {
                self.last_name = entry.name();
                if let Some(rank) = self.rank {
                    self.scores.rename(rank, self.last_name);
                }
                Screen::PlayAgain(Menu::new(2))
            }
            Screen::PlayAgain(answer) if chosen && answer.selected() == 0 => {
                self.new_round(effects)
            }
            Screen::PlayAgain(_) if left => main_menu(START),
            Screen::Adjust(_) if event.is_some() => return effects.save(),
            _ => return,
        };
        if matches!(self.screen, Screen::Name(_) | Screen::ConfirmReset(_)) {
            effects.save();
        }
        self.show(next);
    }

    /// Gives the input to whatever the screen has to choose from.
    fn navigate(&mut self, mut input: Input) -> Option<MenuEvent> {
        if input.pressed.any(Keys::START) {
            input = Input::press(Keys::A);
        }
        match &mut self.screen {
            Screen::Menu(menu)
            | Screen::Settings(menu)
            | Screen::ConfirmReset(menu)
            | Screen::PlayAgain(menu) => menu.update(input),
            Screen::Name(entry) => entry.update(input),
            &mut Screen::Adjust(setting) => {
                let mut values =
                    Menu::new(setting.choices()).with_selected(self.settings.get(setting));
                let event = values.update(input);
                self.settings.set(setting, values.selected());
                event
            }
            _ => None,
        }
    }
}
