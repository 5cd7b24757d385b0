//! Reading a replay.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;
use games::Controls;
use hal_adapters::input::Keys;

use super::{Event, HEADER, KEY_NAMES, MAX_BYTES, MAX_FRAMES, Replay, VERSION};
use crate::sessions::{Choice, Pointer};

/// Longer than any line that the recorder writes. It keeps every message short too.
const MAX_LINE: usize = 600;

#[derive(Parser)]
#[command(
    name = "game",
    no_binary_name = true,
    disable_help_flag = true,
    disable_help_subcommand = true
)]
struct GameLine {
    #[command(subcommand)]
    game: Choice,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self> {
        let read = || {
            let metadata = fs::metadata(path)?;
            ensure!(!metadata.is_dir(), "it is a folder");
            let mut bytes = Vec::new();
            // A pipe has no length to check beforehand.
            if metadata.len() <= MAX_BYTES {
                File::open(path)?
                    .take(MAX_BYTES + 1)
                    .read_to_end(&mut bytes)?;
            }
            let size = metadata.len().max(bytes.len() as u64);
            ensure!(
                size <= MAX_BYTES,
                "it is larger than the limit of {MAX_BYTES} bytes"
            );
            let is_utf16 = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
            ensure!(!is_utf16, "it is in UTF-16; save it as UTF-8");
            Self::parse(&String::from_utf8_lossy(&bytes))
        };
        read().with_context(|| format!("cannot replay {path:?}"))
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let mut lines = (1_u64..)
            .zip(lines.map(|line| line.split('#').next().unwrap_or_default().trim()))
            .filter(|(_, line)| !line.is_empty());
        let mut next = |expected: &str| {
            lines
                .next()
                .with_context(|| format!("it ends before its `{expected}` line"))
        };
        read_line(next(HEADER)?, read_header)?;
        let game = read_line(next("game")?, read_game)?;
        let seed = read_line(next("seed")?, |words| match words {
            ["seed", seed] => seed
                .parse()
                .map_err(|_| anyhow!("the seed must be from 0 to {}", u32::MAX)),
            _ => bail!("expected `seed N`"),
        })?;
        let (mut replay, mut frames) = (
            Self {
                game,
                seed,
                saved: None,
                events: [].into(),
            },
            0_u32,
        );
        for line in lines {
            read_line(line, |words| {
                if let ["saved", digits @ ..] = words {
                    ensure!(
                        replay.saved.is_none() && replay.events.is_empty(),
                        "`saved` must follow `seed`"
                    );
                    replay.saved = Some(read_hex(&digits.concat())?);
                    return Ok(());
                }
                let event = read_event(words)?;
                let is_swap = matches!(event, Event::Swap(_));
                ensure!(
                    is_swap == replay.game.is_in_console(),
                    "`swap` lines, and only those, go with `match3 --console`"
                );
                if let Event::Hold(count, _) = event {
                    frames = frames.saturating_add(count);
                    ensure!(
                        frames <= MAX_FRAMES,
                        "the replay is longer than the limit of 24 hours"
                    );
                }
                replay.events.push_back(event);
                Ok(())
            })?;
        }
        Ok(replay)
    }
}

fn read_line<T>((number, line): (u64, &str), read: impl FnOnce(&[&str]) -> Result<T>) -> Result<T> {
    ensure!(
        line.len() <= MAX_LINE,
        "line {number}: it is longer than {MAX_LINE} bytes"
    );
    // Messages quote the line, and must not pass terminal codes on.
    let control = line
        .chars()
        .find(|symbol| symbol.is_control() && *symbol != '\t');
    ensure!(
        control.is_none(),
        "line {number}: {:?} is not text",
        control.unwrap_or_default()
    );
    let line = line.to_lowercase();
    read(&line.split_whitespace().collect::<Vec<_>>()).with_context(|| format!("line {number}"))
}

fn read_header(words: &[&str]) -> Result<()> {
    match words {
        ["arcade", "replay", version] if version.parse() == Ok(VERSION) => Ok(()),
        ["arcade", "replay", version] => {
            bail!("it has version {version}, and this arcade reads version {VERSION}")
        }
        _ => bail!("expected `{HEADER} {VERSION}`"),
    }
}

fn read_game(words: &[&str]) -> Result<Choice> {
    let ["game", arguments @ ..] = words else {
        bail!("expected `game NAME`")
    };
    ensure!(!arguments.is_empty(), "expected `game NAME`");
    ensure!(
        !arguments.iter().any(|word| word.starts_with("--faces")),
        "a replay cannot name other files"
    );
    GameLine::try_parse_from(arguments)
        .map(|line| line.game)
        .map_err(|error| {
            let text = error.to_string();
            anyhow!(
                "{}",
                text.lines()
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches("error: ")
            )
        })
}

fn read_hex(digits: &str) -> Result<Vec<u8>> {
    let value = |digit: u8| char::from(digit).to_digit(16);
    let byte = |pair: &[u8]| Some((value(pair[0])? << 4 | value(*pair.get(1)?)?) as u8);
    let bytes = digits.as_bytes().chunks(2).map(byte).collect::<Option<_>>();
    bytes.context("`saved` takes pairs of hexadecimal digits")
}

