//! Known answers, and the faults that players of such games report.

use std::hash::{BuildHasher, RandomState};

use threes_engine::Direction::{Down, Left, Right, Up};
use threes_engine::{
    Board, Cell, Config, ConfigError, Direction, Game, Game4x4, Outcome, Preview, Status, Tile,
    TileList, TileSet, TileSource,
};

use crate::model::VALUES;
use crate::{DECK, board, game_at, tile};

const SIMPLE: Config = Config::new();

fn pushed(text: &str, direction: Direction) -> Option<String> {
    let mut board = board(text);
    board.slide(direction).map(|_| board.to_string())
}

/// The move is from the README of nneonneo/threes-ai.
#[test]
fn the_known_answers_hold() {
    assert_eq!(tile(6144).points(), 531_441);
    let after = pushed("96,2,3,0/2,1,1,0/2,1,0,0/0,0,2,0", Up).unwrap();
    assert_eq!(after, "96,3,3,0/2,1,1,0/2,0,2,0/0,0,0,0");
    assert_eq!(board(&after).score(), 735);
}

#[test]
fn there_are_fifteen_tiles() {
    let tiles: Vec<Tile> = (0..=u16::MAX).filter_map(Tile::new).collect();
    assert!(
        tiles
            .iter()
            .map(|t| t.value())
            .eq(VALUES.into_iter().skip(1))
    );
    assert!((0..=u8::MAX).filter_map(Tile::from_rank).eq(tiles.clone()));
    assert!(TileSet::new(&tiles).tiles().eq(tiles));
}

#[test]
fn a_tile_merges_once_in_a_push() {
    assert_eq!(
        pushed("3,3,6,12/1,2,3,0/3,3,3,3/1,1,2,2", Left).unwrap(),
        "6,6,12,0/3,3,0,0/6,3,3,0/1,3,2,0"
    );
}

#[test]
fn a_push_that_does_nothing_brings_no_tile() {
    let mut game = game_at::<1>("1,3,0,0/2,0,0,0/0,0,0,0/0,0,0,0", SIMPLE, 1);
    let before = game.clone();
    assert_eq!(game.push(Left), Outcome::Refused);
    assert_eq!(game, before);
}

#[test]
fn the_new_tile_enters_at_the_trailing_edge() {
    for (direction, x, y) in [(Up, 1, 3), (Down, 1, 0), (Left, 3, 2), (Right, 0, 2)] {
        for seed in 0..20 {
            let mut game = game_at::<1>("0,0,0,0/0,0,0,0/0,96,0,0/0,0,0,0", SIMPLE, seed);
            let coming = game.preview().tiles().next();
            game.push(direction);
            assert_eq!(game.board().get(Cell::new(x, y)), coming);
            assert_eq!(game.board().tiles().count(), 2);
        }
    }
}

#[test]
fn a_full_board_goes_on_while_any_direction_merges() {
    let mut game = game_at::<1>("3,6,3,6/6,3,6,3/3,6,3,1/6,3,6,2", SIMPLE, 1);
    assert_eq!(game.push(Left), Outcome::Refused);
    assert_eq!(game.status(), Status::Running);
    assert_ne!(game.push(Down), Outcome::Refused);
    // The end of one row is no neighbour of the start of the next.
    let stuck = game_at::<1>("3,6,3,6/6,3,6,3/3,6,3,1/6,3,1,1", SIMPLE, 1);
    assert_eq!(stuck.status(), Status::Lost);
    let empty = game_at::<1>(&Board::new().to_string(), DECK, 1);
    assert_eq!(empty.status(), Status::Lost);
}

#[test]
fn holding_undo_stops_at_its_depth_with_the_score_of_that_board() {
    let mut game = Game::<3>::new(DECK, 5).unwrap();
    let mut seen = Vec::new();
    for direction in [Left, Up, Right, Down, Left] {
        seen.push((*game.board(), game.score(), game.gain(), game.preview()));
        assert_ne!(game.push(direction), Outcome::Refused);
    }
    assert_eq!((0..1000).filter(|_| game.undo()).count(), 3);
    assert_eq!(
        (*game.board(), game.score(), game.gain(), game.preview()),
        seen[2]
    );
}

#[test]
fn undo_before_the_first_push_changes_nothing() {
    let mut game = Game4x4::new(SIMPLE, 9).unwrap();
    let before = game.clone();
    assert!(!game.undo());
    assert_eq!(game, before);
}

