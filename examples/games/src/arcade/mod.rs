//! All five games behind one launcher, on a colour screen with a joystick and a buzzer.
//!
//! Left in a game's main menu goes back to the launcher. When nobody plays, the bots show each game
//! in turn, in silence, and with nothing loaded or saved.

mod cartridge;
mod cells;
mod launcher;
mod lcd;
mod leds;

use core::fmt::Debug;

use embedded_storage::Storage;
use hal_adapters::display::{CharScreen, ColourScreen};
use hal_adapters::input::{Input, Keypad, Keys, Repeat, Sample, SeedPool};
use hal_adapters::save::Store;
use hal_adapters::sound::{Sequencer, Tone};
use hal_adapters::time::Timer;
use hal_adapters::ui::{Line, Menu, MenuEvent};
use hal_adapters::{Millis, Seed, text};

use crate::driver::Driver;

use crate::tetromino::Shaded;
use crate::tft::Tft;
use crate::{Controls, Devices, Draw, Effects, Game, saves, snake};
pub use cartridge::Title;
use cartridge::{Cartridge, SharedStore};
use launcher::{Hint, Signs};
use lcd::Lcd;
use leds::Leds;

/// How long the launcher waits for a key before a demonstration, and between two of them.
const FIRST_WAIT: Millis = 15_000;
const NEXT_WAIT: Millis = 1500;
const DEMONSTRATION_TIME: Millis = 12_000;
/// How long a game's main menu waits before it gives way to the launcher.
const MENU_WAIT: Millis = 30_000;

/// What the arcade is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Showing the list of games.
    Launcher,
    /// Running a game for the player.
    Playing,
    /// Finishing the save of a game that has been left.
    Leaving,
    /// Running a game for its bot.
    Demonstration,
}

/// The launcher and the game in hand. It takes the place of a [`Runner`](crate::Runner).
#[derive(Debug)]
#[repr(C)] // AVR reaches the first 64 bytes of a struct fastest, so the large fields go last.
pub struct Arcade {
    mode: Mode,
    title: Title,
    /// The time since a key was held or the mode changed.
    idle: Timer,
    /// Whether no key has been held since the last demonstration.
    unattended: bool,
    /// What the bot did in the last frame.
    bot: Controls,
    keypad: Keypad,
    effects: Effects,

    signs: Signs,
    store: SharedStore,
    lcd: Lcd,
    leds: Leds,
    cartridge: Cartridge,
}

impl Arcade {
    /// The launcher, for a black screen. It can be a static's first value.
    #[inline(always)]
    pub const fn new(seed: Seed) -> Self {
        let title = Title::Snake;
        Self {
            mode: Mode::Launcher,
            title,
            idle: Timer::new(),
            unattended: false,
            bot: Controls {
                keys: Keys::NONE,
                steer: 0,
            },
            keypad: Keypad::new(Repeat::MENU),
            effects: Effects {
                sound: Sequencer::new(),
                seeds: SeedPool::new(seed),
                save: false,
            },

            signs: Signs::new(),
            store: saves::threes(),
            lcd: Lcd::new(),
            leds: Leds::new(),
            cartridge: Cartridge::Empty,
        }
    }

    /// What it is doing.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// The game that is running, or selected in the launcher.
    pub const fn title(&self) -> Title {
        self.title
    }

    /// Mixes a sample into the next seed. A board calls this every frame.
    pub fn stir(&mut self, noise: Sample) {
        self.effects.seeds.stir(noise);
    }

    /// Runs one frame: input, rules, sound, picture, and a little of any save.
    #[inline(never)] // So that its locals do not lie beyond the console in the caller's frame.
    pub fn frame<S: ColourScreen, T: Tone, M: Storage<Error: Debug>>(
        &mut self,
        mut controls: Controls,
        elapsed: Millis,
        devices: &mut Devices<Tft<S>, T, M>,
    ) {
        let touched = !controls.keys.is_empty();
        if touched {
            (self.idle, self.unattended) = (Timer::new(), false);
        }
        self.idle.after(0, elapsed);
        let idle = self.idle.time();
        // Finding a save, starting one and a bot's choice of move each take much of a frame.
        let mut has_time = true;
        if self.mode == Mode::Demonstration && !touched {
            self.bot = self.cartridge.autoplay(self.bot);
            (controls, has_time) = (self.bot, self.bot.keys.is_empty());
        }
        let input = self.keypad.update(controls.keys, elapsed);
        let next = match self.mode {
            Mode::Launcher => self.choose(input, idle),
            Mode::Playing
                if (input.pressed.any(Keys::LEFT) || idle >= MENU_WAIT)
                    && self.cartridge.is_at_main_menu() =>
            {
                self.effects.save();
                Mode::Leaving
            }
            Mode::Leaving if self.store.is_saving() => Mode::Leaving,
            Mode::Leaving => Mode::Launcher,
            Mode::Demonstration if touched => Mode::Launcher,
            Mode::Demonstration if idle >= DEMONSTRATION_TIME => {
                (self.title, self.unattended) = (Title::at(self.title as u8 + 1), true);
                Mode::Launcher
            }
            Mode::Playing | Mode::Demonstration => {
                self.cartridge
                    .update(input, controls.steer, elapsed, &mut self.effects);
                self.mode
            }
        };
        if next != self.mode {
            self.enter(next, &mut devices.memory);
            has_time = false;
        }
        if self.mode != Mode::Playing {
            self.effects.sound.stop();
        }
        // The sequencer tries a failed buzzer again in the next frame.
        _ = self.effects.sound.update(&mut devices.tone, elapsed);

        let saves = matches!(self.mode, Mode::Playing | Mode::Leaving);
        let must_save = core::mem::take(&mut self.effects.save) && saves;
        if has_time && !must_save {
            self.draw(&mut devices.displays);
        }
        let memory = &mut devices.memory;
        if must_save {
            self.cartridge.save(&mut self.store, memory);
        }
        // With a worn-out EEPROM the games are still worth playing.
        _ = self.store.poll(memory);
    }

