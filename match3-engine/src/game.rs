//! A game in progress: swaps, cascades, the score and the end.

use core::mem::{replace, take};

use crate::bonus::Swapped;
use crate::deal::Dealer;
use crate::gem::Code;
use crate::line::Line;
use crate::random::Random;
use crate::{
    Board, CellCount, Config, ConfigError, FlatScoring, GemSource, Motion, MoveCount, RandomGems,
    Round, Row, Score, Scoring, Seed, Swap, SwapError,
};

/// With two colours a cascade may never end by chance, so it is cut off after this many rounds.
const MAX_ROUNDS: u8 = 32;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// The game waits for a swap. The board is full, has no run, and has a legal swap.
    Running,
    /// A move is under way: call [`Game::step`] or [`Game::settle`].
    Settling,
    /// The moves ran out before any target was reached.
    Lost,
    /// The score reached the target.
    Won,
}

/// How a board that could not be played on was replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Renewal {
    /// It had no legal swap, and the same gems were moved about.
    Shuffled,
    /// Shuffles failed, or the cascade reached 32 rounds. Every gem got a new colour, and the
    /// bonuses were kept.
    Dealt,
}

/// What a whole move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome {
    /// The number of rounds in its cascade.
    pub rounds: u8,
    /// The points that they earned.
    pub points: Score,
    /// How the board was replaced at the end, if it was.
    pub renewal: Option<Renewal>,
}

impl Outcome {
    const NONE: Self = Self {
        rounds: 0,
        points: 0,
        renewal: None,
    };
}

/// What a call of [`Game::step`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Step<R, const W: usize> {
    /// Nothing: no move is under way.
    Idle,
    /// It played a round. The move goes on.
    Round(Round<R, W>),
    /// It ended the move.
    Settled(Outcome),
}

/// A game of match-3 on a [`Board`], with gems from `G` and points by `S`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // The small fields come first, within reach of one AVR pointer.
pub struct Game<R: Row, const W: usize, const H: usize, G = RandomGems, S = FlatScoring> {
    /// Only its address is used. A field that is read at offset 0 makes AVR choose a worse pointer.
    shuffler: Random,
    status: Status,
    config: Config,
    score: Score,
    moves: MoveCount,
    /// The score before the move under way, and that move's rounds so far.
    score_before: Score,
    rounds: u8,
    swapped: Swapped<R>,
    dealer: Dealer,
    source: G,
    scoring: S,
    board: Board<R, W, H>,
}

/// The game on up to 8×8 cells.
pub type Game8x8<G = RandomGems, S = FlatScoring> = Game<u8, 8, 8, G, S>;
/// The game at any size.
pub type Game16x16<G = RandomGems, S = FlatScoring> = Game<u16, 16, 16, G, S>;

impl<R: Row, const W: usize, const H: usize> Game<R, W, H> {
    /// A new game, on a board with no run and a legal swap.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        let mut game = Self::unstarted();
        game.restart(config, seed)?;
        Ok(game)
    }

    /// A lost game on an empty board, to hold the place of one until [`restart`](Self::restart).
    /// It can be a static's first value.
    pub const fn unstarted() -> Self {
        let mut game = Self::assemble(Config::new().with_size(3, 3), RandomGems::new(0));
        game.status = Status::Lost;
        game
    }
}

impl<R: Row, const W: usize, const H: usize, S: Scoring> Game<R, W, H, RandomGems, S> {
    /// Becomes the game that [`new`](Game::new) would give, but keeps its scoring. On a small chip
    /// this takes less flash and stack, since no game is built elsewhere and copied.
    ///
    /// # Errors
    /// As for `new`. The game is then unchanged.
    #[inline]
    pub fn restart(&mut self, config: Config, seed: Seed) -> Result<(), ConfigError> {
        self.reset(config, seed)?;
        self.deal();
        Ok(())
    }

    /// As [`restart`](Self::restart), but leaves the deal to [`renew`](Self::renew) and
    /// [`step`](Self::step). Until they have done it, the game is settling on an empty board.
    ///
    /// # Errors
    /// As for `restart`.
    #[inline]
    pub fn reset(&mut self, config: Config, seed: Seed) -> Result<(), ConfigError> {
        config.check::<W, H>()?;
        (self.config, self.status) = (config, Status::Settling);
        (self.moves, self.rounds, self.dealer) = (0, 0, Dealer::IDLE);
        (self.score, self.score_before, self.swapped) = (0, 0, Swapped::NONE);
        (self.shuffler, self.source) = (Random::new(0), RandomGems::new(seed));
        self.board.lines.fill(Line::EMPTY);
        (self.board.width, self.board.height) = (config.width, config.height);
        // An empty board is a dead one with nothing to shuffle.
        self.dealer.skip_shuffles();
        Ok(())
    }
}

