//! `--record` and `--replay`.

use std::fs;

use crate::{arcade, run, score, scratch};

const GAMES: [&str; 7] = [
    "snake",
    "driver",
    "tetromino",
    "tetromino --classic",
    "threes --rules deck",
    "match3 --size 6x7",
    "match3 --tft",
];

#[test]
fn every_game_replays_to_the_same_picture_even_from_a_save() {
    let folder = scratch("replays");
    let in_folder = |arguments: String| score(arcade(&arguments).current_dir(&folder));
    for game in GAMES {
        in_folder(format!("{game} --autoplay --seconds 9 --save s"));
        let played = in_folder(format!(
            "{game} --autoplay --seconds 30 --seed 3 --save s --record r --screenshot a.png"
        ));
        let name = game.split(' ').next().unwrap();
        assert_eq!(
            in_folder(format!("{name} --replay r --screenshot b.png")),
            played,
            "{game}"
        );
        assert!(
            played > 0
                && fs::read(folder.join("a.png")).unwrap()
                    == fs::read(folder.join("b.png")).unwrap(),
            "{game}"
        );
    }
}

#[test]
fn a_console_game_replays_as_it_was_printed() {
    let folder = scratch("console-replay");
    let output = |arguments| run(arcade(arguments).current_dir(&folder), b"").output;
    let played = output("match3 --console --autoplay --record r");
    assert!(played.contains("You win!"));
    assert_eq!(output("--replay r"), played);
}

/// These files are as the first release wrote them. Every later one must play them the same.
#[test]
fn stored_replays_still_reach_their_scores() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
    for (name, expected) in [
        ("snake", 6),
        ("driver", 28),
        ("classic", 80),
        ("guideline", 2246),
        ("threes", 267),
        ("match3", 67),
        ("console", 104),
    ] {
        assert_eq!(
            score(arcade(&format!("--replay {name}-v1.replay")).current_dir(folder)),
            expected,
            "{name}"
        );
    }
}

#[test]
fn the_wrong_file_is_refused_and_left_alone() {
    let folder = scratch("bad-replays");
    fs::write(folder.join("letter"), "Dear Sir").unwrap();
    fs::write(
        folder.join("short"),
        "arcade replay 1\ngame snake\nseed 1\nsaved 00",
    )
    .unwrap();
    fs::File::create(folder.join("huge"))
        .unwrap()
        .set_len(1 << 34)
        .unwrap();
    for (arguments, message) in [
        (
            "snake --record letter",
            "is not a replay, so it is left as it is",
        ),
        (
            "snake --replay letter",
            "line 1: expected `arcade replay 1`",
        ),
        (
            "snake --replay huge",
            "larger than the limit of 16000000 bytes",
        ),
        ("snake --replay short", "must have 29 bytes"),
        (
            "threes --replay short",
            "a replay of `snake`, not of `threes`",
        ),
    ] {
        let refused = run(
            arcade(arguments).arg("--headless").current_dir(&folder),
            b"",
        );
        assert!(
            !refused.success && refused.errors.contains(message),
            "{}",
            refused.errors
        );
    }
    assert_eq!(fs::read(folder.join("letter")).unwrap(), b"Dear Sir");
    fs::remove_file(folder.join("huge")).unwrap();
}