fn read_event(words: &[&str]) -> Result<Event> {
    let place = |word: &str| word.parse().ok().filter(|place: &f32| place.is_finite());
    match *words {
        ["mouse", x, y, button @ ("down" | "up")] => {
            let (x, y) = place(x)
                .zip(place(y))
                .context("the mouse's place must be two numbers")?;
            Ok(Event::Mouse(Pointer {
                x,
                y,
                down: button == "down",
            }))
        }
        ["mouse", ..] => bail!("expected `mouse X Y down|up`"),
        ["swap", ref swap @ ..] if swap.len() == 3 => Ok(Event::Swap(swap.join(" "))),
        ["swap", ..] => bail!("expected `swap ROW COLUMN DIRECTION`"),
        [frames, keys] => read_hold(frames, keys, "0"),
        [frames, keys, "steer", steer] => read_hold(frames, keys, steer),
        _ => bail!("expected `FRAMES KEYS`, such as `12 left+a` or `30 -`"),
    }
}

fn read_hold(frames: &str, names: &str, steer: &str) -> Result<Event> {
    let count = frames.parse().ok().filter(|&count| count > 0);
    let count = count.with_context(|| format!("{frames:?} is not a number of frames"))?;
    let steer = steer
        .parse()
        .ok()
        .filter(|steer| (-127..=127).contains(steer));
    let mut controls = Controls {
        keys: Keys::NONE,
        steer: steer.context("steer must be from -127 to 127")?,
    };
    for name in names.split('+').filter(|_| names != "-") {
        let known = KEY_NAMES.iter().find(|&&(_, known)| known == name);
        controls.keys |= known
            .with_context(|| format!("{name:?} is not one of up down left right a b c start"))?
            .0;
    }
    Ok(Event::Hold(count, controls))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const CLEAN: &str = "arcade replay 1\ngame threes --rules deck\nseed 7\nsaved 00ff\n12 left+a steer -5\nmouse 1.5 2 down\n30 -\n";

    #[test]
    fn text_as_people_save_it_reads_like_clean_text() {
        let clean = Replay::parse(CLEAN).unwrap();
        let first = Event::Hold(
            12,
            Controls {
                keys: Keys::LEFT | Keys::A,
                steer: -5,
            },
        );
        assert_eq!(
            (clean.seed, &clean.saved, &clean.events[0]),
            (7, &Some(vec![0, 255]), &first)
        );
        let spaced = format!(
            "\u{feff}# It hangs here.\n\n{}",
            CLEAN.replace(' ', " \t ").replace('\n', " \n\n ")
        );
        for text in [
            CLEAN.replace('\n', "\r\n"),
            CLEAN.replace('\n', "\r"),
            CLEAN.to_uppercase(),
            spaced,
        ] {
            assert_eq!(
                format!("{:?}", Replay::parse(&text).unwrap()),
                format!("{clean:?}")
            );
        }
    }

    #[test]
    fn a_bad_replay_names_the_line_and_the_cause() {
        for (good, bad, message) in [
            ("replay 1", "replay 2", "line 1: it has version 2"),
            (
                "threes --rules deck",
                "chess",
                "line 2: unrecognized subcommand 'chess'",
            ),
            (
                "threes --rules deck",
                "match3 --faces x",
                "line 2: a replay cannot name other files",
            ),
            (
                "threes --rules deck",
                "match3 --console",
                "line 5: `swap` lines",
            ),
            ("seed 7", "seed -7", "line 3: the seed must be"),
            ("00ff", "00f", "line 4: `saved` takes pairs"),
            ("left+a", "lift", "line 5: \"lift\" is not one of"),
            ("-5", "-128", "line 5: steer must be"),
            ("1.5", "nan", "line 6: the mouse's place"),
            ("30 -", "0 -", "line 7: \"0\" is not a number of frames"),
            ("30 -", "4294967295 -", "line 7: the replay is longer than"),
            ("30 -", "30 \u{1b}[2J", "line 7: '\\u{1b}' is not text"),
            (CLEAN, "", "it ends before its `arcade replay` line"),
        ] {
            let error = format!(
                "{:#}",
                Replay::parse(&CLEAN.replace(good, bad)).unwrap_err()
            );
            assert!(error.starts_with(message), "{error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_replay_is_read_or_refused_in_plain_text(edits in prop::collection::vec((0..CLEAN.len(), any::<char>()), 1..4)) {
            let mut text: Vec<char> = CLEAN.chars().collect();
            edits.into_iter().for_each(|(at, symbol)| text[at] = symbol);
            match Replay::parse(&String::from_iter(text)) {
                Ok(replay) => prop_assert!(replay.events.len() <= 4),
                Err(error) => {
                    let message = format!("{error:#}");
                    prop_assert!(message.contains("line") && !message.contains(char::is_control), "{message:?}");
                }
            }
        }
    }
}
