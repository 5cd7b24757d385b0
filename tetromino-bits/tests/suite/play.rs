//! Whole games: spawns, holds, sources, endings, the faults that players report, and the bot.

use std::collections::HashSet;

use tetromino_bits::bot::Bot;
use tetromino_bits::*;

use crate::{guideline, play};

fn classic(board: &str, queue: &str) -> Game8x16<Queue> {
    Game::from_board(
        Config::new(),
        board.parse().unwrap(),
        queue.parse().unwrap(),
    )
    .unwrap()
}

#[test]
fn pieces_spawn_centred() {
    let bottom_rows = [0x78, 0x30, 0x38, 0x18, 0x30, 0x38, 0x38];
    for (piece, bottom_row) in Piece::ALL.into_iter().zip(bottom_rows) {
        let falling = guideline("..........", &piece.to_string())
            .falling()
            .unwrap();
        assert_eq!(
            (falling.row(19), falling.row(20)),
            (bottom_row, 0),
            "{piece}"
        );
        let falling = classic("........", &piece.to_string()).falling();
        assert_eq!(falling, Some(Cycles::place(piece, Facing::Up, 2, 0)));
    }
}

#[test]
fn every_full_row_clears_and_the_rows_above_fall() {
    let mut game = classic("..##..../.#######/.##.####/.#######/.#######/#.#.#.#.", "I");
    play(&mut game, "c[!");
    assert_eq!(
        Ok(game.board()),
        "..##..../###.####/#.#.#.#.".parse().as_ref()
    );
    assert_eq!((game.lines(), game.board().stack_height()), (3, 3));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = guideline(&"####.####./".repeat(8), "I");
    play(&mut game, "a_");
    let before = game.clone();
    for action in [
        Action::Clockwise,
        Action::Anticlockwise,
        Action::Left,
        Action::Right,
        Action::SoftDrop,
    ] {
        assert_eq!(game.play(action), Outcome::Idle);
    }
    assert_eq!(game.shift(Direction::Up), Outcome::Idle);
    assert_eq!(game, before);
}

#[test]
fn a_tuck_stays_above_the_floor_and_stops_at_the_stack() {
    let mut game = classic("###...../#......./#.......", "O");
    play(&mut game, "_[");
    assert_eq!(game.shift(Direction::Down), Outcome::Idle);
    assert_eq!(game.ghost(), game.falling());
    game.tick(1000);
    assert_eq!(
        Ok(game.board()),
        "###...../###...../###.....".parse().as_ref()
    );
}

#[test]
fn hold_works_once_a_piece() {
    let mut game = guideline("..........", "TIO");
    let spawned = game.falling();
    assert_eq!(play(&mut game, "c<vh"), Outcome::Held);
    assert_eq!(
        (game.held(), game.falling().unwrap().piece()),
        (Some(Piece::T), Piece::I)
    );
    assert_eq!((game.can_hold(), game.hold()), (false, Outcome::Idle));
    play(&mut game, "!h");
    assert_eq!((game.held(), game.falling()), (Some(Piece::O), spawned));
}

#[test]
fn a_blocked_spawn_ends_the_game() {
    let mut game = classic("........", "O");
    play(&mut game, "!!!!!!!");
    assert_eq!(game.status(), Status::Running);
    play(&mut game, "!");
    let before = game.clone();
    assert_eq!(
        (game.status(), game.falling(), game.ghost()),
        (Status::Lost, None, None)
    );
    for action in [
        Action::Left,
        Action::Clockwise,
        Action::SoftDrop,
        Action::HardDrop,
        Action::Hold,
    ] {
        assert_eq!([game.play(action), game.tick(5000)], [Outcome::Idle; 2]);
    }
    assert_eq!(game, before);
}

#[test]
fn a_lock_wholly_above_the_visible_rows_ends_the_game() {
    for (height, over) in [(19, false), (20, true)] {
        let mut game = guideline(&"##......../".repeat(height), "O");
        play(&mut game, "[!");
        assert_eq!(game.is_over(), over);
    }
}

