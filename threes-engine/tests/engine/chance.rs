//! What the stock source deals, over many draws.

use std::collections::BTreeMap;
use std::fmt::Debug;

use threes_engine::{
    Cell, Config, Direction, Game4x4, Outcome, RandomTiles, Tile, TileSet, TileSource,
};

use crate::{DECK, board, game_at, tile};

/// Checks that exactly these things come, each within four standard deviations of its share.
fn assert_odds<T: Ord + Debug>(draws: impl Iterator<Item = T>, weights: &[(T, u32)]) {
    let mut counts = BTreeMap::new();
    draws.for_each(|draw| *counts.entry(draw).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), weights.len(), "{counts:?}");
    let total: f64 = counts.values().sum();
    let whole: u32 = weights.iter().map(|(_, weight)| weight).sum();
    for (thing, weight) in weights {
        let share = f64::from(*weight) / f64::from(whole);
        let deviation = (total * share * (1.0 - share)).sqrt();
        let error = (counts[thing] - total * share).abs();
        assert!(error <= 4.0 * deviation, "{thing:?} in {counts:?}");
    }
}

fn previews(config: Config, top: u16) -> impl Iterator<Item = Vec<u16>> {
    let board = board(&format!("0,0,0,0/0,1,0,0/0,0,{top},0/0,0,0,0"));
    let mut source = RandomTiles::new(top.into());
    (0..120_000).map(move |_| {
        source
            .next_tile(&config, &board)
            .tiles()
            .map(Tile::value)
            .collect()
    })
}

#[test]
fn simple_tiles_are_uniform_over_their_set() {
    assert_odds(
        previews(Config::new(), 768),
        &[1, 2, 3, 6].map(|v| (vec![v], 1)),
    );
    let config = Config::new().with_tiles(TileSet::new(&[6144, 2, 48, 2].map(tile)));
    assert_odds(previews(config, 3), &[2, 48, 6144].map(|v| (vec![v], 1)));
}

#[test]
fn every_twelve_cards_are_four_each_of_1_2_and_3_and_a_bonus_uses_none() {
    for top in [24, 768] {
        let cards: Vec<u16> = previews(DECK, top)
            .map(|p| p[0])
            .filter(|&v| v <= 3)
            .collect();
        assert_eq!(cards.len() == 120_000, top < 48);
        for deck in cards.chunks_exact(12) {
            let count = |value: u16| deck.iter().filter(|&&card| card == value).count();
            assert_eq!([1, 2, 3].map(count), [4; 3]);
        }
        for place in 0..12 {
            let at_place = cards.iter().copied().skip(place).step_by(12);
            assert_odds(at_place, &[(1, 1), (2, 1), (3, 1)]);
        }
    }
}

#[test]
fn one_tile_in_21_is_a_bonus_from_a_uniform_window() {
    let cases: [(u16, &[&[u16]]); 5] = [
        (48, &[&[6]]),
        (96, &[&[6, 12]]),
        (192, &[&[6, 12, 24]]),
        (384, &[&[6, 12, 24], &[12, 24, 48]]),
        (
            1536,
            &[&[6, 12, 24], &[12, 24, 48], &[24, 48, 96], &[48, 96, 192]],
        ),
    ];
    for (top, windows) in cases {
        assert_odds(
            previews(DECK, top).map(|p| p[0] > 3),
            &[(true, 1), (false, 20)],
        );
        let windows: Vec<_> = windows.iter().map(|window| (window.to_vec(), 1)).collect();
        assert_odds(previews(DECK, top).filter(|p| p[0] > 3), &windows);
    }
}

#[test]
fn the_bonus_and_its_lane_are_uniform_and_independent() {
    let arrivals = (0..100_000).filter_map(|seed| {
        let mut game = game_at::<1>("0,192,0,0/3,0,0,0/0,0,1,0/0,0,0,2", DECK, seed);
        match game.push(Direction::Left) {
            Outcome::Moved { tile, cell, .. } if tile.value() > 3 => Some((tile.value(), cell.y)),
            _ => None,
        }
    });
    let expected = [6, 12, 24].map(|value| [0, 2, 3].map(|y| ((value, y), 1)));
    assert_odds(arrivals, expected.as_flattened());
}

#[test]
fn simple_opens_with_a_1_and_a_2_anywhere() {
    for wanted in [Tile::ONE, Tile::TWO] {
        let places = (0..8000).map(|seed| {
            let game = Game4x4::new(Config::new(), seed).unwrap();
            assert_eq!((game.board().tiles().count(), game.level()), (2, 1));
            let (Cell { x, y }, _) = game.board().tiles().find(|t| t.1 == wanted).unwrap();
            y * 4 + x
        });
        assert_odds(places, &Vec::from_iter((0..16).map(|place| (place, 1))));
    }
}

#[test]
fn deck_opens_with_nine_cards_of_the_first_deck() {
    for seed in 0..500 {
        let mut game = Game4x4::new(DECK, seed).unwrap();
        let mut cards: Vec<u16> = game.board().tiles().map(|(_, t)| t.value()).collect();
        assert_eq!(cards.len(), 9);
        for _ in 0..3 {
            cards.extend(game.preview().tiles().map(Tile::value));
            let legal = Direction::ALL
                .into_iter()
                .find(|&way| game.board().can_slide(way));
            game.push(legal.unwrap());
        }
        cards.sort_unstable();
        assert_eq!(cards, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
    }
}
