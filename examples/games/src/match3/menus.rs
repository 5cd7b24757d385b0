//! Every screen but the board: what the keys do there.

use hal_adapters::Millis;
use hal_adapters::input::{Input, Keys};
use hal_adapters::ui::{MenuEvent, NameEntry};

use super::{Match3, Mode, Screen, assets};
use crate::Effects;

// The entries of the main menu. When paused, the first resumes and the second ends the game.
const PLAY: u8 = 0;
pub(super) const MODE: u8 = 1;
const HIGH_SCORES: u8 = 2;
pub(super) const SOUND: u8 = 3;
pub(super) const ENTRIES: u8 = 4;

impl Match3 {
    pub(super) fn update_page(&mut self, input: Input, elapsed: Millis, effects: &mut Effects) {
        // A player who is still pushing for one more swap should not miss the result.
        let readable = self.timer.after(400, elapsed);
        let selected = self.menu.selected();
        let event = match self.screen {
            Screen::Name => self.name.update(input),
            Screen::Menu | Screen::Paused => self.menu.update(input),
            Screen::Result => (readable && input.pressed.any(Keys::A)).then_some(MenuEvent::Chosen),
            _ => (!input.pressed.is_empty()).then_some(MenuEvent::Back),
        };
        let Some(event) = event else { return };
        effects.play(assets::PICK);
        let next = match (self.screen, event, selected) {
            (screen, MenuEvent::Moved, _) => {
                // The name and its cursor, or the old entry and the new.
                let rows = if screen == Screen::Name {
                    (3, 4)
                } else {
                    (selected, self.menu.selected())
                };
                self.stale.note_row(rows.0);
                return self.stale.note_row(rows.1);
            }
            (Screen::Result, ..) if self.rank.is_some() => {
                self.name = NameEntry::new(self.name.name());
                Screen::Name
            }
            (Screen::Name, ..) => {
                let (rank, name) = (self.rank.unwrap_or_default(), self.name.name());
                self.high_scores().rename(rank, name);
                effects.save();
                Screen::HighScores
            }
            (Screen::HighScores, ..) if self.in_progress => Screen::Paused,
            (Screen::HighScores | Screen::Result, ..) => Screen::Menu,
            (Screen::Paused, MenuEvent::Back, _) | (Screen::Paused, _, PLAY) => Screen::Board,
            (_, MenuEvent::Back, _) => return,
            (_, _, PLAY) => return self.start(effects),
            (_, _, HIGH_SCORES) => Screen::HighScores,
            (Screen::Paused, _, MODE) => {
                self.enter_score(effects);
                Screen::Result
            }
            _ => {
                if selected == MODE {
                    self.mode = Mode::from_byte(self.mode as u8 + 1);
                } else {
                    self.muted = !self.muted;
                }
                effects.save();
                return self.stale.note_row(selected);
            }
        };
        self.show(next);
    }
}
