//! A game as the player meets it: a cursor, and moves that take time. It has no pixels, so the
//! Mega's 8×8 screen and the desktop's window of any size both draw from it.

use hal_adapters::input::{Input, Keys};
use hal_adapters::sound::Sequencer;
use hal_adapters::time::Timer;
use hal_adapters::{Millis, Seed};
use match3_engine::{
    Board, Cell, Config, ConfigError, Direction, Game, Round, Row, Status, Step, Swap, SwapError,
    bot,
};

use super::assets;

/// A distance in 256ths of a cell, or a share in 256ths.
pub type Fine = u16;

const SWAP_TIME: Millis = 128;
const CLEAR_TIME: Millis = 192;
const RENEW_TIME: Millis = 900;
const HINT_DELAY: Millis = 5000;

/// What the gems are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nothing: it is the player's turn, or the game is over.
    Still,
    /// Two gems change places.
    Swapping,
    /// Two gems change places and go back.
    Bouncing,
    /// The cleared gems shrink away.
    Clearing,
    /// Gems fall, and new ones follow them.
    Falling,
    /// The board has just been shuffled or dealt afresh.
    Renewed,
}

/// A game, its cursor and its animation.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Table<R: Row, const W: usize, const H: usize> {
    phase: Phase,
    clock: Timer,
    /// Where the cursor is.
    pub cursor: Cell,
    /// Whether the gem under the cursor has been picked, so that the stick swaps it.
    pub picked: bool,
    /// The swap that is being shown, which the bot is heading for, or which is hinted.
    swap: Swap,
    hinted: bool,
    planned: bool,
    /// The most rows that any gem falls in this round.
    deepest: u8,
    round: Option<Round<R, W>>,
    game: Game<R, W, H>,
    /// The engine is a step ahead of the picture while gems swap or clear.
    before: Board<R, W, H>,
}

const fn key_for(direction: Direction) -> Keys {
    Keys::from_bits(1 << direction as u8)
}

fn direction_of(keys: Keys) -> Option<Direction> {
    Some(match (keys & Keys::DIRECTIONS).bits() {
        0 => return None,
        1 => Direction::Up,
        2..4 => Direction::Down,
        4..8 => Direction::Left,
        _ => Direction::Right,
    })
}

impl<R: Row, const W: usize, const H: usize> Table<R, W, H> {
    /// A table with no game on it yet.
    pub const fn unstarted() -> Self {
        let (game, cursor) = (Game::unstarted(), Cell::new(0, 0));
        Self {
            phase: Phase::Still,
            clock: Timer::new(),
            cursor,
            picked: false,
            swap: Swap::new(cursor, Direction::Up),
            hinted: false,
            planned: false,
            deepest: 0,
            round: None,
            before: *game.board(),
            game,
        }
    }

    /// Deals a new game, with the cursor in the middle.
    ///
    /// # Errors
    /// If a setting is out of range. The table is then unchanged.
    #[inline(always)]
    pub fn restart(&mut self, config: Config, seed: Seed) -> Result<(), ConfigError> {
        self.game.restart(config, seed)?;
        self.cursor = Cell::new((config.width - 1) / 2, (config.height - 1) / 2);
        (self.picked, self.hinted, self.planned) = (false, false, false);
        self.enter(Phase::Still);
        Ok(())
    }

    /// The stick moves the cursor, at any time. The button picks a gem, and the stick then swaps it.
    pub fn steer(&mut self, input: Input, sound: &mut Sequencer) {
        if input.pressed.any(Keys::A) {
            self.picked = !self.picked;
            sound.play(assets::PICK);
        }
        let keys = if self.picked {
            input.pressed
        } else {
            input.repeated
        };
        let Some(direction) = direction_of(keys) else {
            return;
        };
        let swap = Swap::new(self.cursor, direction);
        if self.picked {
            self.begin(swap, sound);
        } else if let Some(next) = self.game.board().neighbour(swap) {
            self.cursor = next;
        }
    }

