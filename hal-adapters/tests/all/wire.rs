//! What the MAX7219 and HD44780 drivers send, against their datasheets. The firmware tests check
//! the timing.

use std::cell::RefCell;
use std::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::spi::{ErrorType, Operation, SpiDevice};
use hal_adapters::display::hd44780::{Bus, Hd44780};
use hal_adapters::display::max7219::{ChainOrder, Max7219};
use hal_adapters::display::{Bitmap, CharScreen, Glyph, LedMatrix, Orientation};

struct Wire<'a, T>(&'a RefCell<Vec<T>>);

impl ErrorType for Wire<'_, Vec<u8>> {
    type Error = Infallible;
}

impl SpiDevice for Wire<'_, Vec<u8>> {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), Infallible> {
        let [Operation::Write(bytes)] = operations else {
            panic!("the chip can only be written")
        };
        self.0.borrow_mut().push(bytes.to_vec());
        Ok(())
    }
}

impl Bus for Wire<'_, (bool, u8)> {
    type Error = Infallible;

    fn set_lines(&mut self, rs: bool, nibble: u8) -> Result<(), Infallible> {
        self.0.borrow_mut().push((rs, nibble));
        Ok(())
    }

    fn set_enable(&mut self, _: bool) -> Result<(), Infallible> {
        Ok(())
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

#[test]
fn the_eight_orientations_are_turns_and_then_a_mirror() {
    use Orientation::*;
    let map = |picture: Bitmap, from: fn(u8, u8) -> (u8, u8)| {
        let mut mapped = Bitmap::BLANK;
        (0..64).for_each(|at| {
            mapped.set(
                at % 8,
                at / 8,
                picture.get(from(at % 8, at / 8).0, from(at % 8, at / 8).1),
            )
        });
        mapped
    };
    let letter = Bitmap::from_art("####/#.../###./#...");
    let mut turned = letter;
    for (plain, mirrored) in [
        (Upright, Mirrored),
        (Turned90, Mirrored90),
        (Turned180, Mirrored180),
        (Turned270, Mirrored270),
    ] {
        assert_eq!(letter.oriented(plain), turned);
        assert_eq!(letter.oriented(mirrored), map(turned, |x, y| (7 - x, y)));
        // Clockwise, the left column becomes the top row, read from the bottom up.
        turned = map(turned, |x, y| (y, 7 - x));
    }
}

#[test]
fn a_chain_starts_in_order_and_sends_only_changed_rows_farthest_first() -> Result<(), Infallible> {
    for (order, word) in [
        (ChainOrder::FirstIsNearest, [2, 0x01, 2, 0x80]),
        (ChainOrder::LastIsNearest, [2, 0x80, 2, 0x01]),
    ] {
        let sent = RefCell::default();
        let mut chain = Max7219::<_, 2>::new(Wire(&sent), Orientation::Upright, order)?;
        let start_up = [(15, 0), (11, 7), (10, 7), (9, 0)]
            .into_iter()
            .chain((1..=8).map(|row| (row, 0)))
            .chain([(12, 1)]);
        assert_eq!(
            sent.take(),
            start_up
                .map(|(register, value)| [register, value].repeat(2))
                .collect::<Vec<_>>()
        );
        let pictures = [Bitmap::from_art("/#"), Bitmap::from_art("/.......#")];
        chain.show(&pictures).and(chain.show(&pictures))?;
        assert_eq!(sent.take(), [word]);
        (0..104).try_for_each(|_| chain.show(&pictures))?;
        assert_eq!(sent.take().len(), 13, "each register is sent again once");
    }
    Ok(())
}

#[test]
fn an_lcd_gets_only_changed_characters_at_the_datasheets_addresses() -> Result<(), Infallible> {
    let sent = RefCell::default();
    let mut lcd = Hd44780::<_, _, 20, 4>::new(Wire(&sent), NoDelay)?;
    let bytes = || {
        sent.take()
            .chunks(2)
            .map(|pair| (pair[0].0, pair[0].1 << 4 | pair[1].1))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        bytes(),
        [0x33, 0x32, 0x28, 0x08, 0x01, 0x06, 0x0C].map(|byte| (false, byte))
    );
    for (row, address) in [(0, 0x80), (1, 0xC0), (2, 0x94), (3, 0xD4)] {
        lcd.show_line(row, b" hi").and(lcd.show_line(row, b" hi"))?;
        assert_eq!(bytes(), [(false, address + 1), (true, b'h'), (true, b'i')]);
    }
    lcd.show_line(4, b"no such row")
        .and(lcd.show_line(0, b" h"))?;
    assert_eq!(bytes(), [(false, 0x82), (true, b' ')]);
    lcd.define_glyph(2, &Glyph([31; 8]))?;
    assert_eq!(bytes(), [&[(false, 0x50)][..], &[(true, 31); 8]].concat());
    Ok(())
}
