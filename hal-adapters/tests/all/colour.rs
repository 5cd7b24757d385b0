//! The colour screen: its font, its viewport and its adapters.

use std::collections::HashSet;
use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::{BinaryColor, Rgb565, raw::RawU16};
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Pixel, PixelColor};
use embedded_graphics_core::{geometry, primitives::Rectangle};
use hal_adapters::display::embedded_graphics::GraphicsScreen;
use hal_adapters::display::mipidsi::MipidsiScreen;
use hal_adapters::display::{
    Colour, ColourScreen, Label, Pen, Point, Rect, ScreenError, Size, Viewport, font,
};
use hal_adapters::mock::MockColourScreen;
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::{ILI9341Rgb565, Model, ST7735s};
use proptest::prelude::*;

const PEN: Pen = Pen::new(Colour::WHITE, Colour::BLACK);

fn counting() -> impl Iterator<Item = Colour> + Clone {
    (1..).map(Colour::from_rgb565)
}

fn picture<const W: usize, const H: usize>(screen: &MockColourScreen<W, H>) -> [String; H] {
    let symbol = |pixel: &Option<Colour>| match pixel.map(Colour::to_rgb565) {
        None => ' ',
        Some(0) => '.',
        Some(0xFFFF) => '#',
        Some(digit) => char::from_digit(digit.into(), 10).unwrap(),
    };
    screen.pixels.map(|row| row.iter().map(symbol).collect())
}

#[test]
fn colours_convert_both_ways() {
    assert_eq!(Colour::from_rgb(255, 128, 8).to_rgb565(), 0xFC01);
    assert_eq!(Colour::WHITE.to_rgb(), [255; 3]);
    for colour in (0..=u16::MAX).map(Colour::from_rgb565) {
        let [red, green, blue] = colour.to_rgb();
        assert_eq!(Colour::from_rgb(red, green, blue), colour);
    }
}

#[test]
fn every_printable_character_has_its_own_glyph_and_the_rest_a_box() {
    let glyphs: HashSet<_> = (b' '..=127).map(font::glyph).collect();
    assert_eq!(glyphs.len(), 96);
    for other in (0..b' ').chain(127..=255) {
        assert_eq!(font::glyph(other).0, [31, 17, 17, 17, 17, 17, 31, 0]);
    }
}

#[test]
fn text_covers_the_area_that_it_measures() {
    let mut screen = MockColourScreen::<13, 8>::new();
    screen.draw_text(Point::new(1, 1), b"L7", PEN).unwrap();
    assert_eq!(PEN.measure(2), Size::new(11, 7));
    let expected = [
        "             ",
        " #.....##### ",
        " #.........# ",
        " #........#. ",
        " #........#. ",
        " #.......#.. ",
        " #.......#.. ",
        " #####...#.. ",
    ];
    assert_eq!(picture(&screen), expected);
}

#[test]
fn numbers_and_scaled_text_can_be_read_back() {
    let mut screen = MockColourScreen::<128, 40>::new();
    let pen = PEN.with_scale(2, 3);
    screen.draw_number(Point::new(3, 5), u32::MAX, pen).unwrap();
    assert_eq!(
        screen.sent,
        u64::from(Rect::at(Point::default(), pen.measure(10)).area())
    );
    assert!(screen.shows("4294967295") && !screen.shows("4294967296"));
    screen.sent = 0;
    screen.draw_text(Point::default(), b"", PEN).unwrap();
    screen
        .draw_text(Point::default(), b"AB", PEN.with_scale(0, 0))
        .unwrap();
    assert_eq!(screen.sent, 0);
}