impl<R: Row, const W: usize, const H: usize, G: GemSource> Game<R, W, H, G> {
    /// A new game whose gems, those of the opening board too, come from `source`.
    ///
    /// # Errors
    /// If a setting is out of range.
    #[inline]
    pub fn with_source(config: Config, source: G) -> Result<Self, ConfigError> {
        config.check::<W, H>()?;
        let mut game = Self::assemble(config, source);
        game.status = Status::Settling;
        game.dealer.skip_shuffles();
        game.deal();
        Ok(game)
    }

    /// A game from any full board, whose size replaces the one in `config`. If the board has a run
    /// or no legal swap, the game starts as [`Status::Settling`], at no cost in moves.
    ///
    /// # Errors
    /// If a setting is out of range, a cell is empty, or a gem is not of one of the game's colours.
    pub fn from_board(
        config: Config,
        board: Board<R, W, H>,
        source: G,
    ) -> Result<Self, ConfigError> {
        let config = config.with_size(board.width, board.height);
        config.check::<W, H>()?;
        for cell in board.cells() {
            let gem = board.get(cell).ok_or(ConfigError::EmptyCell(cell))?;
            if gem.colour.number() > config.colours {
                return Err(ConfigError::StrangeColour(cell));
            }
        }
        let mut game = Self {
            board,
            ..Self::assemble(config, source)
        };
        if game.board.find_runs() || !game.board.has_swap() {
            game.status = Status::Settling;
        }
        Ok(game)
    }

    /// A game on an empty board.
    #[inline(always)]
    const fn assemble(config: Config, source: G) -> Self {
        Self {
            status: Status::Running,
            config,
            score: 0,
            moves: 0,
            score_before: 0,
            rounds: 0,
            dealer: Dealer::IDLE,
            swapped: Swapped::NONE,
            shuffler: Random::new(0),
            source,
            scoring: FlatScoring,
            board: Board {
                width: config.width,
                height: config.height,
                ..Board::EMPTY
            },
        }
    }
}

impl<R: Row, const W: usize, const H: usize, G: GemSource, S: Scoring> Game<R, W, H, G, S> {
    /// This game with another way of scoring from now on.
    #[must_use]
    pub fn with_scoring<T: Scoring>(self, scoring: T) -> Game<R, W, H, G, T> {
        Game {
            status: self.status,
            config: self.config,
            score: self.score,
            moves: self.moves,
            score_before: self.score_before,
            rounds: self.rounds,
            dealer: self.dealer,
            swapped: self.swapped,
            shuffler: self.shuffler,
            source: self.source,
            scoring,
            board: self.board,
        }
    }

    /// Plays a whole move: the swap and its cascade.
    ///
    /// # Errors
    /// As for [`swap`](Self::swap).
    pub fn play(&mut self, swap: Swap) -> Result<Outcome, SwapError> {
        self.swap(swap)?;
        Ok(self.settle())
    }

    /// Begins a move by swapping two gems. [`step`](Self::step) then plays it a round at a time.
    ///
    /// # Errors
    /// If the swap leaves the board or makes no run, or the game is not waiting for one.
    pub fn swap(&mut self, swap: Swap) -> Result<(), SwapError> {
        match self.status {
            Status::Running if self.board.contains(swap.cell) => {}
            Status::Running => return Err(SwapError::OffBoard),
            Status::Settling => return Err(SwapError::Settling),
            Status::Lost | Status::Won => return Err(SwapError::GameOver),
        }
        let other = self.board.neighbour(swap).ok_or(SwapError::AcrossEdge)?;
        self.board.exchange(swap.cell, other);
        if !self.board.find_runs() {
            self.board.exchange(swap.cell, other);
            return Err(SwapError::NoRun);
        }
        self.swapped.set(swap.cell, other);
        if let Some(moves) = self.moves.checked_add(1) {
            self.moves = moves;
        }
        self.status = Status::Settling;
        Ok(())
    }

