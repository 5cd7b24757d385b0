//! Both engines search the same boards, which the peer deals since it cannot be given one.

use std::hint::black_box;

use match3_engine::{Board, Config, Game, Row};
use microgames::{Lcg32, bejewled as peer};

use crate::suite::{Count, Ratio, Suite};

const BOARDS: Count = 32;
const MOVES: Count = 100;

pub fn run(suite: &mut Suite) {
    search::<u8, 8>(suite, Some(100));
    search::<u8, 5>(suite, None);
    search::<u16, 16>(suite, None);
    play::<u8, 5>(suite);
    play::<u8, 8>(suite);
    play::<u16, 16>(suite);
}

fn search<R: Row, const SIDE: usize>(suite: &mut Suite, budget: Option<Ratio>) {
    let deal = |seed| peer::Game::new(&mut Lcg32::new(seed), &mut peer::NoopEvents);
    let games: Vec<peer::Game<SIDE, SIDE>> = (1..=BOARDS).map(deal).collect();
    let copy = |game: &peer::Game<SIDE, SIDE>| {
        let gem = |x, y| char::from(b'1' + game.gem_at(x, y).unwrap() as u8);
        let rows = (0..SIDE).map(|y| (0..SIDE).map(|x| gem(x, y)).collect());
        rows.collect::<Vec<String>>().join("/").parse().unwrap()
    };
    let boards: Vec<Board<R, SIDE, SIDE>> = games.iter().map(copy).collect();

    suite.row(&format!("match-3 legal swap search, {SIDE}x{SIDE}"), budget);
    suite.time("match3-engine", || {
        assert!(black_box(&boards).iter().all(Board::has_swap));
        BOARDS
    });
    suite.time("microgames", || {
        assert!(black_box(&games).iter().all(peer::Game::has_any_valid_move));
        BOARDS
    });
}

fn play<R: Row, const SIDE: usize>(suite: &mut Suite) {
    let config = Config::new().with_size(SIDE as u8, SIDE as u8);
    let start = Game::<R, SIDE, SIDE>::new(config.with_target(None), 1).unwrap();
    suite.row(
        &format!("match-3 hint, swap and cascade, {SIDE}x{SIDE}"),
        None,
    );
    suite.time("match3-engine", || {
        let mut game = black_box(start.clone());
        for _ in 0..MOVES {
            black_box(game.play(game.hint().unwrap()).unwrap());
        }
        MOVES
    });
}
