//! The sixteen cells.

use crate::tile::{self, Rank};
use crate::{Cell, Score, Tile};

/// A position: four rows of four cells.
///
/// A cell takes a whole byte. Half a byte would hold it, but an 8-bit chip shifts a 64-bit word
/// far more slowly than it loads a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board {
    pub(crate) ranks: [Rank; 16],
}

impl Board {
    /// The number of rows, and of columns.
    pub const SIZE: u8 = 4;

    /// A board with no tiles.
    pub const fn new() -> Self {
        Self { ranks: [0; 16] }
    }

    /// The tile in a cell, or `None` if the cell is empty or outside the board.
    pub const fn get(&self, cell: Cell) -> Option<Tile> {
        match cell.place() {
            Some(place) => Tile::from_rank(self.rank(place)),
            None => None,
        }
    }

    /// Fills or empties a cell, and says whether it is on the board.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) -> bool {
        cell.place()
            .map(|place| self.put(place, tile.map_or(0, Tile::rank)))
            .is_some()
    }

    /// Every tile with its cell, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone {
        (0..16).filter_map(|place| Some((Cell::at(place), Tile::from_rank(self.rank(place))?)))
    }

    /// The largest tile.
    #[inline(never)]
    pub fn top(&self) -> Option<Tile> {
        Tile::from_rank(self.ranks.iter().fold(0, |top, &rank| top.max(rank)))
    }

    /// The sum of the tiles' [points](Tile::points).
    #[inline(never)]
    pub fn score(&self) -> Score {
        self.ranks.iter().map(|&rank| tile::points(rank)).sum()
    }

    /// Whether no push would move a tile.
    pub(crate) fn is_stuck(&self) -> bool {
        // Beside some gap there is a tile that can move in, unless there are no tiles.
        for &rank in &self.ranks {
            if rank == 0 {
                return self.ranks.iter().all(|&rank| rank == 0);
            }
        }
        // Merging is mutual, so one look at each pair of neighbours is enough: a cell and the one
        // to its right, then the one below, in turn.
        let mut pair: u8 = 0;
        while pair < 32 {
            let place = pair / 2;
            let (other, exists) = if pair & 1 == 0 {
                (place + 1, place & 3 != 3)
            } else {
                (place + 4, place < 12)
            };
            if exists && tile::join(self.rank(place), self.rank(other)) != 0 {
                return false;
            }
            pair += 1;
        }
        true
    }

    /// Puts a tile in the empty cell that has `index` empty ones before it, if there is one.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub(crate) fn fill_gap(&mut self, mut index: u8, tile: Tile) {
        for rank in &mut self.ranks {
            if *rank == 0 {
                if index == 0 {
                    *rank = tile.rank();
                }
                index = index.wrapping_sub(1);
            }
        }
    }

    #[inline(always)]
    pub(crate) const fn rank(&self, place: u8) -> Rank {
        self.ranks[(place & 15) as usize]
    }

    #[inline(always)]
    pub(crate) const fn put(&mut self, place: u8, rank: Rank) {
        self.ranks[(place & 15) as usize] = rank;
    }
}
