//! Play in the terminal.

use std::time::Duration;

use anyhow::Result;
use games::FRAME;
use panel::{Request, Terminal, TextGrid};

use crate::play::Play;

pub const PERIOD: Duration = Duration::from_millis(FRAME as u64);

pub fn run(terminal: &mut Terminal, play: &mut Play) -> Result<Request> {
    loop {
        let (columns, rows) = terminal.size();
        let help = if play.has_ended() {
            "The replay has ended."
        } else {
            play.session.help()
        };
        let help = format!("{help}   Esc: leave");
        let notes = [help.as_str(), play.session.warning().unwrap_or_default()];
        let notes = TextGrid::stack(&notes.map(|note| TextGrid::wrapped(note, columns)), 0);
        let picture = play.session.text(rows.saturating_sub(notes.height() + 1));
        let visible = terminal.show(&TextGrid::stack(&[picture, notes], 1))?;
        if let Some(request) = terminal.wait_for_frame(PERIOD)? {
            return Ok(request);
        }
        let keys = terminal.keyboard.frame(play.session.taps());
        // A game that cannot be seen waits.
        if visible {
            play.frame(keys);
        } else {
            play.hush();
        }
    }
}
