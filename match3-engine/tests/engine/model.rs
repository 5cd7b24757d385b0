//! The engine beside the naive model, over all sizes and numbers of colours.

use std::collections::BTreeSet;

use match3_engine::{
    Board, Board16x16, Cell, Colour, Config, Direction, Game, Game16x16, GemList, GemSource,
    RandomGems, Renewal, Row, Status, Step, Swap, SwapError,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::naive::{Grid, Place};

fn place(cell: Cell) -> Place {
    (cell.y.into(), cell.x.into())
}

fn grid<R: Row, const W: usize, const H: usize>(board: &Board<R, W, H>) -> Grid {
    Grid::parse(&board.to_string())
}

fn assert_playable<R: Row, const W: usize, const H: usize>(board: &Board<R, W, H>, colours: u8) {
    let grid = grid(board);
    let full = grid
        .places()
        .all(|place| (1..=colours).contains(&grid.colour(place)));
    assert!(full, "{board} is not full");
    assert!(grid.runs().is_empty(), "{board} has a run");
    assert!(!grid.swaps().is_empty(), "{board} is dead");
}

/// Plays the move under way on the engine and on the model, and compares every round.
fn follow<R: Row, const W: usize, const H: usize>(
    game: &mut Game<R, W, H>,
    mut source: RandomGems,
    mut swapped: Vec<Place>,
) {
    let colours = game.config().colours;
    let (mut model, mut rounds, mut points) = (grid(game.board()), 0, 0);
    let outcome = loop {
        let round = match game.step() {
            Step::Round(round) => round,
            Step::Settled(outcome) => break outcome,
            _ => panic!("a settling game must step"),
        };
        let report = model.round(&swapped, || source.next_gem(colours).number());
        swapped.clear();
        rounds += 1;
        points += report.scored.len() as u32;
        assert_eq!(game.board().to_string(), model.text());
        assert_eq!(
            (round.number(), usize::from(round.gems())),
            (rounds, report.scored.len())
        );
        assert_eq!(usize::from(round.bonuses_made()), report.made.len());
        assert_eq!(round.fired_bonus(), !report.fired.is_empty());
        for cell in game.board().cells() {
            let place = place(cell);
            let made = report.made.contains_key(&place);
            assert_eq!(
                round.motion().cleared(cell),
                report.scored.contains(&place) && !made
            );
            assert_eq!(usize::from(round.motion().fall(cell)), report.falls[&place]);
            assert_eq!(round.motion().arrived(cell), report.falls[&place] > place.0);
        }
    };
    assert_eq!(
        (outcome.rounds, outcome.points, game.score()),
        (rounds, points, points)
    );
    let sorted = |grid: &Grid, keep_colour: bool| {
        let gems = grid.0.iter().flatten();
        let mut gems: Vec<_> = gems
            .map(|gem| (keep_colour.then_some(gem.0), gem.1))
            .collect();
        gems.sort_unstable();
        gems
    };
    let after = grid(game.board());
    match outcome.renewal {
        None => assert_eq!(after, model),
        Some(renewal) => {
            let cut_off = !model.runs().is_empty();
            assert!(if cut_off {
                rounds == 32
            } else {
                model.swaps().is_empty()
            });
            let shuffled = renewal == Renewal::Shuffled;
            assert_eq!(sorted(&after, shuffled), sorted(&model, shuffled));
        }
    }
    assert_playable(game.board(), colours);
}

/// Plays from any full board, then tries each of `tries` as a swap, and a legal one after it.
fn play<R: Row, const W: usize, const H: usize>(start: &Grid, colours: u8, tries: &[(u32, Swap)]) {
    let config = Config::new().with_colours(colours).with_target(None);
    let mut board: Board<R, W, H> = start.text().parse().unwrap();
    for &(seed, swap) in tries {
        let source = RandomGems::new(seed);
        let mut game = Game::from_board(config, board, source.clone()).unwrap();
        let mut swapped = Vec::new();
        if game.status() == Status::Running {
            let legal = grid(game.board()).swaps();
            let ends = |game: &Game<R, W, H>, swap| {
                let (a, b) = (place(game.board().neighbour(swap)?), place(swap.cell));
                Some((a.min(b), a.max(b)))
            };
            let mut trial = game.clone();
            let result = trial.swap(swap);
            match ends(&game, swap) {
                Some(pair) if legal.contains(&pair) => assert_eq!(result, Ok(())),
                Some(_) => assert_eq!((result, &trial), (Err(SwapError::NoRun), &game)),
                None => assert!(result.is_err() && trial == game),
            }
            let swap = game
                .board()
                .swaps()
                .nth(seed as usize % legal.len())
                .unwrap();
            let (a, b) = ends(&game, swap).unwrap();
            let mut expected = grid(game.board());
            expected.exchange(a, b);
            game.swap(swap).unwrap();
            assert_eq!(grid(game.board()), expected);
            swapped = vec![a, b];
        }
        follow(&mut game, source, swapped);
        board = *game.board();
    }
}

/// Grids of any size up to `side`, with their number of colours, from `lowest` up.
fn grids(side: usize, lowest: u8) -> impl Strategy<Value = (Grid, u8)> {
    (3..=side, 3..=side, 2..=7_u8).prop_flat_map(move |(width, height, colours)| {
        let gem = (lowest..=colours, 0..40_usize).prop_map(|(colour, mark)| {
            (
                colour,
                ['-', '|', '*'].get(mark).copied().filter(|_| colour != 0),
            )
        });
        vec(vec(gem, width), height).prop_map(move |rows| (Grid(rows), colours))
    })
}

fn tries(side: u8) -> impl Strategy<Value = Vec<(u32, Swap)>> {
    let swap = (0..=side, 0..=side, 0..4_usize)
        .prop_map(|(x, y, way)| Swap::new(Cell::new(x, y), Direction::ALL[way]));
    vec((any::<u32>(), swap), 6)
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn moves_agree_in_wide_words((start, colours) in grids(16, 1), tries in tries(16)) {
        play::<u16, 16, 16>(&start, colours, &tries);
    }

    #[test]
    fn moves_agree_in_bytes((start, colours) in grids(8, 1), tries in tries(8)) {
        play::<u8, 8, 8>(&start, colours, &tries);
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn swaps_and_settling_agree_on_boards_with_holes((mut model, _) in grids(16, 0)) {
        let mut board: Board16x16 = model.text().parse().unwrap();
        for _ in 0..2 {
            let ends = |swap: Swap| (place(swap.cell), place(board.neighbour(swap).unwrap()));
            let swaps: Vec<_> = board.swaps().map(ends).collect();
            prop_assert_eq!(board.to_string(), model.text());
            prop_assert_eq!(board.has_run(), !model.runs().is_empty());
            prop_assert_eq!(board.has_swap(), !swaps.is_empty());
            prop_assert_eq!(swaps.len(), model.swaps().len());
            prop_assert_eq!(BTreeSet::from_iter(swaps), model.swaps());
            board.settle();
            model.settle();
        }
    }
}

#[test]
fn every_size_stays_playable_with_random_gems_and_with_one_gem_for_ever() {
    fn check(config: Config, source: impl GemSource) {
        let mut game = Game16x16::with_source(config, source).unwrap();
        for _ in 0..2 {
            assert_playable(game.board(), config.colours);
            game.play(game.hint().unwrap()).unwrap();
        }
        assert_playable(game.board(), config.colours);
    }
    for (width, height) in (3..=16).flat_map(|width| (3..=16).map(move |height| (width, height))) {
        for colours in 2..=7 {
            let config = Config::new().with_size(width, height).with_colours(colours);
            let config = config.with_target(None);
            check(
                config,
                RandomGems::new(u32::from(width) * 99 + u32::from(height)),
            );
            check(config, GemList::new(&[Colour::ALL[usize::from(width % 7)]]));
        }
    }
}

#[test]
fn each_colour_is_as_likely_as_another() {
    for colours in 2..=7 {
        let (mut source, mut counts) = (RandomGems::new(0), [0_u32; 8]);
        for _ in 0..500_000 * u32::from(colours) {
            counts[usize::from(source.next_gem(colours).number())] += 1;
        }
        // Four standard deviations, and less than a byte with no dither would be out by.
        let even = |count: &u32| count.abs_diff(500_000) < 2700;
        assert!(counts[1..=colours.into()].iter().all(even), "{counts:?}");
    }
}

#[test]
fn the_hardest_boards_stay_playable_and_say_when_they_were_renewed() {
    for (side, colours) in [(16, 2), (3, 2), (3, 7)] {
        let config = Config::new().with_size(side, side).with_colours(colours);
        let mut game = Game16x16::new(config.with_target(None), 1).unwrap();
        let mut dealt = 0;
        for _ in 0..300 {
            let outcome = game.play(game.hint().unwrap()).unwrap();
            assert!(outcome.rounds <= 32);
            dealt += u32::from(outcome.renewal == Some(Renewal::Dealt));
            assert_playable(game.board(), colours);
        }
        assert!(dealt > 0 || (side, colours) == (3, 2));
    }
}

#[test]
fn a_renewal_in_pieces_gives_the_same_game() {
    let (mut shuffled, mut dealt, mut most_passes) = (0, 0, 0);
    for (side, colours) in [(3, 7), (4, 6), (5, 7), (16, 2)] {
        let config = Config::new().with_size(side, side).with_colours(colours);
        let mut game = Game16x16::new(config.with_target(None), 1).unwrap();
        for count in 0..200 {
            assert!(!game.renew(), "a game that waits needs no renewal");
            let (swap, mut whole) = (game.hint().unwrap(), game.clone());
            let expected = whole.play(swap).unwrap();
            game.swap(swap).unwrap();
            // Every other move leaves the end of its renewal to `step`.
            let limit = if count % 2 == 0 { usize::MAX } else { 5 };
            let outcome = loop {
                let pieces = (0..limit).take_while(|_| game.renew()).count();
                let before = *game.board();
                if let Step::Settled(outcome) = game.step() {
                    assert_eq!(pieces > 0, outcome.renewal.is_some());
                    assert!(pieces == limit || *game.board() == before);
                    most_passes = most_passes.max(pieces / usize::from(side).pow(2));
                    break outcome;
                }
                assert_eq!(pieces, 0);
            };
            assert_eq!((outcome, &game), (expected, &whole));
            shuffled += u32::from(outcome.renewal == Some(Renewal::Shuffled));
            dealt += u32::from(outcome.renewal == Some(Renewal::Dealt));
        }
    }
    assert!(shuffled > 0 && dealt > 0 && most_passes >= 5);
}