    /// Starts a swap, unless a move is under way. One that makes no run bounces back.
    #[inline(always)]
    pub fn begin(&mut self, swap: Swap, sound: &mut Sequencer) {
        if !matches!(self.phase, Phase::Still | Phase::Renewed) {
            return;
        }
        self.remember();
        self.picked = false;
        let result = self.game.swap(swap);
        sound.play(if result.is_ok() {
            assets::SWAP
        } else {
            assets::REFUSED
        });
        if let Ok(()) | Err(SwapError::NoRun) = result {
            (self.swap, self.hinted, self.planned) = (swap, false, false);
            self.enter(if result.is_ok() {
                Phase::Swapping
            } else {
                Phase::Bouncing
            });
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, elapsed: Millis, sound: &mut Sequencer) {
        let waited = self.clock.after(HINT_DELAY, elapsed);
        let time = self.clock.time();
        match self.phase {
            Phase::Still if waited => self.show_hint(),
            Phase::Bouncing if time >= 2 * SWAP_TIME => self.enter(Phase::Still),
            Phase::Renewed if time >= RENEW_TIME => self.enter(Phase::Still),
            Phase::Clearing if time >= CLEAR_TIME => {
                self.enter(Phase::Falling);
                self.deepest = 0;
                for x in 0..W as u8 {
                    self.deepest = self.deepest.max(self.fall(Cell::new(x, 0)));
                }
            }
            Phase::Swapping if time >= SWAP_TIME => self.step(sound),
            Phase::Falling if self.travel() >> 8 >= u16::from(self.deepest) => self.step(sound),
            _ => {}
        }
    }

    /// Shows a legal swap now, without the usual wait.
    #[inline(never)]
    pub fn show_hint(&mut self) {
        if self.phase == Phase::Still
            && !self.hinted
            && let Some(swap) = self.game.hint()
        {
            (self.swap, self.hinted) = (swap, true);
        }
    }

    #[inline(never)]
    fn step(&mut self, sound: &mut Sequencer) {
        self.remember();
        let (phase, tune) = match self.game.step() {
            Step::Round(round) => {
                self.round = Some(round);
                let tune = match round.number() {
                    _ if round.fired_bonus() => assets::BLAST,
                    _ if round.bonuses_made() > 0 => assets::BONUS,
                    1 => assets::MATCH,
                    _ => assets::CASCADE,
                };
                (Phase::Clearing, tune)
            }
            _ if self.game.status() == Status::Won => (Phase::Still, assets::WIN),
            _ if self.game.is_over() => (Phase::Still, assets::END),
            Step::Settled(outcome) if outcome.renewal.is_some() => {
                (Phase::Renewed, assets::SHUFFLE)
            }
            _ => return self.enter(Phase::Still),
        };
        sound.play(tune);
        self.enter(phase);
    }

    #[inline(never)]
    fn remember(&mut self) {
        self.before = *self.game.board();
    }

    #[inline(never)]
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.clock) = (phase, Timer::new());
    }

    /// The engine's game.
    pub const fn game(&self) -> &Game<R, W, H> {
        &self.game
    }

    /// What the gems are doing.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The gems to draw.
    pub const fn board(&self) -> &Board<R, W, H> {
        match self.phase {
            Phase::Swapping | Phase::Clearing => &self.before,
            _ => self.game.board(),
        }
    }

    /// How far the swapping gems have moved, the falling ones have fallen, or the cleared ones
    /// have shrunk.
    #[inline(never)]
    pub fn travel(&self) -> Fine {
        // In steps of 4 ms, every phase that moves a gem fits a byte.
        let time = (self.clock.time() / 4) as u8;
        match self.phase {
            Phase::Swapping | Phase::Bouncing => {
                8 * Fine::from(time.min(64_u8.saturating_sub(time)))
            }
            Phase::Clearing => 5 * Fine::from(time),
            // As under gravity: one row in 128 ms, four in 256.
            Phase::Falling => Fine::from(time) * Fine::from(time) / 4,
            Phase::Still | Phase::Renewed => 0,
        }
    }

    /// The way that the gem in `cell` is moving, if it is being swapped.
    #[inline(never)]
    pub fn heading(&self, cell: Cell) -> Option<Direction> {
        self.way_from(cell)
            .filter(|_| matches!(self.phase, Phase::Swapping | Phase::Bouncing))
    }

    /// The way that the gem in `cell` would move, if the hint points at it.
    #[inline(never)]
    pub fn hint(&self, cell: Cell) -> Option<Direction> {
        self.way_from(cell).filter(|_| self.hinted)
    }

    #[inline(never)]
    fn way_from(&self, cell: Cell) -> Option<Direction> {
        let Swap { direction, .. } = self.swap;
        if cell == self.swap.cell {
            return Some(direction);
        }
        (self.game.board().neighbour(self.swap) == Some(cell)).then_some(direction.opposite())
    }

    /// Whether the gem in `cell` is shrinking away.
    #[inline(never)]
    pub fn is_clearing(&self, cell: Cell) -> bool {
        matches!(&self.round, Some(round) if self.phase == Phase::Clearing && round.cleared(cell))
    }

    /// How many rows above `cell` its gem started, if it is falling.
    #[inline(never)]
    pub fn fall(&self, cell: Cell) -> u8 {
        match &self.round {
            Some(round) if self.phase == Phase::Falling => round.fall(cell),
            _ => 0,
        }
    }

    /// Whether a hint is showing.
    pub const fn has_hint(&self) -> bool {
        self.hinted
    }

    /// The key that takes the bot toward its swap. It thinks once a move.
    pub fn bot_keys(&mut self) -> Keys {
        if self.phase != Phase::Still {
            return Keys::NONE;
        } else if !self.planned {
            let Some(swap) = bot::choose(&self.game) else {
                return Keys::NONE;
            };
            (self.swap, self.planned) = (swap, true);
        }
        let (here, there) = (self.cursor, self.swap.cell);
        match (here == there, self.picked) {
            (true, true) => key_for(self.swap.direction),
            (true, false) | (false, true) => Keys::A,
            _ if here.x < there.x => Keys::RIGHT,
            _ if here.x > there.x => Keys::LEFT,
            _ if here.y < there.y => Keys::DOWN,
            _ => Keys::UP,
        }
    }
}
