//! The terminal, taken over for a game and always given back.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
use crossterm::{cursor, execute, queue, terminal};
use hal_adapters::input::Keys;

use crate::{Cell, Keyboard, Rgb, TextGrid};

static TAKEN: AtomicBool = AtomicBool::new(false);
static REPORTS_RELEASES: AtomicBool = AtomicBool::new(false);

/// What the player asked of the program, rather than of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Escape: leave this game.
    Back,
    /// Q, Ctrl-C, or a signal to end.
    Quit,
}

/// The terminal in raw mode, on its alternate screen. A drop or a panic restores it.
#[derive(Debug)]
pub struct Terminal {
    /// The game keys that the player has pressed.
    pub keyboard: Keyboard,
    signalled: Arc<AtomicBool>,
    true_colour: bool,
    size: (usize, usize),
    shown: Vec<Cell>,
    next_frame: Instant,
}

impl Terminal {
    /// Takes over the terminal.
    ///
    /// # Errors
    /// If the input or the output is not a terminal.
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(io::Error::other(
                "the input or the output is not a terminal",
            ));
        }
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Restoring comes first, or the message would vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let signalled = Arc::new(AtomicBool::new(false));
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&signalled))?;
        }
        let (columns, rows) = terminal::size()?;
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let taken = Self {
            keyboard: Keyboard::default(),
            signalled,
            true_colour: cfg!(windows)
                || std::env::var("COLORTERM")
                    .is_ok_and(|value| value == "truecolor" || value == "24bit"),
            size: (columns.into(), rows.into()),
            shown: Vec::new(),
            next_frame: Instant::now(),
        };
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        if terminal::supports_keyboard_enhancement().unwrap_or(false) {
            let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
                | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
                | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
            execute!(
                io::stdout(),
                PushKeyboardEnhancementFlags(flags),
                event::EnableFocusChange
            )?;
            REPORTS_RELEASES.store(true, Ordering::SeqCst);
        }
        Ok(taken)
    }

    /// The columns and rows.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Reads keys until the next frame is due, or the player asks to leave.
    ///
    /// # Errors
    /// If the terminal has gone.
    pub fn wait_for_frame(&mut self, period: Duration) -> io::Result<Option<Request>> {
        // A short delay is made up, but not a long one, such as a suspended laptop's.
        let now = Instant::now();
        let late = now.saturating_duration_since(self.next_frame) > 10 * period;
        self.next_frame = if late { now } else { self.next_frame } + period;
        while event::poll(self.next_frame.saturating_duration_since(Instant::now()))? {
            match event::read()? {
                Event::Key(key) => {
                    if let Some(request) = self.handle(key) {
                        return Ok(Some(request));
                    }
                }
                Event::Resize(columns, rows) => {
                    self.size = (columns.into(), rows.into());
                    self.shown.clear();
                }
                Event::FocusLost => self.keyboard.release(!Keys::NONE),
                _ => {}
            }
        }
        Ok(self
            .signalled
            .load(Ordering::Relaxed)
            .then_some(Request::Quit))
    }

    fn handle(&mut self, event: KeyEvent) -> Option<Request> {
        let code = match event.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let pressed = event.kind == KeyEventKind::Press;
        let key = match code {
            KeyCode::Char('c') if event.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Request::Quit);
            }
            KeyCode::Char('q') if pressed => return Some(Request::Quit),
            KeyCode::Esc if pressed => return Some(Request::Back),
            KeyCode::Up | KeyCode::Char('w') => Keys::UP,
            KeyCode::Down | KeyCode::Char('s') => Keys::DOWN,
            KeyCode::Left | KeyCode::Char('a') => Keys::LEFT,
            KeyCode::Right | KeyCode::Char('d') => Keys::RIGHT,
            KeyCode::Enter | KeyCode::Char(' ') => Keys::A,
            KeyCode::Backspace | KeyCode::Char('z') => Keys::B,
            KeyCode::Char('c') => Keys::C,
            KeyCode::Char('p') | KeyCode::Tab => Keys::START,
            _ => return None,
        };
        match event.kind {
            KeyEventKind::Release => self.keyboard.release(key),
            _ if cfg!(windows) || REPORTS_RELEASES.load(Ordering::SeqCst) => {
                self.keyboard.press(key)
            }
            _ => self.keyboard.tap(key),
        }
        None
    }

    /// Shows `grid` in the middle, and says whether it fits. If not, the terminal says so instead.
    ///
    /// # Errors
    /// If the terminal has gone.
    pub fn show(&mut self, grid: &TextGrid) -> io::Result<bool> {
        let ((columns, rows), (width, height)) = (self.size, (grid.width(), grid.height()));
        let fits = width <= columns && height <= rows;
        if fits {
            self.send(grid)?;
        } else {
            let need = format!(
                "Terminal too small: it is {columns}x{rows}, and this needs {width}x{height}."
            );
            self.send(&TextGrid::wrapped(&need, columns))?;
        }
        Ok(fits)
    }

    /// Sends only the cells that changed.
    fn send(&mut self, grid: &TextGrid) -> io::Result<()> {
        let (columns, rows) = self.size;
        let left = columns.saturating_sub(grid.width()) / 2;
        let top = rows.saturating_sub(grid.height()) / 2;
        let cells: Vec<Cell> = (0..columns * rows)
            .map(|at| {
                grid.get(
                    (at % columns).wrapping_sub(left),
                    (at / columns).wrapping_sub(top),
                )
            })
            .collect();
        let (mut output, mut cursor_at, mut colours) = (Vec::new(), None, None);
        for (at, cell) in cells
            .iter()
            .enumerate()
            .filter(|&(at, cell)| self.shown.get(at) != Some(cell))
        {
            if cursor_at.replace(at + 1) != Some(at) || at % columns == 0 {
                queue!(
                    output,
                    cursor::MoveTo((at % columns) as u16, (at / columns) as u16)
                )?;
            }
            if colours.replace((cell.ink, cell.paper)) != Some((cell.ink, cell.paper)) {
                queue!(
                    output,
                    SetColors(Colors::new(self.colour(cell.ink), self.colour(cell.paper)))
                )?;
            }
            queue!(output, Print(cell.symbol))?;
        }
        self.shown = cells;
        io::stdout().write_all(&output)?;
        io::stdout().flush()
    }

    /// The colour itself, or the nearest among the 256 that every terminal has.
    fn colour(&self, Rgb(r, g, b): Rgb) -> Color {
        let (darkest, lightest) = (r.min(g).min(b), r.max(g).max(b));
        let sixth = |part: u8| {
            if part < 48 {
                0
            } else {
                (part.max(75) - 35) / 40
            }
        };
        if self.true_colour {
            Color::Rgb { r, g, b }
        } else if lightest - darkest < 24 {
            Color::AnsiValue(232 + (darkest.midpoint(lightest).saturating_sub(3) / 10).min(23))
        } else {
            Color::AnsiValue(16 + 36 * sixth(r) + 6 * sixth(g) + sixth(b))
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// There is nowhere left to report a failure here, and each step is worth trying without the others.
fn restore() {
    if REPORTS_RELEASES.swap(false, Ordering::SeqCst) {
        _ = execute!(
            io::stdout(),
            PopKeyboardEnhancementFlags,
            event::DisableFocusChange
        );
    }
    if TAKEN.swap(false, Ordering::SeqCst) {
        _ = execute!(
            io::stdout(),
            ResetColor,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}
