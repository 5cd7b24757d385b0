//! Each rule and each known fault, on a position small enough to check by eye.

use match3_engine::Direction::{Down, Left, Right, Up};
use match3_engine::{
    Board8x8, CascadeScoring, Cell, Colour, Config, ConfigError, Direction, Game8x8, Game16x16,
    GemList, Renewal, Round, Status, Step, Swap, SwapError, bot,
};

/// New gems are 5, 6, 7, 5 and so on, and the positions hold only lower colours.
fn game(board: &str) -> Game8x8<GemList<'static>> {
    let source = GemList::new(&Colour::ALL[4..]);
    Game8x8::from_board(
        Config::new().with_colours(7),
        board.parse().unwrap(),
        source,
    )
    .unwrap()
}

fn swap(x: u8, y: u8, direction: Direction) -> Swap {
    Swap::new(Cell::new(x, y), direction)
}

/// The board after one round, and that round.
fn round(board: &str, swap: Option<Swap>) -> (String, Round<u8, 8>) {
    let mut game = game(board);
    if let Some(swap) = swap {
        game.swap(swap).unwrap();
    }
    let Step::Round(round) = game.step() else {
        panic!("{board} has no run");
    };
    (game.board().to_string(), round)
}

fn assert_round(before: &str, swap: Option<Swap>, after: &str, points: u32) {
    let (board, round) = round(before, swap);
    assert_eq!(
        (board.as_str(), round.points()),
        (after, points),
        "{before}"
    );
}

#[test]
fn the_published_boards_give_the_published_answers() {
    // LeetCode 723.
    let mut board: Board8x8 = "13552/34331/32452/24455/14411".parse().unwrap();
    board.settle();
    assert_eq!(board.to_string(), "13000/34052/32031/24052/14311");
    assert_eq!(board.swaps().count(), 2);
    // From akshilpatel/tile-match-gym.
    let dead: Board8x8 = "14412/22433/22112/14323/11341".parse().unwrap();
    assert!(!dead.has_swap());
}

#[test]
fn a_dead_board_is_noticed_and_shuffled() {
    let mut game = game("14412/22433/22112/14323/11341");
    assert_eq!((game.status(), game.hint()), (Status::Settling, None));
    assert_eq!(game.settle().renewal, Some(Renewal::Shuffled));
    assert!(game.board().has_swap() && !game.board().has_run());
    assert_eq!(
        (game.status(), game.moves(), game.score()),
        (Status::Running, 0, 0)
    );
}

#[test]
fn a_board_with_no_three_gems_alike_is_dealt_afresh_with_its_bonuses() {
    let mut game = game("12*3/456/712-");
    assert_eq!(game.settle().renewal, Some(Renewal::Dealt));
    let text = game.board().to_string();
    assert!(game.board().has_swap() && text.contains('*') && text.contains('-'));
}

#[test]
fn a_refused_swap_changes_nothing() {
    // Were the rows joined end to end, the 1 that starts the middle row would finish the top one.
    let mut game = game("3112/1234/2413");
    let before = game.clone();
    for (swap, error) in [
        (swap(3, 0, Right), SwapError::AcrossEdge),
        (swap(0, 1, Left), SwapError::AcrossEdge),
        (swap(1, 0, Up), SwapError::AcrossEdge),
        (swap(1, 2, Down), SwapError::AcrossEdge),
        (swap(4, 0, Left), SwapError::OffBoard),
        (swap(255, 255, Right), SwapError::OffBoard),
        (swap(2, 1, Right), SwapError::NoRun),
        (swap(1, 0, Right), SwapError::NoRun),
    ] {
        assert_eq!(game.play(swap), Err(error));
        assert_eq!(game, before);
    }
    game.swap(swap(0, 1, Up)).unwrap();
    assert_eq!(game.swap(swap(0, 1, Up)), Err(SwapError::Settling));
}