#[test]
fn bags_are_complete_and_both_sources_are_fair() {
    let (mut bag, mut uniform) = (SevenBag::new(1), RandomPieces::new(1));
    let mut counts = [[0; 7]; 8];
    for _ in 0..7000 {
        let pieces = [(); 7].map(|()| bag.next_piece());
        assert_eq!(HashSet::from(pieces).len(), 7);
        for (place, piece) in pieces.into_iter().chain([uniform.next_piece()]).enumerate() {
            counts[place][piece as usize] += 1;
        }
    }
    assert!(
        counts
            .as_flattened()
            .iter()
            .all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_restart_gives_a_new_game_or_changes_nothing() {
    let (config, mut game) = (Config::new().with_start_level(4), Game10x20::unstarted());
    assert_eq!((game.is_over(), game.tick(5000)), (true, Outcome::Idle));
    for seed in [1, 2] {
        game.restart(config, seed).unwrap();
        assert_eq!(game, Game10x20::new(config, seed).unwrap());
        play(&mut game, "h!c_");
    }
    let before = game.clone();
    assert_eq!(
        game.restart(config.with_start_level(0), 3),
        Err(ConfigError::ZeroLevel)
    );
    assert_eq!(game, before);
}

#[test]
fn previews_come_true() {
    let mut game = Game10x20::new(Config::new(), 9).unwrap();
    let previews = game.previews().to_vec();
    assert_eq!(previews.len(), 5);
    for piece in previews {
        game.hard_drop();
        assert_eq!(game.falling().unwrap().piece(), piece);
    }
}

#[test]
fn a_seed_always_gives_the_same_pieces() {
    fn letters(mut source: impl PieceSource) -> String {
        (0..21).map(|_| source.next_piece().letter()).collect()
    }
    assert_eq!(letters(RandomPieces::new(42)), "IOSOSJIISZISLSLLSJTOS");
    assert_eq!(letters(SevenBag::new(42)), "ITZSJLOISZOJLTLJTZIOS");
    assert_eq!(
        letters(Lookahead::<SevenBag, 5>::from(42)),
        letters(SevenBag::new(42))
    );
}

/// Lets the bot play, with `frame` ms between its actions, until it has cleared `goal` rows.
fn bot_lines<
    R: Row,
    const W: usize,
    const H: usize,
    U: Rules,
    S: PieceSource,
    const HIDDEN: usize,
>(
    mut game: Game<R, W, H, U, S, HIDDEN>,
    frame: Millis,
    goal: LineCount,
) -> LineCount {
    let mut bot = Bot::new();
    while !game.is_over() && game.lines() < goal {
        if let Some(action) = bot.choose(&game) {
            game.play(action);
        }
        game.tick(frame);
    }
    game.lines().min(goal)
}

#[test]
fn the_bot_plays_long_games() {
    let small = (0..10).map(|seed| bot_lines(Game8x16::new(Config::new(), seed).unwrap(), 10, 300));
    let small: Vec<LineCount> = small.collect();
    assert!(small.iter().sum::<LineCount>() > 2000, "{small:?}");
    assert_eq!(
        bot_lines(Game10x20::new(Config::new(), 0).unwrap(), 0, 1000),
        1000
    );
    // With the piece on the stack at once, its plans fail, and the game still goes on.
    let fast = Config::new().with_start_level(20);
    assert!(bot_lines(Game10x20::new(fast, 0).unwrap(), 10, 50) > 0);
}

#[test]
fn the_parts_mix() {
    type Mixed = Game<u16, 13, 24, Classic<Srs, GuidelineScoring>, Lookahead<RandomPieces, 1>, 3>;
    let game = Mixed::with_source(Config::new(), 5.into()).unwrap();
    assert_eq!(game.previews().len(), 1);
    assert_eq!(bot_lines(game, 10, 40), 40);
    let game = Game::<u8, 7, 40, Guideline<Cycles, ClassicScoring>>::new(Config::new(), 5).unwrap();
    assert_eq!(bot_lines(game, 10, 40), 40);
}
