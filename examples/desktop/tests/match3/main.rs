//! `arcade match3`, the window and screenshots, as a player meets them.

mod console;
mod pictures;
#[cfg(feature = "window-tests")]
mod window;

use std::io::Write;
use std::process::{Command, Stdio};

/// How a run of the program ended.
struct Run {
    success: bool,
    output: String,
    errors: String,
}

/// The program with no display, given `arguments` that are separated by spaces.
fn arcade(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.args(arguments.split(' ')).env_remove("DISPLAY");
    command
}

fn run(command: &mut Command, input: &[u8]) -> Run {
    let command = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses its arguments reads nothing.
    _ = child.stdin.take().unwrap().write_all(input);
    let ended = child.wait_with_output().unwrap();
    Run {
        success: ended.status.success(),
        output: String::from_utf8(ended.stdout).unwrap(),
        errors: String::from_utf8(ended.stderr).unwrap(),
    }
}
