//! The questions and the console, through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use match3_engine::{Board16x16, Config, Direction, Game16x16, GemList, bot};

use crate::{arcade, run};

const CONSOLE: &str = "match3 --console --seed 1 --size 6x5 --colours 4";

#[test]
fn a_player_who_only_reads_the_printed_board_wins() {
    let mut command = arcade(CONSOLE);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let (mut rows, mut last, mut saw_bonus) = (String::new(), String::new(), false);
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        last = line.unwrap();
        if let Some((_, gems)) = last.split_once(" | ").filter(|_| last.starts_with(' ')) {
            rows += &format!("{gems}/");
        } else if last.starts_with("Score") {
            saw_bonus |= rows.contains(['-', '|', '*']);
            let board: Board16x16 = std::mem::take(&mut rows).parse().unwrap();
            assert_eq!((board.width(), board.height()), (6, 5));
            let game = Game16x16::from_board(Config::new(), board, GemList::new(&[]));
            let swap = bot::choose(&game.unwrap()).unwrap();
            let direction = u8::from(swap.direction == Direction::Down);
            // After the win nobody is reading.
            _ = writeln!(input, "{} {} {direction}", swap.cell.y, swap.cell.x);
        }
    }
    assert!(child.wait().unwrap().success() && saw_bonus);
    assert!(last.starts_with("You win! Final score 1"), "{last}");
}

fn hint() -> String {
    let output = run(&mut arcade(CONSOLE), b"hint\n").output;
    output
        .split("Try ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .to_owned()
}

/// What was printed, less the prompts.
fn boards(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter(|line| !line.starts_with('>'))
        .collect()
}

#[test]
fn a_bad_line_names_its_cause_and_the_game_goes_on_unchanged() {
    let good = hint();
    let clean = run(&mut arcade(CONSOLE), good.as_bytes());
    assert!(clean.success && clean.output.ends_with("moves 1.\n"));
    for (line, cause) in [
        (&b"1 2"[..], "expected ROW COLUMN DIRECTION"),
        (b"one 2 0", "the row must be a number from 0 to 4"),
        (b"5 0 0", "row 5 is off the board, whose rows are 0 to 4"),
        (
            b"0 -1 0",
            "column -1 is off the board, whose columns are 0 to 5",
        ),
        (b"0 0 4", "the direction must be 0 (right)"),
        (b"0 5 0", "crosses the edge"),
        (b"0 0 3", "crosses the edge"),
        (b"0 0 0", "makes no run"),
        (b"\xff\x1b[2J", "expected ROW"),
        (&[b'7'; 9000], "too long"),
    ] {
        let played = run(
            &mut arcade(CONSOLE),
            &[line, b"\n", good.as_bytes()].concat(),
        );
        assert!(played.errors.contains(cause), "{}", played.errors);
        assert!(played.success && !played.errors.contains('\x1b'));
        assert_eq!(boards(&played.output), boards(&clean.output));
    }
    let typed = format!("\u{feff}\r\n  {} \r\n", good.replace(' ', ",\t"));
    assert_eq!(
        boards(&run(&mut arcade(CONSOLE), typed.as_bytes()).output),
        boards(&clean.output)
    );
}

#[test]
fn each_direction_number_moves_its_own_way() {
    // Each legal swap can be named from either of its gems.
    let options = "match3 --console --seed 1";
    let game = Game16x16::new(Config::new(), 1).unwrap();
    for (direction, there, back) in [(Direction::Right, 0, 2), (Direction::Down, 1, 3)] {
        let swap = game
            .board()
            .swaps()
            .find(|swap| swap.direction == direction)
            .unwrap();
        let ends = [
            (swap.cell, there),
            (game.board().neighbour(swap).unwrap(), back),
        ];
        let [one, other] = ends.map(|(cell, number)| {
            run(
                &mut arcade(options),
                format!("{} {} {number}", cell.y, cell.x).as_bytes(),
            )
            .output
        });
        assert!(one == other && one.ends_with("moves 1.\n"));
    }
}

#[test]
fn it_asks_until_each_answer_is_good_and_stops_with_the_input() {
    let asked = run(
        &mut arcade("match3 --seed 1"),
        b"17x3\nbig\n6 X 5\n8\n4\ntv\nConsole\n",
    );
    assert!(
        asked.success
            && asked
                .output
                .ends_with(&run(&mut arcade(CONSOLE), b"").output)
    );
    for cause in [
        "from 3 to 16, not 17",
        "is not a size",
        "from 2 to 7",
        "neither console nor",
    ] {
        assert!(asked.errors.contains(cause), "{}", asked.errors);
    }
    for input in ["", "8x8\n", "\n\n"] {
        let cut_short = run(&mut arcade("match3"), input.as_bytes());
        assert!(cut_short.success && cut_short.errors.is_empty());
    }
}

#[test]
fn bad_options_name_their_cause() {
    for (arguments, cause) in [
        (
            "match3 --size 8x2",
            "the height must be a whole number from 3 to 16",
        ),
        ("match3 --colours 1", "from 2 to 7"),
        (
            "match3 --console --window",
            "--console cannot be used with --window",
        ),
        (
            "snake --seconds 3",
            "--seconds needs --headless or --screenshot",
        ),
    ] {
        let refused = run(&mut arcade(arguments), b"");
        assert!(
            !refused.success && refused.errors.contains(cause),
            "{}",
            refused.errors
        );
    }
}

#[test]
fn the_bot_plays_every_mode() {
    let limited = run(&mut arcade(&format!("{CONSOLE} --moves 3 --autoplay")), b"").output;
    assert!(limited.contains("Out of moves.") && limited.ends_with("moves 3.\n"));
    for options in ["--tft", "--size 16x16 --colours 2", "--size 3 --endless"] {
        let arguments = format!("match3 --headless --autoplay --seed 1 {options}");
        let output = run(&mut arcade(&arguments), b"").output;
        assert!(
            output["score ".len()..].trim().parse::<u32>().unwrap() >= 100,
            "{options}"
        );
    }
}