#[test]
fn the_deepest_undo_goes_round_its_ring() {
    let only_threes = SIMPLE.with_tiles(TileSet::new(&[Tile::THREE]));
    let mut game = game_at::<255>("3,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", only_threes, 2);
    let mut bot = threes_engine::bot::Bot::<2>::new();
    let mut past = Vec::new();
    for _ in 0..270 {
        past.push(game.to_bytes());
        game.push(bot.choose(&game).unwrap());
    }
    for expected in past.iter().rev().take(255) {
        assert!(game.undo());
        assert_eq!(&game.to_bytes(), expected);
    }
    assert!(!game.undo());
    // It equals a game that came to the same place by another road.
    let fresh = Game::<255>::from_bytes(&game.to_bytes()).unwrap();
    let hasher = RandomState::new();
    assert!(game == fresh && hasher.hash_one(&game) == hasher.hash_one(&fresh));
}

#[test]
fn making_12288_wins_with_a_score_beyond_16_bits_and_can_be_undone() {
    let text = "6144,6144,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
    let source = TileList::new(&[Tile::THREE]).unwrap();
    let mut game = Game4x4::from_board(SIMPLE, board(text), source).unwrap();
    game.push(Left);
    assert_eq!((game.status(), game.level()), (Status::Won, 13));
    assert_eq!((game.score(), game.gain()), (1_594_326, 531_444));
    assert_eq!(game.push(Down), Outcome::Refused);
    assert!(game.undo());
    assert_eq!((game.status(), game.score()), (Status::Running, 1_062_882));
    assert_eq!(
        pushed("12288,12288,0,0/0,0,0,0/0,0,0,0/0,0,0,0", Left),
        None
    );
}

#[test]
fn a_bad_set_of_tiles_is_refused() {
    let start = |tiles: &[Tile]| Game4x4::new(SIMPLE.with_tiles(TileSet::new(tiles)), 0);
    assert_eq!(start(&[]), Err(ConfigError::NoTiles));
    assert_eq!(
        start(&[Tile::ONE, Tile::MAX]),
        Err(ConfigError::WinningTile)
    );
}

#[test]
fn cells_outside_the_board_hold_nothing() {
    let mut board = board("3,3,3,3/3,3,3,3/3,3,3,3/3,3,3,3");
    for cell in [Cell::new(4, 0), Cell::new(0, 4), Cell::new(255, 255)] {
        assert!(!board.set(cell, None));
        assert_eq!(board.get(cell), None);
    }
    assert_eq!(board.tiles().count(), 16);
}

#[test]
fn a_list_of_tiles_repeats_in_the_first_lane_that_moved() {
    assert_eq!(TileList::new(&[]), None);
    let list = [tile(24), tile(96)];
    let mut game = Game4x4::with_source(SIMPLE, TileList::new(&list).unwrap()).unwrap();
    for _ in 0..3 {
        game.push(Down);
    }
    assert_eq!(
        game.board().to_string(),
        "24,0,0,0/96,0,0,0/24,0,0,0/1,2,0,0"
    );
}

#[test]
fn a_source_that_answers_out_of_range_gets_the_last_choice() {
    #[derive(Clone)]
    struct Wild;
    impl TileSource for Wild {
        fn next_tile(&mut self, _: &Config, _: &Board) -> Preview {
            Preview::between(tile(6), tile(24)).unwrap()
        }
        fn next_choice(&mut self, _: u8) -> u8 {
            u8::MAX
        }
    }
    let mut game = Game4x4::with_source(SIMPLE, Wild).unwrap();
    game.push(Up);
    assert_eq!(game.board().to_string(), "0,0,0,0/0,0,0,0/0,0,2,1/0,0,0,24");
    assert_eq!(Preview::between(tile(6), tile(48)), None);
    assert_eq!(Preview::between(tile(12), tile(6)), None);
}

#[test]
fn a_seed_always_gives_the_same_game() {
    let end = |config: Config| {
        let mut game = Game4x4::new(config, 1).unwrap();
        for direction in [Left, Down, Right, Up].into_iter().cycle().take(2000) {
            game.push(direction);
        }
        game.board().to_string()
    };
    assert_eq!(
        [end(SIMPLE), end(DECK)],
        [
            "6,3,6,3/1,12,3,1/12,6,24,3/6,48,3,1",
            "6,2,6,3/12,48,12,2/1,12,2,6/1,3,12,1"
        ]
    );
}