    fn choose(&mut self, input: Input, idle: Millis) -> Mode {
        let mut menu = Menu::new(Title::COUNT).with_selected(self.title as u8);
        let event = menu.update(input);
        self.title = Title::at(menu.selected());
        if event == Some(MenuEvent::Chosen) {
            Mode::Playing
        } else if idle
            >= if self.unattended {
                NEXT_WAIT
            } else {
                FIRST_WAIT
            }
        {
            Mode::Demonstration
        } else {
            Mode::Launcher
        }
    }

    #[inline(never)]
    fn enter<M: Storage<Error: Debug>>(&mut self, mode: Mode, memory: &mut M) {
        if self.mode != Mode::Leaving {
            self.signs.reset();
        }
        (self.mode, self.idle) = (mode, Timer::new());
        self.keypad.set_repeat(Repeat::MENU);
        if matches!(mode, Mode::Playing | Mode::Demonstration) {
            self.cartridge.insert(self.title);
            self.keypad.set_repeat(self.title.repeat());
            self.leds.reset();
            self.lcd.reset();
        }
        if mode == Mode::Playing {
            self.title.adopt(&mut self.store);
            self.cartridge.load(&mut self.store, memory);
        }
    }

    #[inline(never)]
    fn draw<S: ColourScreen>(&mut self, tft: &mut Tft<S>) {
        match self.mode {
            Mode::Launcher => self.signs.show_list(self.title),
            Mode::Playing | Mode::Demonstration if self.title.has_leds() => {
                let hint = match self.mode {
                    Mode::Demonstration => Hint::Demonstration,
                    _ if self.cartridge.is_at_main_menu() => Hint::Leave,
                    _ => Hint::None,
                };
                self.signs.show_surround(self.title, hint);
            }
            _ => {}
        }
        tft.begin_frame();
        // A game renews the budget for itself, so it cannot share a frame with the signs.
        if self.signs.refresh(tft) || matches!(self.mode, Mode::Launcher | Mode::Leaving) {
            return;
        }
        match &mut self.cartridge {
            Cartridge::Empty => return,
            Cartridge::Threes(game) => return game.draw(tft),
            Cartridge::Match3(game) => return game.draw(tft),
            Cartridge::Tetromino(game) => game.draw(&mut Shaded(&mut self.leds)),
            Cartridge::Snake(game) => draw_snake(game, &mut self.leds, &mut self.lcd),
            Cartridge::Driver(game) => draw_driver(game, &mut self.leds, &mut self.lcd),
        }
        self.leds.refresh(tft, launcher::colour(self.title as u8));
        if self.title.has_lcd() {
            self.lcd.refresh(tft);
        }
    }
}

#[inline(never)] // So that its lines are not on the stack while another game draws.
fn draw_snake(game: &mut snake::Snake, matrix: &mut Leds, lcd: &mut Lcd) {
    game.draw(&mut snake::Displays { matrix, lcd });
}

/// The game has only a matrix, so the LCD is free to spell out what that scrolls, and the score.
#[inline(never)]
fn draw_driver(game: &mut Driver, mut matrix: &mut Leds, mut lcd: &mut Lcd) {
    game.draw(&mut matrix);
    let mut line = game.caption();
    if line.as_bytes().is_empty() {
        line.text(text!("SCORE ")).number(game.score());
    }
    let Ok(()) = lcd.show_line(0, line.as_bytes());
    line = Line::new();
    let Ok(()) = lcd.show_line(1, line.text(text!("BEST  ")).number(game.best()).as_bytes());
}
