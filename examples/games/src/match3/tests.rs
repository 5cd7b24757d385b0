//! The bot plays the screens in each mode.

use hal_adapters::input::Keys;
use hal_adapters::mock::{MockColourScreen, MockEeprom, MockTone};

use super::{Match3, Mode, Phase, Screen};
use crate::tft::Tft;
use crate::{Controls, Devices, Draw, FRAME, Game, Runner};

struct Bench {
    runner: Runner<Match3>,
    devices: Devices<Tft<MockColourScreen<120, 160>>, MockTone, MockEeprom<4096>>,
}

impl Bench {
    /// The screen is as slow as the ILI9341, so pictures are skipped and cells are drawn in pieces.
    fn new(mode: Mode) -> Self {
        let mut runner = Runner::new(Match3::new(), 1);
        runner.game.mode = mode;
        let displays = Tft::with_budget(MockColourScreen::new(), 700);
        let (tone, memory) = (MockTone::new(), MockEeprom::new());
        Self {
            runner,
            devices: Devices {
                displays,
                tone,
                memory,
            },
        }
    }

    fn frame(&mut self, controls: Controls) {
        self.runner
            .frame(controls, FRAME, &mut self.devices)
            .unwrap();
    }

    fn play_until(&mut self, done: impl Fn(&Match3) -> bool) {
        let mut last = Controls::default();
        for _ in 0..100_000 {
            if done(&self.runner.game) {
                return (0..300).for_each(|_| self.frame(Keys::NONE.into()));
            }
            last = self.runner.game.autoplay(last);
            self.frame(last);
        }
        panic!("the bot never got there");
    }

    fn best_after_power_cut(&mut self) -> u32 {
        let mut next = Runner::new(Match3::new(), 2);
        next.load(&mut self.devices.memory).unwrap();
        assert_eq!(next.game.mode, self.runner.game.mode);
        next.game.high_scores().best()
    }
}

#[test]
fn a_finished_game_is_saved_before_it_has_a_name() {
    for (mode, verdict) in [(Mode::Target, "You win!"), (Mode::Moves, "Game over")] {
        let mut bench = Bench::new(mode);
        bench.play_until(|game| game.screen == Screen::Result);
        assert!(bench.devices.displays.screen.shows(verdict));
        let game = &bench.runner.game;
        let (score, moves) = (game.score(), u32::from(game.table.game().moves()));
        match mode {
            Mode::Target => assert_eq!(score, game.points() + 10 * (30 - moves)),
            _ => assert_eq!((score, moves), (game.points(), 20)),
        }
        assert_eq!(bench.best_after_power_cut(), score);
    }
}

#[test]
fn an_endless_game_leaves_a_true_picture_and_a_saved_score_after_every_move() {
    let mut bench = Bench::new(Mode::Endless);
    for moves in 1..40 {
        bench.play_until(|game| {
            game.table.game().moves() == moves && game.table.phase() == Phase::Still
        });
        let mut fresh = Tft::new(MockColourScreen::<120, 160>::new());
        bench.runner.game.stale.note_screen(Screen::Board);
        (0..2).for_each(|_| bench.runner.game.draw(&mut fresh));
        assert!(
            fresh.screen.pixels == bench.devices.displays.screen.pixels,
            "move {moves}"
        );
        assert_eq!(bench.best_after_power_cut(), bench.runner.game.score());
    }
}

#[test]
fn a_hint_comes_after_a_pause() {
    let mut bench = Bench::new(Mode::Target);
    bench.play_until(|game| game.screen == Screen::Board);
    let before = bench.devices.displays.screen.pixels;
    assert!(!bench.runner.game.table.has_hint());
    (0..250).for_each(|_| bench.frame(Keys::NONE.into()));
    assert!(bench.runner.game.table.has_hint() && bench.devices.displays.screen.pixels != before);
}

#[test]
fn nothing_is_drawn_in_a_frame_that_deals() {
    let mut bench = Bench::new(Mode::Target);
    (0..300).for_each(|_| bench.frame(Keys::NONE.into()));
    let menu = bench.devices.displays.screen.pixels;
    bench.frame(Keys::A.into());
    let mut frames = 0;
    while bench.runner.game.table.phase() == Phase::Renewing {
        bench.frame(Keys::NONE.into());
        assert!(bench.devices.displays.screen.pixels == menu);
        frames += 1;
    }
    assert_eq!((frames, bench.runner.game.table.phase()), (2, Phase::Still));
    bench.play_until(|game| game.screen == Screen::Board);
    assert!(bench.devices.displays.screen.shows("Moves 0"));
}
