//! Finding every run on the board at once.

use crate::line::Line;
use crate::{Board, Round, Row};

/// The runs that touch one row.
#[derive(Clone, Copy)]
pub(crate) struct RowRuns<R> {
    /// The cells that share a run with their right neighbour. A run's last cell is not among
    /// them, which keeps apart two runs that touch.
    pub(crate) links: R,
    /// The cells that have two more of their colour right below.
    pub(crate) tops: R,
}

impl<R: Row> RowRuns<R> {
    /// The cells in a run across.
    #[inline(always)]
    pub(crate) fn across(self) -> R {
        self.links | self.links << 1
    }
}

/// All the runs of a board.
pub(crate) struct Runs<R, const H: usize>(pub(crate) [RowRuns<R>; H]);

/// What a round has to do besides clearing its runs. Most rounds do neither.
pub(crate) struct Extras {
    pub(crate) fires_bonus: bool,
    pub(crate) makes_bonus: bool,
}

impl<R: Row, const H: usize> Runs<R, H> {
    pub(crate) const NONE: Self = Self(
        [RowRuns {
            links: R::EMPTY,
            tops: R::EMPTY,
        }; H],
    );

    /// Reads the runs off `board`, and says whether there are any.
    #[inline(never)]
    pub(crate) fn find<const W: usize>(&mut self, board: &Board<R, W, H>) -> bool {
        let mut below = Line::EMPTY;
        let mut pairs_below = R::EMPTY;
        let mut found = R::EMPTY;
        let mut lines = board.lines.iter();
        let mut rows = self.0.iter_mut();
        while let (Some(&line), Some(runs)) = (lines.next_back(), rows.next_back()) {
            let filled = line.filled();
            let beside = filled & line.alike(&line.shifted());
            let pairs = filled & line.alike(&below);
            *runs = RowRuns {
                links: beside & (beside << 1 | beside >> 1),
                tops: pairs & pairs_below,
            };
            found |= runs.links | runs.tops;
            (below, pairs_below) = (line, pairs);
        }
        found.any()
    }

    /// Marks every gem in a run as cleared.
    #[inline(never)]
    pub(crate) fn mark<const W: usize>(
        &self,
        board: &Board<R, W, H>,
        round: &mut Round<R, H>,
    ) -> Extras {
        let (mut tops_above, mut tops_two_above) = (R::EMPTY, R::EMPTY);
        let (mut lit, mut special) = (R::EMPTY, R::EMPTY);
        for ((runs, line), marks) in self.0.iter().zip(&board.lines).zip(&mut round.rows) {
            let RowRuns { links, tops } = *runs;
            let (across, down) = (runs.across(), tops | tops_above | tops_two_above);
            marks.cleared = across | down;
            lit |= marks.cleared & line.bonuses();
            let four_across = links & links >> 1 & links >> 2;
            special |= four_across | (tops & tops_above) | (across & down);
            (tops_above, tops_two_above) = (tops, tops_above);
        }
        Extras {
            fires_bonus: lit.any(),
            makes_bonus: special.any(),
        }
    }
}
