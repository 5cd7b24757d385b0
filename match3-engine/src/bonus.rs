//! Firing bonuses and making new ones.

use crate::runs::Runs;
use crate::{Board, Bonus, Cell, Round, Row};

/// The two cells of the swap that began this round. In a cascade they are [`NO_SWAP`].
pub(crate) type Swapped = [Cell; 2];

/// Cells that are on no board.
pub(crate) const NO_SWAP: Swapped = [Cell::new(u8::MAX, u8::MAX); 2];

impl<R: Row, const W: usize, const H: usize> Board<R, W, H> {
    /// Fires each bonus among the cleared gems, and each that a blast reaches. A pass that fires
    /// none is the last, and none fires twice.
    #[inline(never)]
    pub(crate) fn fire_bonuses(&self, round: &mut Round<R, H>) {
        let mut again = true;
        while again {
            again = false;
            let mut columns = R::EMPTY;
            for (line, marks) in self.lines.iter().zip(&mut round.rows) {
                let lit = marks.cleared & line.bonuses();
                again |= lit != marks.fired;
                marks.fired = lit;
                columns |= lit & !line.across;
            }
            let mut bombs_above = R::EMPTY;
            for y in 0..H {
                let bombs = |y: usize| match (self.lines.get(y), round.rows.get(y)) {
                    (Some(line), Some(marks)) => marks.fired & line.across & line.down,
                    _ => R::EMPTY,
                };
                let near = bombs_above | bombs(y) | bombs(y + 1);
                bombs_above = bombs(y);
                let (line, marks) = (&self.lines[y], &mut round.rows[y]);
                let blast = if (marks.fired & !line.down).any() {
                    !R::EMPTY
                } else {
                    columns | near | near << 1 | near >> 1
                };
                marks.cleared |= blast & line.filled();
            }
        }
    }

    /// Gives each long or crossed run its bonus.
    ///
    /// The board had no run before a swap, so runs made by one can cross only at a swapped cell.
    #[inline(never)]
    pub(crate) fn make_bonuses(
        &mut self,
        runs: &Runs<R, H>,
        swapped: Swapped,
        round: &mut Round<R, H>,
    ) {
        let (mut tops_above, mut tops_two_above) = (R::EMPTY, R::EMPTY);
        // The columns whose run down has been crossed in a higher row.
        let mut crossed = R::EMPTY;
        for (y, row) in (0..H as u8).zip(&runs.0) {
            let continued = tops_above | tops_two_above;
            let down = row.tops | continued;
            crossed &= continued;
            let mut links = row.links;
            while links.any() {
                let run = links.first_stretch();
                links &= !run;
                let crossing = (run & down).first();
                if !crossing.any() {
                    let start = Cell::new(column(run), y);
                    self.reward_line(start, run.count(), Bonus::Row, swapped, round);
                } else if !(crossing & crossed).any() {
                    self.reward(Cell::new(column(crossing), y), Bonus::Bomb, round);
                }
            }
            crossed |= down & row.across();
            let mut starts = row.tops & !tops_above;
            while starts.any() {
                let start = starts.first();
                starts ^= start;
                let length = runs.uncrossed_length(start, y);
                let start = Cell::new(column(start), y);
                self.reward_line(start, length, Bonus::Column, swapped, round);
            }
            (tops_above, tops_two_above) = (row.tops, tops_above);
        }
    }

    /// Rewards a run that crosses none. `four` is the bonus for four, and so tells its direction.
    #[inline(never)]
    fn reward_line(
        &mut self,
        start: Cell,
        length: u8,
        four: Bonus,
        swapped: Swapped,
        round: &mut Round<R, H>,
    ) {
        if length < 4 {
            return;
        }
        let (wide, tall) = match four {
            Bonus::Row => (length - 1, 0),
            _ => (0, length - 1),
        };
        let holds = |cell: Cell| {
            cell.x.wrapping_sub(start.x) <= wide && cell.y.wrapping_sub(start.y) <= tall
        };
        let cell = match swapped {
            [cell, _] if holds(cell) => cell,
            [_, cell] if holds(cell) => cell,
            _ => Cell::new(start.x + wide / 2, start.y + tall / 2),
        };
        self.reward(cell, if length == 4 { four } else { Bonus::Bomb }, round);
    }

    #[inline(never)]
    fn reward(&mut self, cell: Cell, bonus: Bonus, round: &mut Round<R, H>) {
        let (y, bit) = (usize::from(cell.y), R::bit(cell.x));
        if let (Some(line), Some(marks)) = (self.lines.get_mut(y), round.rows.get_mut(y)) {
            line.set_bonus(bonus, bit);
            marks.made |= bit;
        }
    }
}

impl<R: Row, const H: usize> Runs<R, H> {
    /// The length of the run down from the cell `top` of row `y`, or 0 if another run crosses it.
    fn uncrossed_length(&self, top: R, y: u8) -> u8 {
        let (mut length, mut to_come) = (0, 1);
        for row in self.0.get(usize::from(y)..).unwrap_or(&[]) {
            if (row.across() & top).any() {
                return 0;
            }
            length += 1;
            to_come = if (row.tops & top).any() {
                2
            } else {
                to_come - 1
            };
            if to_come == 0 {
                break;
            }
        }
        length
    }
}

/// The column of the leftmost of `cells`, of which there is one at least.
pub(crate) fn column<R: Row>(mut cells: R) -> u8 {
    let mut x = 0;
    cells = cells.first() >> 1;
    while cells.any() {
        cells = cells >> 1;
        x += 1;
    }
    x
}
