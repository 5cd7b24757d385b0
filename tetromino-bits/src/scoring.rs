//! Points: the trait, T-spins, and the classic and guideline tables.

use crate::{Board, Level, Mask, Piece, Rotated, Row, Score};

/// Whether a piece was twisted into its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// A T-spin with only one of its front corners filled.
    Mini,
    /// A T-spin with both front corners filled, or one made by the fifth try of a turn.
    Full,
}

impl Spin {
    /// The spin that a piece makes if it locks straight after this turn: it must be a T, with
    /// three of the four corners around its centre filled or outside the board.
    pub fn of<R: Row, const W: usize, const H: usize>(
        board: &Board<R, W, H>,
        turn: &Rotated,
    ) -> Self {
        let placement = turn.placement;
        if placement.piece != Piece::T {
            return Self::None;
        }
        // The corners go clockwise from the top left, so facing `n` points between `n` and `n + 1`.
        let (mut filled, mut in_front) = (0, 0);
        for corner in 0..4_u8 {
            let x = placement.x.wrapping_add(((corner + 1) & 2) as i8);
            let y = placement.y.wrapping_add((corner & 2) as i8);
            if !board.fits(Mask(1), x, y) {
                filled += 1_u8;
                in_front += u8::from(corner.wrapping_sub(placement.facing as u8) & 3 < 2);
            }
        }
        if filled < 3 {
            Self::None
        } else if in_front == 2 || turn.attempt == 5 {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// What a lock earned. Your own [`Scoring`] starts from [`Award::new`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Award {
    /// The points, with all bonuses but without those for dropping.
    pub points: Score,
    /// Whether they include the back-to-back bonus.
    pub back_to_back: bool,
    /// How many pieces in a row cleared something before this one, if it did too.
    pub combo: u16,
}

impl Award {
    /// So many points, with no bonus.
    pub const fn new(points: Score) -> Self {
        Self {
            points,
            back_to_back: false,
            combo: 0,
        }
    }
}

/// Turns locks and drops into points. A game starts from the default value.
pub trait Scoring: Default {
    /// Whether the game is to look for T-spins. If not, that code is left out.
    const SPINS: bool = false;
    /// The points for each row of a soft drop.
    const SOFT_DROP: u8 = 0;
    /// The points for each row of a hard drop.
    const HARD_DROP: u8 = 0;

    /// The award for a lock that cleared 0 to 4 rows, at the level before it.
    fn award(&mut self, lines: u8, spin: Spin, level: Level) -> Award;
}

/// 40, 100, 300 or 1200 points for one to four rows, times the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ClassicScoring;

impl Scoring for ClassicScoring {
    #[inline]
    fn award(&mut self, lines: u8, _: Spin, level: Level) -> Award {
        let points: u16 = match lines {
            0 => 0,
            1 => 40,
            2 => 100,
            3 => 300,
            _ => 1200,
        };
        Award::new(Score::from(points) * Score::from(level))
    }
}

/// Guideline points, with T-spins, back-to-back clears, combos and drops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GuidelineScoring {
    /// The pieces in a row that have cleared something.
    streak: u16,
    /// Whether the last clear was of four rows or by a T-spin.
    last_was_difficult: bool,
}

impl GuidelineScoring {
    pub(crate) const NEW: Self = Self {
        streak: 0,
        last_was_difficult: false,
    };
}

impl Scoring for GuidelineScoring {
    const SPINS: bool = true;
    const SOFT_DROP: u8 = 1;
    const HARD_DROP: u8 = 2;

    #[inline]
    fn award(&mut self, lines: u8, spin: Spin, level: Level) -> Award {
        let lines = lines.min(4);
        let hundreds: u8 = match (spin, lines) {
            (Spin::None, 4) => 8,
            (Spin::None, _) => (2 * lines).saturating_sub(1),
            (Spin::Mini, _) => 1 << lines,
            (Spin::Full, _) => 4 * (lines + 1),
        };
        let mut award = Award::new(0);
        if lines == 0 {
            self.streak = 0;
        } else {
            let difficult = lines == 4 || spin != Spin::None;
            award.back_to_back = difficult && self.last_was_difficult;
            award.combo = self.streak;
            self.last_was_difficult = difficult;
            self.streak = self.streak.saturating_add(1);
        }
        // Counted in fifties, the half as much again and the combo are both whole numbers.
        let fifties = hundreds * if award.back_to_back { 3 } else { 2 };
        let fifties = Score::from(award.combo.saturating_add(fifties.into())) * Score::from(level);
        award.points = fifties.min(Score::MAX / 50) * 50;
        award
    }
}
