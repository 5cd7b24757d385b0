//! The board screen: pushes, undo and hints.

use hal_adapters::Millis;
use hal_adapters::input::{Input, Keys};
use hal_adapters::time::Timer;
use threes_engine::bot::Thought;
use threes_engine::{Direction, Outcome};

use super::stale::{self, Cells};
use super::{Hint, Round, Screen, Threes, assets};
use crate::Effects;

/// A game is saved once it has been left alone this long, which spares the EEPROM in fast play.
pub(super) const SAVE_DELAY: Millis = 1000;
const LONG_PRESS: Millis = 500;
const BLINK: Millis = 1500;
/// The steps of the bot's search that fit in a frame on the chip.
const THINKING_STEPS: u16 = 28;

/// The directions' keys are the low four bits, in the order of [`Direction::ALL`].
const fn key(direction: Direction) -> Keys {
    Keys::from_bits(1 << direction as u8)
}

impl Threes {
    #[inline(never)]
    pub(super) fn update_board(&mut self, input: Input, elapsed: Millis, effects: &mut Effects) {
        if input.pressed.any(Keys::A) {
            (self.armed, self.held) = (true, Timer::new());
        }
        let long_press = self.armed && self.held.after(LONG_PRESS, elapsed);
        let click = self.armed && input.released.any(Keys::A);
        self.armed &= !long_press && !click;

        if long_press || input.pressed.any(Keys::START) {
            effects.play(assets::MENU_SOUND);
            self.show(Screen::Menu);
        } else if click || input.pressed.any(Keys::B) {
            self.act(None, effects);
        } else if input.pressed.any(Keys::DIRECTIONS) {
            // Two directions at once are a diagonal, which is one push.
            let direction = match input.pressed {
                keys if keys.any(Keys::UP) => Direction::Up,
                keys if keys.any(Keys::DOWN) => Direction::Down,
                keys if keys.any(Keys::LEFT) => Direction::Left,
                _ => Direction::Right,
            };
            // Pressing a stick down tends to tip it, and the reverse: a push is not also an undo.
            self.armed = false;
            self.act(Some(direction), effects);
        } else if input.pressed.any(Keys::C) {
            self.ask_for_hint();
        } else if self.hint == Hint::Thinking && self.stale.is_clean() && !self.unsaved {
            // Thinking has a frame to itself, with nothing to draw and no save to start.
            self.think(THINKING_STEPS);
        }
        if self.round().is_some_and(Round::is_over) && self.blink.every(BLINK, elapsed) {
            self.phase = !self.phase;
            self.stale.mark(0, stale::MESSAGE);
        }
    }

    /// Pushes, or with no direction undoes.
    #[inline(never)]
    fn act(&mut self, direction: Option<Direction>, effects: &mut Effects) {
        let best = self.best();
        let Some(round) = &mut self.round else { return };
        let (before, was_over) = (*round.board(), round.is_over());
        let mut sound = assets::UNDO_SOUND;
        let done = match direction.map(|direction| round.push(direction)) {
            None => {
                self.stale.settle();
                round.undo()
            }
            Some(Outcome::Moved { slide, tile, .. }) => {
                self.stale.slide(&slide);
                sound = if round.is_over() {
                    assets::END_SOUND
                } else if round.gain() > tile.points() {
                    assets::MERGE_SOUND
                } else {
                    assets::SLIDE_SOUND
                };
                true
            }
            Some(_) => false,
        };
        if !done {
            return effects.play(assets::REFUSED_SOUND);
        }
        effects.play(sound);
        // The tiles of a finished game are dimmed.
        let cells = match round.is_over() == was_over {
            true => stale::differing(&before, round.board()),
            false => Cells::MAX,
        };
        self.played = true;
        let best = if self.best() == best { 0 } else { stale::BEST };
        self.stale.mark(cells, stale::TURN | best);
        (self.unsaved, self.idle) = (true, Timer::new());
        (self.hint, self.phase, self.blink) = (Hint::None, false, Timer::new());
    }

    #[inline(never)]
    pub(super) fn ask_for_hint(&mut self) {
        if let Some(round) = &self.round {
            self.bot.start(round);
            self.hint = Hint::Thinking;
            self.stale.mark(0, stale::MESSAGE);
        }
    }

    #[inline(never)]
    fn think(&mut self, steps: u16) {
        if let Thought::Done(direction) = self.bot.think(steps) {
            self.hint = direction.map_or(Hint::None, Hint::Push);
            self.stale.mark(0, stale::MESSAGE);
        }
    }

    pub(super) fn bot_keys(&mut self) -> Keys {
        const PACE: Millis = 250;
        let steps = if cfg!(target_arch = "avr") {
            THINKING_STEPS
        } else {
            400
        };
        if let (Hint::None, Some(round)) = (self.hint, &self.round) {
            self.bot.start(round);
            self.hint = Hint::Unasked;
        }
        let drawing = cfg!(target_arch = "avr") && !self.stale.is_clean();
        match self.bot.think(if drawing { 0 } else { steps }) {
            Thought::Done(Some(direction)) if self.idle.time() >= PACE => key(direction),
            _ => Keys::NONE,
        }
    }
}
