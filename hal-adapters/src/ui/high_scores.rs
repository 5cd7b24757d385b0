//! The best scores, and their bytes in a save.

use super::Name;
use crate::Score;

/// A place in the table, counted from 0 for the best.
pub type Rank = u8;

/// A name and its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HighScore {
    /// Who made it.
    pub name: Name,
    /// The points.
    pub score: Score,
}

/// The best `N` scores, best first. A score of 0 never enters, and a tie goes to the earlier.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct HighScores<const N: usize = 3>([HighScore; N]);

impl<const N: usize> HighScores<N> {
    /// The size of the byte form: for each rank, four letters and a little-endian `u32`.
    pub const SIZE: usize = 8 * N;

    /// An empty table.
    pub const fn new() -> Self {
        const { assert!(N <= 255, "a table has at most 255 ranks") };
        Self(
            [HighScore {
                name: Name::BLANK,
                score: 0,
            }; N],
        )
    }

    /// The entry at `rank`, if someone has reached it.
    pub fn get(&self, rank: Rank) -> Option<HighScore> {
        self.0
            .get(usize::from(rank))
            .copied()
            .filter(|entry| entry.score > 0)
    }

    /// The best score, or 0.
    pub fn best(&self) -> Score {
        self.0.first().map_or(0, |entry| entry.score)
    }

    /// The rank that `score` would take, if it is good enough.
    pub fn rank_of(&self, score: Score) -> Option<Rank> {
        self.0
            .iter()
            .position(|entry| score > entry.score)
            .map(|rank| rank as Rank)
    }

    /// Enters a score if it is good enough, and gives its rank.
    pub fn insert(&mut self, name: Name, score: Score) -> Option<Rank> {
        let rank = self.rank_of(score)?;
        let mut carried = HighScore { name, score };
        for entry in self.0.get_mut(usize::from(rank)..)? {
            carried = core::mem::replace(entry, carried);
        }
        Some(rank)
    }

    /// Changes the name at `rank`. Enter and save a score as the game ends, and name it
    /// afterwards: a plug pulled during name entry then loses nothing.
    pub fn rename(&mut self, rank: Rank, name: Name) {
        if let Some(entry) = self.0.get_mut(usize::from(rank)) {
            entry.name = name;
        }
    }

    /// Writes the byte form into the first [`SIZE`](Self::SIZE) of `bytes`, or as many whole
    /// ranks as fit.
    pub fn write_bytes(&self, bytes: &mut [u8]) {
        for (chunk, entry) in bytes.as_chunks_mut::<8>().0.iter_mut().zip(&self.0) {
            chunk[..4].copy_from_slice(&entry.name.letters());
            chunk[4..].copy_from_slice(&entry.score.to_le_bytes());
        }
    }

    /// Enters each score of a byte form, so an empty table becomes the one that was written.
    /// Any bytes give a sorted table of printable names.
    pub fn insert_bytes(&mut self, bytes: &[u8]) {
        for &[ref name @ .., a, b, c, d] in bytes.as_chunks::<8>().0.iter().take(N) {
            self.insert(Name::new(name), Score::from_le_bytes([a, b, c, d]));
        }
    }
}

impl<const N: usize> Default for HighScores<N> {
    fn default() -> Self {
        Self::new()
    }
}
