//! The runner in a real terminal, under tmux.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::scratch;

/// A tmux server of its own, which runs the game and then says whether the terminal is as it was.
struct Tmux(PathBuf);

impl Tmux {
    fn start(name: &str, arguments: &str, (columns, rows): (u16, u16)) -> Self {
        let tmux = Self(scratch(name));
        let script = format!(
            "before=$(stty -g); XDG_DATA_HOME=$PWD '{}' --mute {arguments}; code=$?; \
             [ \"$(stty -g)\" = \"$before\" ] && echo restored $code; sleep 60",
            env!("CARGO_BIN_EXE_arcade")
        );
        tmux.run(&[
            "new-session",
            "-d",
            "-x",
            &columns.to_string(),
            "-y",
            &rows.to_string(),
            "sh",
            "-c",
            &script,
        ]);
        tmux
    }

    fn run(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("tmux");
        let output = command
            .current_dir(&self.0)
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(arguments)
            .output();
        String::from_utf8(output.expect("tmux is installed").stdout).unwrap()
    }

    fn wait_for(&self, text: &str) {
        let start = Instant::now();
        while !self.run(&["capture-pane", "-p"]).contains(text) {
            assert!(
                start.elapsed() < Duration::from_secs(20),
                "no {text:?} in\n{}",
                self.run(&["capture-pane", "-p"])
            );
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    fn assert_restored(&self) {
        self.wait_for("restored 0");
        assert_eq!(
            self.run(&["display", "-p", "#{alternate_on} #{cursor_flag}"]),
            "0 1\n"
        );
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

#[test]
fn the_picker_leads_to_snake_and_back_and_saves_go_to_the_data_folder() {
    let tmux = Tmux::start("picker", "", (80, 24));
    for (text, key) in [
        ("> snake", "Enter"),
        ("> START", "s"),
        ("> HIGH SCORE", "Down"),
        ("> SETTINGS", "Escape"),
        ("> snake", "q"),
    ] {
        tmux.wait_for(text);
        tmux.run(&["send-keys", key]);
    }
    tmux.assert_restored();
    assert!(tmux.0.join("arcade/arcade.eeprom").is_file());
}

#[test]
fn a_small_terminal_says_so_until_it_grows_and_ctrl_c_restores_it() {
    let tmux = Tmux::start("small", "snake", (40, 8));
    tmux.wait_for("Terminal too small");
    tmux.run(&["resize-window", "-x", "80", "-y", "24"]);
    tmux.wait_for("> START");
    tmux.run(&["send-keys", "C-c"]);
    tmux.assert_restored();
}
