//! The scanned matrix, judged by the levels on its pins.

use std::cell::RefCell;

use embedded_hal::digital::{ErrorKind, ErrorType, OutputPin, PinState};
use hal_adapters::display::scan::{Pins, Scanner};
use hal_adapters::display::{Shade, ShadedMatrix, ShadedRow};

const ROWS: usize = 16;

/// Eight columns that light when high, then lines that light when low.
struct Wires {
    high: [bool; 8 + ROWS],
    /// Every LED that has been lit, however briefly.
    ever_lit: [[bool; 8]; ROWS],
    writes: u32,
    /// One write in this many fails.
    fail_every: u32,
}

impl Wires {
    fn new(fail_every: u32) -> RefCell<Self> {
        let high = std::array::from_fn(|wire| wire >= 8);
        RefCell::new(Self {
            high,
            ever_lit: [[false; 8]; ROWS],
            writes: 0,
            fail_every,
        })
    }

    fn lit(&self) -> Vec<(usize, usize)> {
        let lines: Vec<usize> = (0..ROWS).filter(|y| !self.high[8 + y]).collect();
        assert!(lines.len() <= 1, "lines {lines:?} are on together");
        let columns = (0..8).filter(|&x| self.high[x]);
        columns.filter_map(|x| Some((x, *lines.first()?))).collect()
    }
}

struct Pin<'a>(&'a RefCell<Wires>, usize);

impl ErrorType for Pin<'_> {
    type Error = ErrorKind;
}

impl OutputPin for Pin<'_> {
    fn set_low(&mut self) -> Result<(), ErrorKind> {
        self.set_state(PinState::Low)
    }

    fn set_high(&mut self) -> Result<(), ErrorKind> {
        self.set_state(PinState::High)
    }

    fn set_state(&mut self, state: PinState) -> Result<(), ErrorKind> {
        let mut wires = self.0.borrow_mut();
        wires.writes += 1;
        if wires.writes.is_multiple_of(wires.fail_every) {
            return Err(ErrorKind::Other);
        }
        wires.high[self.1] = state.into();
        for (x, y) in wires.lit() {
            wires.ever_lit[y][x] = true;
        }
        Ok(())
    }
}

type Matrix<'a> = Scanner<Pins<Pin<'a>, Pin<'a>, ROWS>, ROWS>;

fn levels() -> [[u8; 8]; ROWS] {
    std::array::from_fn(|y| std::array::from_fn(|x| ((3 * x + y) % 16) as u8))
}

fn matrix(wires: &RefCell<Wires>) -> Matrix<'_> {
    let mut matrix = Scanner::new(Pins {
        columns: std::array::from_fn(|x| Pin(wires, x)),
        column_on: PinState::High,
        lines: std::array::from_fn(|y| Pin(wires, 8 + y)),
        line_on: PinState::Low,
    });
    for (y, levels) in (0..).zip(levels()) {
        let bright = ShadedRow::DARK.with(0xFF, Shade::new(200));
        let row = (0..8).fold(bright, |row, x| row.with(1 << x, Shade::new(levels[x])));
        matrix.show_row(y, row).unwrap();
    }
    matrix.show_row(255, ShadedRow::DARK).unwrap();
    matrix
}

/// The units for which each LED is lit in one refresh. A step that fails is tried again.
fn refresh(matrix: &mut Matrix<'_>, wires: &RefCell<Wires>) -> [[u8; 8]; ROWS] {
    let (mut times, mut total) = ([[0; 8]; ROWS], 0);
    while total < 15 * ROWS {
        let Ok(units) = matrix.step() else { continue };
        total += usize::from(units);
        for (x, y) in wires.borrow().lit() {
            times[y][x] += units;
        }
    }
    times
}

#[test]
fn each_led_is_lit_for_its_shade_and_dark_ones_never_glow() {
    for fail_every in [u32::MAX, 31, 37, 53] {
        let wires = Wires::new(fail_every);
        let mut matrix = matrix(&wires);
        for _ in 0..2 {
            assert_eq!(refresh(&mut matrix, &wires), levels());
        }
        assert_eq!(
            wires.borrow().ever_lit,
            levels().map(|row| row.map(|level| level > 0))
        );
    }
}

#[test]
fn power_off_is_dark_at_once_and_keeps_the_picture() {
    for steps in 1..9 {
        let wires = Wires::new(u32::MAX);
        let mut matrix = matrix(&wires);
        (0..steps).for_each(|_| _ = matrix.step().unwrap());
        matrix.set_power(false).unwrap();
        assert_eq!(wires.borrow().lit(), []);
        assert_eq!(refresh(&mut matrix, &wires), [[0; 8]; ROWS]);
        matrix.set_power(true).unwrap();
        assert_eq!(refresh(&mut matrix, &wires), levels());
    }
}

#[test]
fn the_unit_gives_the_rate_asked_for() {
    assert_eq!(
        Matrix::longest_unit(100),
        41,
        "240 units of 41 µs are 9.84 ms"
    );
    assert_eq!(Matrix::longest_unit(0), u32::MAX);
}
