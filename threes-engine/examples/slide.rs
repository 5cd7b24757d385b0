//! Reads lines of `BOARD up|down|left|right`, and prints `BOARD SCORE` or `illegal` for each.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use threes_engine::{Board, Direction};

fn slide(line: &str) -> Result<String, Box<dyn Error>> {
    let (board, direction) = line
        .rsplit_once(char::is_whitespace)
        .ok_or("expected BOARD up|down|left|right")?;
    let direction = match direction.to_lowercase().as_str() {
        "up" => Direction::Up,
        "down" => Direction::Down,
        "left" => Direction::Left,
        "right" => Direction::Right,
        _ => return Err(format!("{direction:?} is not one of up, down, left, right").into()),
    };
    let mut board: Board = board.parse()?;
    Ok(match board.slide(direction) {
        Some(_) => format!("{board} {}", board.score()),
        None => "illegal".into(),
    })
}

fn main() -> ExitCode {
    let mut exit = ExitCode::SUCCESS;
    for (number, line) in (1_u64..).zip(io::stdin().lock().split(b'\n')) {
        let Ok(line) = line.inspect_err(|error| eprintln!("cannot read the input: {error}")) else {
            return ExitCode::FAILURE;
        };
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        match slide(line) {
            Ok(result) if writeln!(io::stdout(), "{result}").is_ok() => {}
            // The reader has gone, as after `| head`.
            Ok(_) => break,
            Err(error) => {
                eprintln!("line {number}: {error}");
                exit = ExitCode::FAILURE;
            }
        }
    }
    exit
}

#[cfg(test)]
mod tests {
    use super::slide;

    /// The first move is from the README of nneonneo/threes-ai.
    #[test]
    fn a_line_gives_its_board_or_names_its_fault() {
        let answer = |line| slide(line).unwrap_or_else(|error| error.to_string());
        assert_eq!(
            answer("96,2,3,0/2,1,1,0/2,1,0,0/0,0,2,0 UP"),
            "96,3,3,0/2,1,1,0/2,0,2,0/0,0,0,0 735"
        );
        assert_eq!(answer("1,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 left"), "illegal");
        assert!(
            answer("1,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 west").starts_with("\"west\" is not one of")
        );
        assert!(answer("up").starts_with("expected BOARD"));
    }
}
