//! A game in progress: pushes, new tiles, score and undo.

use crate::history::History;
use crate::{
    Board, Cell, Config, ConfigError, Direction, Level, Preview, RandomTiles, Rules, Score, Seed,
    Slide, Tile, TileSource,
};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// Some push is legal.
    Running,
    /// No push in any direction moves a tile.
    Lost,
    /// The board holds a 12288.
    Won,
}

/// What a push did. It names every cell that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing: no tile can move that way, or the game is over.
    Refused,
    /// Tiles moved, and a new one came in behind them.
    #[non_exhaustive]
    Moved {
        /// Each tile's move and merge.
        slide: Slide,
        /// The new tile.
        tile: Tile,
        /// Where it entered: the trailing end of a lane that moved.
        cell: Cell,
    },
}

/// What the player sees. It is `Copy`, so that undo keeps it with one `memcpy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct View {
    pub(crate) board: Board,
    status: Status,
    score: Score,
    pub(crate) gain: Score,
    pub(crate) preview: Preview,
}

/// Everything that a push changes, and so everything that undo puts back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Turn<S> {
    pub(crate) view: View,
    pub(crate) source: S,
}

/// A game that can take back its last `UNDO` pushes, with tiles from `S`.
///
/// `UNDO` is 1 to 255, and each costs 34 bytes on AVR with the stock source. Any other depth fails
/// to compile:
///
/// ```compile_fail,E0080
/// # use threes_engine::{Config, Game};
/// let game = Game::<0>::new(Config::new(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)] // What a push touches stays within reach of one AVR pointer.
pub struct Game<const UNDO: usize, S = RandomTiles> {
    pub(crate) now: Turn<S>,
    pub(crate) config: Config,
    history: History<Turn<S>, UNDO>,
}

/// The game that can take back one push.
pub type Game4x4<S = RandomTiles> = Game<1, S>;

impl<const UNDO: usize> Game<UNDO> {
    /// A new game.
    ///
    /// # Errors
    /// If [`Config::tiles`] is empty or holds the 12288.
    pub fn new(config: Config, seed: Seed) -> Result<Self, ConfigError> {
        Self::with_source(config, RandomTiles::new(seed))
    }
}

impl<const UNDO: usize, S: TileSource> Game<UNDO, S> {
    /// A new game that opens as its rules say, with every choice made by `source`.
    ///
    /// # Errors
    /// If [`Config::tiles`] is empty or holds the 12288.
    pub fn with_source(config: Config, source: S) -> Result<Self, ConfigError> {
        config.check()?;
        let mut game = Self::blank(config, source);
        game.deal();
        Ok(game)
    }

    /// A game from any position. It is over at once if nothing can move or a 12288 is there.
    ///
    /// # Errors
    /// If [`Config::tiles`] is empty or holds the 12288.
    pub fn from_board(config: Config, board: Board, source: S) -> Result<Self, ConfigError> {
        config.check()?;
        let mut game = Self::blank(config, source);
        game.now.view.board = board;
        game.take_stock();
        game.announce();
        Ok(game)
    }

    /// Constructors start from this and work in place, which takes far less AVR code than
    /// gathering the fields first.
    #[inline(always)]
    pub(crate) const fn blank(config: Config, source: S) -> Self {
        let view = View {
            board: Board::new(),
            status: Status::Running,
            score: 0,
            gain: 0,
            preview: Preview::exactly(Tile::ONE),
        };
        Self {
            now: Turn { view, source },
            config,
            history: History::new(),
        }
    }

    #[inline(never)]
    fn deal(&mut self) {
        let count = if self.config.rules == Rules::Deck {
            9
        } else {
            2
        };
        for placed in 0..count {
            let tile = match self.config.rules {
                Rules::Simple => Tile::of_rank(placed + 1),
                Rules::Deck => {
                    self.announce();
                    self.next_tile()
                }
            };
            let gap = self.choose(16 - placed);
            self.now.view.board.fill_gap(gap, tile);
        }
        self.take_stock();
        self.announce();
    }

    /// Works the score and the status out from the board.
    #[inline(never)]
    pub(crate) fn take_stock(&mut self) {
        let view = &mut self.now.view;
        view.score = view.board.score();
        view.status = view.judge();
    }

    fn announce(&mut self) {
        let Turn { view, source } = &mut self.now;
        view.preview = source.next_tile(&self.config, &view.board);
    }

    fn next_tile(&mut self) -> Tile {
        let preview = self.now.view.preview;
        preview.nth(self.choose(preview.count))
    }

    /// One of `count` things. The source is asked only if there is a choice, and is not trusted.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn choose(&mut self, count: u8) -> u8 {
        match count {
            0 | 1 => 0,
            _ => self.now.source.next_choice(count).min(count - 1),
        }
    }

    /// Pushes every lane one cell at most, and brings in the next tile.
    #[inline]
    pub fn push(&mut self, direction: Direction) -> Outcome {
        let before = self.now.view.board;
        match self.play(direction) {
            Some((place, tile)) => Outcome::Moved {
                slide: Slide { before, direction },
                tile,
                cell: Cell::at(place),
            },
            None => Outcome::Refused,
        }
    }

    /// The work of a push. It is apart so that a caller who ignores the slide never builds one.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn play(&mut self, direction: Direction) -> Option<(u8, Tile)> {
        if self.is_over() || !self.board().can_slide(direction) {
            return None;
        }
        self.history.push(&self.now);
        let shift = self.now.view.board.shift(direction);
        let place = shift.entry(direction, self.choose(shift.count()));
        let tile = self.next_tile();

        let view = &mut self.now.view;
        view.board.put(place, tile.rank());
        view.gain = shift.gain + tile.points();
        view.score += view.gain;
        view.status = view.judge();
        self.announce();
        Some((place, tile))
    }

    /// Takes back the last push, even one that ended the game, and says whether there was one to
    /// take. The board, the score, the gain and the coming tiles are then exactly as they were.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn undo(&mut self) -> bool {
        self.history.pop().map(|turn| self.now = turn).is_some()
    }

    /// How many pushes [`undo`](Self::undo) can take back now.
    pub const fn undos_left(&self) -> u8 {
        self.history.count()
    }

    /// The position.
    pub const fn board(&self) -> &Board {
        &self.now.view.board
    }

    /// The tile that the next push brings.
    pub const fn preview(&self) -> Preview {
        self.now.view.preview
    }

    /// The settings that the game started with.
    pub const fn config(&self) -> Config {
        self.config
    }

    /// Whether the game is running, lost or won.
    pub const fn status(&self) -> Status {
        self.now.view.status
    }

    /// Whether the game is lost or won.
    pub const fn is_over(&self) -> bool {
        !matches!(self.now.view.status, Status::Running)
    }

    /// The sum of the tiles' [points](Tile::points).
    pub const fn score(&self) -> Score {
        self.now.view.score
    }

    /// How much the last push added to the score, with its new tile. It is 0 before the first.
    pub const fn gain(&self) -> Score {
        self.now.view.gain
    }

    /// 1 until the board holds a 6, and one more for each doubling of its largest tile.
    pub fn level(&self) -> Level {
        let top = self.now.view.board.top().map_or(0, Tile::rank);
        (top.max(3) - 2).into()
    }
}

impl View {
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn judge(&self) -> Status {
        // The score rules a win out on nearly every turn, without a look at the board.
        if self.score >= const { Tile::MAX.points() } && self.board.top() == Some(Tile::MAX) {
            Status::Won
        } else if self.board.is_stuck() {
            Status::Lost
        } else {
            Status::Running
        }
    }
}