/// The pixel of a label in column `x` of row `y`, worked out by division.
fn naive_pixel(label: &Label<'_>, x: i32, y: i32) -> Colour {
    let (x, y) = (x - i32::from(label.left), y - i32::from(label.top));
    let dot = label.pen.scale();
    let inked = || {
        let column = usize::try_from(x).ok()?.checked_div(dot.width.into())?;
        let row = usize::try_from(y).ok()?.checked_div(dot.height.into())?;
        let dots = *font::glyph(*label.text.get(column / 6)?).0.get(row)?;
        Some(dots << 1 & 0x20 >> (column % 6) != 0)
    };
    match inked() {
        Some(true) => label.pen.ink,
        _ => label.pen.paper,
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_label_is_cut_to_its_area_at_any_scale_margin_and_zoom(
        text in prop::collection::vec(any::<u8>(), 0..6),
        (across, down) in (0..4_u8, 0..4_u8),
        (left, top) in (0..24_u16, -24..24_i16),
        (width, height) in (0..=40_u16, 0..=24_u16),
    ) {
        let label = Label::new(&text, PEN.with_scale(across, down)).with_margins(left, top);
        let area = Rect::new(0, 0, width, height);
        let (mut plain, mut fine) = (MockColourScreen::<40, 24>::new(), MockColourScreen::<80, 48>::new());
        plain.draw_label(area, &label).unwrap();
        Viewport::<_, 2>::new(&mut fine, plain.size()).draw_label(area, &label).unwrap();
        for (x, y) in (0..48).flat_map(|y| (0..80).map(move |x| (x, y))) {
            let is_inside = x / 2 < usize::from(width) && y / 2 < usize::from(height);
            let expected = is_inside.then(|| naive_pixel(&label, x as i32 / 2, y as i32 / 2));
            prop_assert_eq!((plain.pixels[y / 2][x / 2], fine.pixels[y][x]), (expected, expected));
        }
    }
}

#[test]
fn a_viewport_zooms_and_centres() {
    let mut screen = MockColourScreen::<8, 6>::new();
    let mut view = Viewport::<_, 2>::new(&mut screen, Size::new(3, 9));
    assert_eq!(view.size(), Size::new(3, 3));
    view.paint(Rect::new(0, 0, 3, 2), counting()).unwrap();
    view.fill(Rect::new(1, 2, 2, 1), Colour::WHITE).unwrap();
    let expected = [
        " 112233 ", " 112233 ", " 445566 ", " 445566 ", "   #### ", "   #### ",
    ];
    assert_eq!(picture(&screen), expected);
}

#[test]
#[should_panic(expected = "does not fit")]
fn the_mock_refuses_an_area_in_a_viewports_margin() {
    let mut view = Viewport::<_>::new(MockColourScreen::<8, 8>::new(), Size::new(4, 4));
    view.fill(Rect::new(3, 0, 2, 1), Colour::WHITE).unwrap();
}

#[test]
#[should_panic(expected = "too few colours")]
fn the_mock_refuses_too_few_colours() {
    let mut screen = MockColourScreen::<8, 8>::new();
    screen
        .paint(Rect::new(0, 0, 2, 2), counting().take(3))
        .unwrap();
}

/// Each command, with its parameters or pixels.
#[derive(Default)]
struct Bus(Vec<(u8, Vec<u8>)>);

impl Interface for Bus {
    type Word = u8;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, parameters: &[u8]) -> Result<(), Infallible> {
        self.0.push((command, parameters.to_vec()));
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        self.0
            .last_mut()
            .unwrap()
            .1
            .extend(pixels.into_iter().flatten());
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels((0..count).map(|_| pixel))
    }
}

fn check_mipidsi(model: impl Model<ColorFormat = Rgb565>, width: u16, height: u16) {
    let builder = mipidsi::Builder::new(model, Bus::default()).display_size(width, height);
    let mut screen = MipidsiScreen::new(builder.init(&mut mipidsi::_mock::MockDelay).unwrap());
    screen
        .fill(Rect::new(0, 0, width, height), Colour::BLACK)
        .unwrap();
    screen.paint(Rect::new(5, 9, 2, 2), counting()).unwrap();
    screen.fill(Rect::new(0, 0, 0, 5), Colour::WHITE).unwrap();
    for area in [Rect::new(1, 0, width, 1), Rect::new(0, u16::MAX, 1, 2)] {
        assert_eq!(screen.fill(area, Colour::WHITE), Err(ScreenError::Outside));
    }
    let sent = screen.release().release().0.0;
    let [.., (_, all), columns, rows, pixels] = &sent[..] else {
        panic!("too few commands");
    };
    assert_eq!(all.len(), usize::from(width) * usize::from(height) * 2);
    assert_eq!(columns, &(0x2A, vec![0, 5, 0, 6]));
    assert_eq!(rows, &(0x2B, vec![0, 9, 0, 10]));
    assert_eq!(pixels, &(0x2C, vec![0, 1, 0, 2, 0, 3, 0, 4]));
}

#[test]
fn mipidsi_gets_a_window_and_exactly_its_pixels() {
    check_mipidsi(ST7735s, 128, 160);
    check_mipidsi(ILI9341Rgb565, 240, 320);
}

/// A 4×4 target whose top left is not the origin.
struct Target<C>(Vec<(i32, i32, C)>);

impl<C> Dimensions for Target<C> {
    fn bounding_box(&self) -> Rectangle {
        Rectangle::new(geometry::Point::new(-2, 10), geometry::Size::new(4, 4))
    }
}

impl<C: PixelColor> DrawTarget for Target<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        self.0.extend(
            pixels
                .into_iter()
                .map(|Pixel(at, colour)| (at.x, at.y, colour)),
        );
        Ok(())
    }
}

#[test]
fn a_draw_target_gets_its_own_colours_and_coordinates() {
    let mut screen = GraphicsScreen::new(Target::<Rgb565>(Vec::new()));
    screen.paint(Rect::new(3, 1, 1, 2), counting()).unwrap();
    assert_eq!(
        screen.fill(Rect::new(3, 1, 2, 1), Colour::WHITE),
        Err(ScreenError::Outside)
    );
    let raw = |bits: u16| RawU16::new(bits).into();
    assert_eq!(screen.release().0, [(1, 11, raw(1)), (1, 12, raw(2))]);

    let mut screen = GraphicsScreen::new(Target(Vec::new()));
    screen.fill(Rect::new(0, 0, 1, 1), Colour::WHITE).unwrap();
    assert_eq!(screen.release().0, [(-2, 10, BinaryColor::On)]);
}
