//! How promising a position looks to the bot.

use crate::Board;
use crate::tile::{self, Rank};

/// More is better, and 0 is a lost game.
pub(crate) type Prospects = u16;

// The weights come from a search over seeded games, on other seeds than the published record's.
/// What any position is worth. It is more than all the penalties, so only a loss scores 0.
const ALIVE: i16 = 12_000;
/// For a gap, in each of its two lines.
const GAP: i16 = 47;
/// For neighbours that can merge.
const PAIR: i16 = 104;
/// For neighbours of which one is twice the other.
const STEP: i16 = 15;
/// Against a tile whose neighbours in a line are both larger, or the edge.
const TRAP: i16 = 35;
/// Against each rank of difference between neighbours.
const CLIFF: i16 = 7;
/// Against a line that both rises and falls, by the smaller of the two in squared ranks.
const BEND: i16 = 2;

#[cfg_attr(target_arch = "avr", inline(never))]
pub(crate) fn prospects(board: &Board) -> Prospects {
    let mut sum = ALIVE;
    for lane in 0..4 {
        sum += line(board, lane, 4) + line(board, lane * 4, 1);
    }
    sum.max(1) as Prospects
}

/// Scores a row or a column. Either end may lead: the result is the same.
#[cfg_attr(target_arch = "avr", inline(never))]
fn line(board: &Board, mut place: u8, step: u8) -> i16 {
    // The edge hems a tile in as the largest tile would.
    const EDGE: Rank = 16;
    let (mut sum, mut rise, mut fall) = (0, 0, 0);
    let (mut before, mut rank) = (EDGE, board.rank(place));
    for depth in 0..4_u8 {
        place += step;
        let after = if depth < 3 { board.rank(place) } else { EDGE };
        let (low, high) = (rank.min(after), rank.max(after));
        if rank == 0 {
            sum += GAP;
        } else if before.min(after) > rank.max(2) {
            sum -= TRAP;
        }
        if after != EDGE {
            if low != 0 {
                sum -= CLIFF * i16::from(high - low);
                if tile::join(rank, after) != 0 {
                    sum += PAIR;
                } else if low >= 3 && high == low + 1 {
                    sum += STEP;
                }
            }
            let slope = i16::from((high + low) * (high - low));
            if after > rank {
                rise += slope;
            } else {
                fall += slope;
            }
        }
        (before, rank) = (rank, after);
    }
    sum - BEND * rise.min(fall)
}
