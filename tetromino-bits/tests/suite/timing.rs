//! Gravity and locking.

use tetromino_bits::{Classic, Config, Game8x16, Game10x20, Guideline, Level, Outcome, Rules};

use crate::{guideline, play};

fn is_lock(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Locked { .. })
}

#[test]
fn fall_times_follow_their_formulas() {
    for level in (1..40).chain([Level::MAX]) {
        let steps = i32::from(level) - 1;
        let classic = (1e3 * 0.8_f64.powi(steps)).round().max(80.0);
        assert_eq!(<Classic>::fall_time(level), classic as u32 * 1000);
        let steps = steps.min(19);
        let modern = 1e6 * (0.8 - 0.007 * f64::from(steps)).powi(steps);
        assert_eq!(<Guideline>::fall_time(level), modern.round() as u32);
    }
}

#[test]
fn a_classic_piece_locks_on_the_step_that_it_cannot_take() {
    let mut game = Game8x16::new(Config::new(), 0).unwrap();
    for _ in 0..14 {
        assert_eq!(
            [game.tick(999), game.tick(1)],
            [Outcome::Idle, Outcome::Moved]
        );
    }
    assert_eq!(game.tick(999), Outcome::Idle);
    play(&mut game, "<");
    assert!(is_lock(game.tick(1)), "a move buys no time");
}

#[test]
fn the_length_of_a_tick_does_not_change_the_game() {
    for level in [1, 9, 15, 20] {
        let mut fine = Game10x20::new(Config::new().with_start_level(level), 0).unwrap();
        let mut coarse = fine.clone();
        let time = (1..).find(|_| is_lock(fine.tick(1))).unwrap();
        assert_eq!(
            time,
            (20 * <Guideline>::fall_time(level)).div_ceil(1000) + 500
        );
        assert!(!is_lock(coarse.tick(time as u16 - 1)));
        assert!(is_lock(coarse.tick(1)));
        assert_eq!(coarse, fine);
    }
}

#[test]
fn a_late_tick_locks_one_piece() {
    let mut game = Game8x16::new(Config::new().with_start_level(20), 0).unwrap();
    assert!(is_lock(game.tick(u16::MAX)));
    assert_eq!(game.tick(79), Outcome::Idle);
    assert_eq!(game.falling().unwrap().y(), 0);
}

#[test]
fn fifteen_moves_restart_the_delay_and_the_next_does_not() {
    let mut game = guideline("..........", "T");
    play(&mut game, "_");
    for input in ["<", ">"].into_iter().cycle().take(16) {
        assert_eq!(game.tick(499), Outcome::Idle);
        play(&mut game, input);
    }
    assert!(is_lock(game.tick(1)));
}

#[test]
fn a_new_lowest_row_renews_the_resets() {
    let mut game = guideline("######....", "O");
    for inputs in ["_", "]_"] {
        play(&mut game, inputs);
        for input in ["<", ">"].into_iter().cycle().take(15) {
            assert_eq!(game.tick(499), Outcome::Idle);
            play(&mut game, input);
        }
    }
    assert_eq!(game.tick(499), Outcome::Idle);
    assert!(is_lock(game.tick(1)));
}

#[test]
fn spinning_cannot_keep_a_piece_up_for_ever() {
    for piece in ["I", "O", "T", "S", "L"] {
        let mut game = guideline("..........", piece);
        play(&mut game, "_");
        let frames = (0..1000).find(|_| {
            play(&mut game, "c");
            is_lock(game.tick(10))
        });
        assert!(frames.is_some(), "{piece}");
    }
}
