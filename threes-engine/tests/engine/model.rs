//! The engine against a naive model that works on the tiles' numbers.

use proptest::prelude::*;
use threes_engine::{Board, Cell, Config, Direction, Game, Outcome, RandomTiles, Status, Tile};

use crate::{DECK, seeded};

pub const VALUES: [u16; 16] = [
    0, 1, 2, 3, 6, 12, 24, 48, 96, 192, 384, 768, 1536, 3072, 6144, 12288,
];

type Grid = [[u16; 4]; 4];
/// A tile's number, where it was, where it went, and what it made there.
type Step = (u16, Cell, Cell, Option<u16>);

fn grid(board: &Board) -> Grid {
    [0, 1, 2, 3].map(|y| [0, 1, 2, 3].map(|x| board.get(Cell::new(x, y)).map_or(0, Tile::value)))
}

fn at(grid: &mut Grid, cell: Cell) -> &mut u16 {
    &mut grid[usize::from(cell.y)][usize::from(cell.x)]
}

fn cell(direction: Direction, lane: u8, depth: u8) -> Cell {
    match direction {
        Direction::Up => Cell::new(lane, depth),
        Direction::Down => Cell::new(lane, 3 - depth),
        Direction::Left => Cell::new(depth, lane),
        Direction::Right => Cell::new(3 - depth, lane),
    }
}

/// Each tile in turn, leader first, steps forward if it can. Nothing says "all behind follow" or
/// "one merge a lane": those come out of the gap that a step leaves.
fn push(grid: &mut Grid, direction: Direction) -> Vec<Step> {
    let mut steps = Vec::new();
    for (lane, depth) in (0..4).flat_map(|lane| (1..4).map(move |depth| (lane, depth))) {
        let [from, to] = [depth, depth - 1].map(|depth| cell(direction, lane, depth));
        let (mover, ahead) = (*at(grid, from), *at(grid, to));
        let merges = matches!((mover, ahead), (1, 2) | (2, 1))
            || (mover == ahead && (3..12288).contains(&mover));
        if mover != 0 && (ahead == 0 || merges) {
            (*at(grid, from), *at(grid, to)) = (0, ahead + mover);
            steps.push((mover, from, to, merges.then_some(ahead + mover)));
        }
    }
    steps
}

fn score(grid: &Grid) -> u32 {
    let worth = |&value: &u16| 3_u32.pow(u32::from(value / 3).ilog2() + 1);
    grid.iter().flatten().filter(|&&v| v >= 3).map(worth).sum()
}

fn status(grid: &Grid) -> Status {
    let stuck = |&direction: &Direction| push(&mut { *grid }, direction).is_empty();
    if grid.as_flattened().contains(&12288) {
        Status::Won
    } else if Direction::ALL.iter().all(stuck) {
        Status::Lost
    } else {
        Status::Running
    }
}

fn steps(slide: &threes_engine::Slide) -> Vec<Step> {
    let moves = slide.moves();
    moves
        .map(|m| (m.tile.value(), m.from, m.to, m.merged.map(Tile::value)))
        .collect()
}

#[test]
fn every_lane_agrees_in_every_place_and_direction() {
    for code in 0..=u16::MAX {
        for (direction, lane) in Direction::ALL
            .into_iter()
            .flat_map(|way| (0..4).map(move |lane| (way, lane)))
        {
            let mut board = Board::new();
            for depth in 0..4 {
                let value = VALUES[usize::from(code >> (4 * depth) & 15)];
                board.set(cell(direction, lane, depth), Tile::new(value));
            }
            let mut model = grid(&board);
            let expected = push(&mut model, direction);
            assert_eq!(board.can_slide(direction), !expected.is_empty());
            let slide = board.slide(direction);
            assert_eq!(slide.is_none(), expected.is_empty());
            assert_eq!(slide.iter().flat_map(steps).collect::<Vec<_>>(), expected);
            assert_eq!((grid(&board), board.score()), (model, score(&model)));
        }
    }
}

/// Inputs 0 to 7 push, and 8 undoes.
fn follow(mut game: Game<3>, inputs: &[usize]) {
    let mut model = grid(game.board());
    let mut past = Vec::new();
    for &input in inputs {
        assert_eq!(grid(game.board()), model);
        assert_eq!(game.score(), score(&model));
        assert_eq!(game.status(), status(&model));
        assert_eq!(usize::from(game.undos_left()), past.len());
        let before = game.clone();
        if input == 8 {
            assert_eq!(game.undo(), !past.is_empty());
            let (earlier, bytes) = past.pop().unwrap_or((model, before.to_bytes()));
            assert_eq!(game.to_bytes(), bytes);
            model = earlier;
            continue;
        }
        let direction = Direction::ALL[input % 4];
        let mut next = model;
        let expected = push(&mut next, direction);
        let outcome = game.push(direction);
        let Outcome::Moved {
            slide,
            tile,
            cell: entry,
            ..
        } = outcome
        else {
            assert!(expected.is_empty() || before.is_over());
            assert_eq!(game, before);
            continue;
        };
        assert!(!before.is_over());
        assert_eq!(
            (slide.before(), slide.direction()),
            (before.board(), direction)
        );
        assert_eq!(steps(&slide), expected);
        assert!(before.preview().tiles().any(|shown| shown == tile));
        let lane = (0..4).find(|&lane| cell(direction, lane, 3) == entry);
        let in_lane = |from: Cell| (0..4).any(|d| cell(direction, lane.unwrap(), d) == from);
        assert!(expected.iter().any(|step| in_lane(step.1)));
        assert_eq!(std::mem::replace(at(&mut next, entry), tile.value()), 0);
        assert_eq!(game.gain(), score(&next) - score(&model));
        past.push((model, before.to_bytes()));
        past.drain(..past.len().saturating_sub(3));
        model = next;
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whole_games_agree(seed: u32, deck: bool, inputs in prop::collection::vec(0..9_usize, 400)) {
        follow(Game::new(if deck { DECK } else { Config::new() }, seed).unwrap(), &inputs);
    }

    #[test]
    fn games_from_crowded_boards_of_any_size_of_tile_agree(
        seed: u32,
        deck: bool,
        floor in 0..11_u8,
        ranks: [u8; 16],
        inputs in prop::collection::vec(0..9_usize, 40),
    ) {
        let mut board = Board::new();
        for (place, rank) in (0..).zip(ranks) {
            board.set(Cell::new(place % 4, place / 4), Tile::from_rank(floor + rank % 5));
        }
        let config = if deck { DECK } else { Config::new() };
        follow(Game::from_board(config, board, RandomTiles::new(seed)).unwrap(), &inputs);
    }
}
