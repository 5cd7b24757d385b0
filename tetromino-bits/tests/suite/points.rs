//! Scores and T-spins, played from text positions.

use tetromino_bits::{
    Award, Config, Game, Game8x16, GuidelineScoring, Level, Outcome, Queue, Score, Scoring, Spin,
};

use crate::{guideline, play};

fn locked(outcome: Outcome) -> (u8, Spin, Award) {
    match outcome {
        Outcome::Locked {
            cleared,
            spin,
            award,
            ..
        } => (cleared.count(), spin, award),
        _ => panic!("{outcome:?} is no lock"),
    }
}

#[test]
fn plain_clears_score_by_the_table() {
    let tables: [(Score, Score); 4] = [(40, 100), (100, 300), (300, 500), (1200, 800)];
    for (lines, (classic, modern)) in (1..).zip(tables) {
        let board = ".#######/".repeat(lines).parse().unwrap();
        let config = Config::new().with_start_level(3);
        let mut game: Game8x16<Queue> =
            Game::from_board(config, board, "I".parse().unwrap()).unwrap();
        play(&mut game, "c[v!");
        assert_eq!((game.lines(), game.score()), (lines as u16, 3 * classic));

        let mut game = guideline(&".#########/".repeat(lines), "I");
        assert_eq!(locked(play(&mut game, "c[!")).2, Award::new(modern));
    }
}

#[test]
fn every_kind_of_t_spin_is_told_apart() {
    #[rustfmt::skip]
    let cases = [
        ("##......../#...#####./##.######.", "c<<_c", 0, Spin::Full, 400),
        ("##......../#...#####./##.#######", "c<<_c", 1, Spin::Full, 800),
        ("##......../#...######/##.#######", "c<<_c", 2, Spin::Full, 1200),
        ("##......../#........./#.########/#..#######/#.########", "_[c", 3, Spin::Full, 1600),
        (".########.", "_[c", 0, Spin::Mini, 100),
        (".#########", "_[c", 1, Spin::Mini, 200),
        ("##......../........../#........./#..#######/#.########", "cc_[a", 2, Spin::Mini, 400),
        // One front corner is open, but the turn took its fifth try.
        ("##......../#........./#.########/#..#######/#..#######", "_[c", 2, Spin::Full, 1200),
        // The same cells as the mini above, reached by a drop.
        (".#########", "c[_", 1, Spin::None, 100),
        // A turn at rest with two corners filled.
        ("#...######/##.#######", "c<<_c", 2, Spin::None, 300),
    ];
    for (board, inputs, lines, spin, points) in cases {
        let mut game = guideline(board, "T");
        play(&mut game, inputs);
        let lock = locked(game.hard_drop());
        assert_eq!(
            lock,
            (lines, spin, Award::new(points)),
            "{inputs} on {board}"
        );
    }
}

#[test]
fn a_spin_needs_a_t_whose_last_move_was_the_turn() {
    let mut game = guideline(
        "##......../#........./#.########/#..#######/#..#######/#..#######",
        "T",
    );
    play(&mut game, "_[c");
    assert_eq!(
        locked(game.hard_drop()).1,
        Spin::None,
        "it fell after the turn"
    );

    let mut game = guideline("##......../#...######/##.#######", "T");
    play(&mut game, "c<<_c");
    assert_eq!(game.play(tetromino_bits::Action::Left), Outcome::Idle);
    assert_eq!(
        locked(game.tick(500)).1,
        Spin::Full,
        "a refused move is no move"
    );

    let mut game = guideline("##......../#...######/#.########", "L");
    assert_eq!(locked(play(&mut game, "a<_a!")).1, Spin::None);
}

#[test]
fn back_to_back_outlasts_a_pause_but_not_a_small_clear() {
    let mut game = guideline(&".#########/".repeat(17), "IOIIIII");
    let points = ["c[!", "]!", "c[!", "c[!", "c[!", "c[!"].map(|inputs| {
        let award = locked(play(&mut game, inputs)).2;
        (award.points, award.back_to_back, award.combo)
    });
    let expected = [
        (800, false, 0),
        (0, false, 0),
        (1200, true, 0),
        // This clear passes ten lines, but scores at the level before it.
        (1200 + 50, true, 1),
        (2 * (1200 + 100), true, 2),
        (2 * (100 + 150), false, 3),
    ];
    assert_eq!(points, expected);

    let mut scoring = GuidelineScoring::default();
    let locks = [
        (1, Spin::Mini),
        (0, Spin::Full),
        (2, Spin::Full),
        (1, Spin::None),
        (4, Spin::None),
    ];
    let points = locks.map(|(lines, spin)| scoring.award(lines, spin, 1).points);
    assert_eq!(points, [200, 400, 1800, 100 + 50, 800 + 100]);
}

#[test]
fn drops_score_by_the_row_at_any_level() {
    let config = Config::new().with_start_level(5);
    let mut game = tetromino_bits::Game10x20::new(config, 0).unwrap();
    play(&mut game, "vvv");
    assert_eq!(game.score(), 3);
    play(&mut game, "!");
    assert_eq!(game.score(), 3 + 2 * 17);
}

#[test]
fn the_score_stops_at_its_largest_value() {
    type Narrow = Game<u8, 4, 8, tetromino_bits::Guideline, Queue>;
    let config = Config::new().with_start_level(Level::MAX);
    let mut game = Narrow::with_source(config, "I".parse().unwrap()).unwrap();
    for _ in 0..70_000 {
        let before = game.score();
        assert_eq!(locked(game.hard_drop()).0, 1);
        assert!(game.score() >= before);
    }
    assert_eq!(
        (game.score(), game.level(), game.lines()),
        (Score::MAX, Level::MAX, u16::MAX)
    );
}
