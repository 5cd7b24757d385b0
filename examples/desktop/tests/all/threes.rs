//! `arcade threes`, run as a user would.

use std::path::PathBuf;
use std::process::{Command, Output};

fn arcade(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command
        .args(["threes", "--headless", "--seed", "5"])
        .args(arguments);
    command.output().unwrap()
}

fn score(arguments: &[&str]) -> u32 {
    let output = arcade(arguments);
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.trim().strip_prefix("score ").unwrap().parse().unwrap()
}

#[test]
fn the_bot_plays_each_rule_set_and_simple_is_the_default() {
    let play = |rules: &[&str]| score(&[&["--autoplay", "--seconds", "20"], rules].concat());
    let (simple, deck) = (play(&["--rules", "simple"]), play(&["--rules", "Deck"]));
    assert!(simple > 300 && deck > 300 && simple != deck);
    assert_eq!(play(&[]), simple);
}

#[test]
fn a_game_goes_on_from_its_save_and_other_rules_do_not_end_it_unasked() {
    let file = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("threes.eeprom");
    _ = std::fs::remove_file(&file);
    let save = ["--save", file.to_str().unwrap(), "--seconds", "8"];
    let reached = score(&[&save[..], &["--autoplay", "--rules", "deck"]].concat());
    assert!(reached > 0);
    assert_eq!(
        score(&[&save[..], &["--rules", "simple"]].concat()),
        reached
    );
    assert_eq!(score(&save), reached);
}

#[test]
fn an_unknown_rule_set_is_named_beside_the_known_ones() {
    let output = arcade(&["--rules", "hard"]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(
        message.contains("'hard'") && message.contains("simple, deck"),
        "{message}"
    );
}