#[test]
fn four_make_a_row_or_column_bonus_at_the_swapped_cell() {
    assert_round(
        "2313/1121/3434",
        Some(swap(2, 0, Down)),
        "5627/231-3/3434",
        4,
    );
    assert_round(
        "123/134/213/142",
        Some(swap(0, 2, Right)),
        "723/634/523/1|42",
        4,
    );
}

#[test]
fn in_a_cascade_the_bonus_is_mid_run_rounding_up_and_left() {
    assert_round("1111/2323/3232", None, "51-67/2323/3232", 4);
    assert_round("123/132/123/132", None, "723/632/523/1|32", 4);
}

#[test]
fn five_and_six_in_line_make_a_bomb() {
    assert_round("11111/23232/32323", None, "561*75/23232/32323", 5);
    assert_round("111111/232323/323232", None, "561*756/232323/323232", 6);
}

#[test]
fn every_crossing_shape_makes_one_bomb_at_the_crossing() {
    for crossing in (0..9).map(|index| Cell::new(index % 3, index / 3)) {
        let colour = |x, y| {
            if x == crossing.x || y == crossing.y {
                '1'
            } else {
                '2'
            }
        };
        let rows = [0, 1, 2].map(|y| String::from_iter([0, 1, 2].map(|x| colour(x, y))));
        let (board, round) = round(&rows.join("/"), None);
        assert!(!round.motion().cleared(crossing) && round.points() == 5);
        assert_eq!(board.matches("1*").count(), 1);
    }
    assert_round("111/111/111", None, "666/555/1*77", 9);
}

#[test]
fn two_runs_that_only_touch_make_no_bonus() {
    assert_round("111222/343434/434343", None, "567567/343434/434343", 6);
    assert_round("111/111/232", None, "657/576/232", 6);
}

#[test]
fn each_bonus_clears_its_shape() {
    assert_round("11-12/2343/3424", None, "5675/2343/3424", 4);
    assert_round("11|12/2343/3424", None, "5562/2743/3624", 5);
    assert_round("1*112/2343/3424", None, "6562/5743/3424", 5);
}

#[test]
fn a_blast_fires_the_bonuses_that_it_reaches() {
    // The row reaches a column, which reaches a bomb.
    let (board, round) = round("1-112|/2343/3424/4232*", None);
    assert_eq!((board.as_str(), round.points()), ("5667/2356/3475/4247", 9));
    assert!(round.fired_bonus());
}

#[test]
fn a_new_bonus_survives_the_blast_of_the_one_that_it_replaces() {
    assert_round("11|11/2323/3232", None, "5756/2623/31-32", 6);
}

#[test]
fn a_run_that_a_blast_brings_together_is_cleared() {
    // The row bonus takes the 3 from between the 2s of the last column.
    let mut game = game("3432/4342/1-113/3432");
    assert!(game.settle().rounds >= 2);
    assert!(!game.board().has_run() && game.score() >= 7);
}

#[test]
fn the_multiplier_grows_with_each_round() {
    let mut game = game("3432/4342/1-113/3432").with_scoring(CascadeScoring);
    let points = [(); 2].map(|()| match game.step() {
        Step::Round(round) => (round.gems(), round.points()),
        step => panic!("{step:?}"),
    });
    assert_eq!(points[0], (4, 4));
    assert_eq!(points[1].1, 2 * u32::from(points[1].0));
}

#[test]
fn a_game_ends_at_its_target_or_its_last_move_and_an_endless_one_goes_on() {
    let finish = |config: Config| {
        let mut game = Game8x8::new(config, 7).unwrap();
        let mut last_score = 0;
        while let Some(swap) = bot::choose(&game).filter(|_| game.moves() < 200) {
            last_score = game.score();
            game.play(swap).unwrap();
        }
        (game, last_score)
    };
    let (mut won, last_score) = finish(Config::new());
    assert!(won.status() == Status::Won && last_score < 100 && won.score() >= 100);
    assert_eq!(won.play(swap(0, 0, Right)), Err(SwapError::GameOver));
    assert_eq!(won.step(), Step::Idle);

    let limited = |moves| finish(Config::new().with_move_limit(Some(moves))).0;
    assert_eq!(limited(won.moves()).status(), Status::Won);
    let lost = limited(won.moves() - 1);
    assert_eq!((lost.status(), lost.moves_left()), (Status::Lost, Some(0)));

    let (endless, _) = finish(Config::new().with_target(None));
    assert!(!endless.is_over() && endless.score() > 1000);
}