    /// Plays the next round of the move under way: clears the runs, lets the gems fall and refills.
    /// With no run left it ends the move, renews a dead board, and decides whether the game is over.
    pub fn step(&mut self) -> Step<R, W> {
        if self.status != Status::Settling {
            return Step::Idle;
        }
        if !self.may_cascade() || !self.board.find_runs() {
            while self.renew() {}
            return Step::Settled(self.end_move());
        }
        let clearing = self.board.resolve(&self.swapped);
        self.swapped = Swapped::NONE;
        self.rounds += 1;
        let colours = self.config.colours;
        // Each gem that was matched or blasted has become a bonus, or is replaced.
        let mut gems = CellCount::from(clearing.bonuses_made);
        let holes = self.board.fall(|| {
            gems += 1;
            Code(self.source.next_gem(colours).within(colours).number())
        });
        let points = self.scoring.points(gems, self.rounds);
        self.score = self.score.saturating_add(points);
        Step::Round(Round {
            motion: Motion { holes },
            gems,
            bonuses_made: clearing.bonuses_made,
            fired_bonus: clearing.fired_bonus,
            number: self.rounds,
            points,
        })
    }

    /// Does a small piece of any shuffle or deal that the next [`step`](Self::step) would do, and
    /// says whether there was one. A piece tries one gem in one cell, and a shuffle takes a few more
    /// pieces than there are cells.
    ///
    /// Renewing a board can take a small chip several frames. To keep each short, call this a
    /// limited number of times a frame, and `step` once it gives `false`. The game comes out the same.
    /// Until then the board is half made, and not worth drawing.
    ///
    /// ```
    /// use match3_engine::{Config, Game8x8, Status};
    ///
    /// let mut game = Game8x8::unstarted();
    /// game.reset(Config::new(), 42)?;
    /// while game.status() == Status::Settling {
    ///     // One frame. The same loop plays out a move.
    ///     let is_renewing = (0..48).all(|_| game.renew());
    ///     if !is_renewing {
    ///         game.step();
    ///     }
    /// }
    /// assert_eq!(game, Game8x8::new(Config::new(), 42)?);
    /// # Ok::<(), match3_engine::ConfigError>(())
    /// ```
    #[inline(never)]
    pub fn renew(&mut self) -> bool {
        if self.status != Status::Settling {
            return false;
        }
        if self.dealer.is_between_passes() {
            if !self.board.find_runs() {
                if self.board.has_swap() {
                    return false;
                }
            } else if self.may_cascade() {
                return false;
            } else if self.dealer.renewal().is_none() {
                self.dealer.skip_shuffles();
            }
            self.dealer.begin_pass();
        }
        let (shuffler, source) = (&mut self.shuffler, &mut self.source);
        self.dealer
            .pick(&mut self.board, self.config.colours, shuffler, source);
        true
    }

    /// Whether a run would be cleared. One that a failed shuffle left is not.
    #[inline(always)]
    fn may_cascade(&self) -> bool {
        self.dealer.renewal().is_none() && self.rounds < MAX_ROUNDS
    }

    /// Does the opening deal at once.
    #[inline(always)]
    fn deal(&mut self) {
        while self.renew() {}
        self.dealer.finish();
        self.status = Status::Running;
    }

    /// Plays all that is left of the move under way, and says what the whole move did.
    pub fn settle(&mut self) -> Outcome {
        loop {
            match self.step() {
                Step::Round(_) => {}
                Step::Settled(outcome) => return outcome,
                Step::Idle => return Outcome::NONE,
            }
        }
    }

    #[inline(always)]
    fn end_move(&mut self) -> Outcome {
        let renewal = self.dealer.renewal();
        self.dealer.finish();
        self.status = match self.config.target {
            Some(target) if self.score >= target => Status::Won,
            _ if self.config.move_limit == Some(self.moves) => Status::Lost,
            _ => Status::Running,
        };
        Outcome {
            rounds: take(&mut self.rounds),
            points: self.score - replace(&mut self.score_before, self.score),
            renewal,
        }
    }

    /// A legal swap, if the game is waiting for one. [`bot::choose`](crate::bot::choose) takes
    /// longer and finds a good one.
    pub fn hint(&self) -> Option<Swap> {
        match self.status {
            Status::Running => self.board.swaps().next(),
            _ => None,
        }
    }

    /// The position.
    pub const fn board(&self) -> &Board<R, W, H> {
        &self.board
    }

    /// The settings that the game started with.
    pub const fn config(&self) -> Config {
        self.config
    }

    /// Whether the game is running, settling, lost or won.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// Whether the game is lost or won.
    pub const fn is_over(&self) -> bool {
        matches!(self.status, Status::Lost | Status::Won)
    }

    /// The points so far. They stop at [`Score::MAX`].
    pub const fn score(&self) -> Score {
        self.score
    }

    /// How many swaps were accepted. The count stops at [`MoveCount::MAX`].
    pub const fn moves(&self) -> MoveCount {
        self.moves
    }

    /// How many moves are left, if they are limited.
    pub fn moves_left(&self) -> Option<MoveCount> {
        Some(self.config.move_limit?.saturating_sub(self.moves))
    }
}
