//! Every screen but the board: what the keys do there.

use hal_adapters::input::{Input, Keys};
use hal_adapters::time::Timer;
use hal_adapters::ui::{Menu, MenuEvent, NameEntry};
use threes_engine::{Config, Rules};

use super::stale::{self, Cells};
use super::{Hint, Screen, Threes, assets};
use crate::Effects;

const HINT: u8 = 0;
/// The second entry, of the menu and of the question whether to end a game.
pub(super) const NEW_GAME: u8 = 1;
const RULE_SET: u8 = 2;
const HIGH_SCORES: u8 = 3;
const SOUND: u8 = 4;
pub(super) const SOUND_ROW: u8 = SOUND + 1;

impl Threes {
    #[inline(never)]
    pub(super) fn show(&mut self, screen: Screen) {
        let (entries, selected) = match screen {
            Screen::Menu if self.round.is_over() => (6, NEW_GAME),
            Screen::Menu => (6, HINT),
            Screen::Rules => (2, u8::from(self.rules() == Rules::Deck)),
            Screen::ConfirmEnd => (2, 0),
            _ => (1, 0),
        };
        self.menu = Menu::new(entries).with_selected(selected);
        (self.screen, self.armed, self.idle) = (screen, false, Timer::new());
        self.stale.settle();
        self.stale.mark(Cells::MAX, 0);
    }

    /// Says whether a new game is to start.
    pub(super) fn update_menus(&mut self, input: Input, effects: &mut Effects) -> bool {
        let before = self.selected_row();
        let event = match self.screen {
            Screen::Title => return !input.pressed.is_empty(),
            Screen::Name => self.name.update(input),
            _ if input.pressed.any(Keys::START) => Some(MenuEvent::Back),
            _ => self.menu.update(input),
        };
        let Some(event) = event else { return false };
        effects.play(assets::MENU_SOUND);
        if event == MenuEvent::Moved {
            let changed = match self.screen {
                Screen::Name => 0b01_1000,
                // Two more rows describe the selected rules.
                Screen::Rules => 0b11_0110,
                _ => 1 << (before & 7) | 1 << (self.selected_row() & 7),
            };
            self.stale.mark(changed, 0);
            return false;
        }
        let chosen = event == MenuEvent::Chosen;
        let next = match (self.screen, self.menu.selected()) {
            (Screen::Menu, HINT) if chosen => {
                self.ask_for_hint();
                Screen::Board
            }
            (Screen::Menu, NEW_GAME) if chosen => {
                self.wanted = self.rules();
                Screen::ConfirmEnd
            }
            (Screen::Menu, RULE_SET) if chosen => Screen::Rules,
            (Screen::Menu, HIGH_SCORES) if chosen => Screen::HighScores,
            (Screen::Menu, SOUND) if chosen => {
                self.muted = !self.muted;
                self.stale.mark(1 << SOUND_ROW, 0);
                effects.save();
                return false;
            }
            (Screen::Rules, entry) if chosen => {
                self.wanted = if entry == 0 {
                    Rules::Simple
                } else {
                    Rules::Deck
                };
                match self.wanted == self.rules() {
                    true => Screen::Board,
                    false => Screen::ConfirmEnd,
                }
            }
            (Screen::ConfirmEnd, NEW_GAME) if chosen => return true,
            (Screen::Rules | Screen::HighScores, _) => Screen::Menu,
            (Screen::Name, _) => {
                let name = self.name.name();
                if let Some((deck, rank)) = self.naming {
                    self.scores[usize::from(deck)].rename(rank, name);
                }
                effects.save();
                Screen::Board
            }
            _ => Screen::Board,
        };
        // There is nothing to lose in a game that is over, or that has not been played.
        if next == Screen::ConfirmEnd && (!self.played || self.round.is_over()) {
            return true;
        }
        self.show(next);
        false
    }

    /// Enters the old game's score and saves the new game at once. The name comes afterwards, so a
    /// plug pulled meanwhile loses nothing.
    pub(super) fn start_round(&mut self, effects: &mut Effects) {
        let (name, deck) = (self.name.name(), self.rules() == Rules::Deck);
        let score = self.earned();
        self.naming = self.table().insert(name, score).map(|rank| (deck, rank));
        self.name = NameEntry::new(name);
        // Only the set of tiles can be refused, and this is the default one.
        _ = self
            .round
            .restart(Config::new().with_rules(self.wanted), effects.seed());
        (self.played, self.hint) = (false, Hint::None);
        self.show(if self.naming.is_some() {
            Screen::Name
        } else {
            Screen::Board
        });
        self.stale.mark(0, stale::TURN | stale::BEST);
        effects.play(assets::START_SOUND);
        effects.save();
    }

    /// The row of the page that is lit. The first is its heading.
    pub(super) fn selected_row(&self) -> u8 {
        self.menu.selected() + 1
    }
}