#[test]
fn the_bot_outscores_the_hint() {
    let score = |choose: fn(&Game8x8) -> Option<Swap>| {
        let config = Config::new().with_target(None).with_move_limit(Some(500));
        let mut game = Game8x8::new(config, 3).unwrap();
        while let Some(swap) = choose(&game) {
            game.play(swap).unwrap();
        }
        game.score()
    };
    assert!(score(bot::choose) > score(Game8x8::hint) * 5 / 4);
}

#[test]
fn bad_settings_name_their_cause() {
    let config = Config::new();
    for (config, message) in [
        (config.with_size(2, 8), "the width must be from 3 to 8"),
        (config.with_size(8, 9), "the height must be from 3 to 8"),
        (
            config.with_colours(1),
            "the number of colours must be from 2 to 7",
        ),
        (
            config.with_colours(8),
            "the number of colours must be from 2 to 7",
        ),
        (
            config.with_target(Some(0)),
            "the target must be at least 1 point",
        ),
        (
            config.with_move_limit(Some(0)),
            "the limit must be at least 1 move",
        ),
    ] {
        assert_eq!(Game8x8::new(config, 0).unwrap_err().to_string(), message);
    }
    let start = |text: &str| Game8x8::from_board(config, text.parse().unwrap(), GemList::new(&[]));
    assert_eq!(
        start("123/103/123"),
        Err(ConfigError::EmptyCell(Cell::new(1, 1)))
    );
    assert_eq!(
        start("127/123/321"),
        Err(ConfigError::StrangeColour(Cell::new(2, 0)))
    );
}

#[test]
fn a_seed_always_gives_the_same_game_at_any_capacity() {
    let config = Config::new().with_size(5, 5).with_target(None);
    let mut small = Game8x8::new(config, 2024).unwrap();
    let mut large = Game16x16::new(config, 2024).unwrap();
    let mut shuffles = 0;
    for _ in 0..200 {
        let swap = bot::choose(&small).unwrap();
        let outcome = small.play(swap).unwrap();
        assert_eq!(large.play(swap), Ok(outcome));
        shuffles += u32::from(outcome.renewal == Some(Renewal::Shuffled));
    }
    assert_eq!(small.board().to_string(), large.board().to_string());
    assert_eq!(
        format!("{} {} {shuffles}", small.board(), small.score()),
        "43156/25232/64453/13511/31566 934 12"
    );
    assert!(size_of::<Game8x8>() <= 128);

    // A restart in mid-move leaves nothing of the old game, and a refused one changes nothing.
    small.swap(small.hint().unwrap()).unwrap();
    let before = small.clone();
    assert!(small.restart(config.with_colours(9), 1).is_err() && small == before);
    let mut stepped = small.clone();
    small.restart(config.with_size(4, 3), 1).unwrap();
    // A reset comes to the same game, even if another cut its deal short.
    stepped.reset(config, 9).unwrap();
    assert!(stepped.renew() && stepped.status() == Status::Settling);
    stepped.reset(config.with_size(4, 3), 1).unwrap();
    assert_eq!(stepped.settle().renewal, Some(Renewal::Dealt));
    assert_eq!(stepped, small);
    assert_eq!(
        Ok(small),
        Game8x8::with_source(config.with_size(4, 3), match3_engine::RandomGems::new(1))
    );
    assert_eq!(
        Game8x8::unstarted().play(swap(0, 0, Right)),
        Err(SwapError::GameOver)
    );
}
