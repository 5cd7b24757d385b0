//! The colour screen: a 128×160 ST7735, or with the feature `ili9341` a 240×320 ILI9341.

use core::convert::Infallible;

use board::pin::Output;
use board::pins::{D6, D7, D8};
use board::{Delay, Spi, SpiStream};
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::OutputPin;
use games::tft::{self, Tft, Work};
use hal_adapters::display::mipidsi::MipidsiScreen;
use hal_adapters::display::{Colour, ColourScreen, Point, Rect, Size, Viewport};
use mipidsi::Display;
use mipidsi::dcs::SetAddressMode;
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::{Model, ModelInitError};
use mipidsi::options::{ColorInversion, ColorOrder, ModelOptions, Orientation, Rotation};

/// Panels of one name differ. If red and blue are swapped, change `ORDER`; if the picture is a
/// negative, `INVERSION`; if a line of noise runs along two edges, try an `OFFSET` of (2, 1).
#[cfg(not(feature = "ili9341"))]
mod panel {
    use super::*;
    pub use mipidsi::models::ST7735s as Model;

    pub const SIZE: Size = Size::new(128, 160);
    pub const OFFSET: (u16, u16) = (0, 0);
    pub const ORDER: ColorOrder = ColorOrder::Rgb;
    pub const INVERSION: ColorInversion = ColorInversion::Normal;
    pub const ORIENTATION: Orientation = Orientation::new();
    pub const ZOOM: u8 = 1;
    pub const BUDGET: Work = 2400;
}

/// The usual module has its glass wired from right to left, and blue first.
#[cfg(feature = "ili9341")]
mod panel {
    use super::*;
    pub use mipidsi::models::ILI9341Rgb565 as Model;

    pub const SIZE: Size = Size::new(240, 320);
    pub const OFFSET: (u16, u16) = (0, 0);
    pub const ORDER: ColorOrder = ColorOrder::Bgr;
    pub const INVERSION: ColorInversion = ColorInversion::Normal;
    pub const ORIENTATION: Orientation = Orientation::new().flip_horizontal();
    pub const ZOOM: u8 = 2;
    pub const BUDGET: Work = 700;
}

/// Either panel, as the 120×160 that the games draw on.
pub type Screen = Viewport<MipidsiScreen<Bus, Controller, D8<Output>>, { panel::ZOOM }>;

/// Wakes the panel and blacks out the noise that it starts with.
#[inline(always)]
pub(crate) fn start(spi: Spi<D6<Output>>, dc: D7<Output>, reset: D8<Output>) -> Tft<Screen> {
    let mut screen = MipidsiScreen::new(wake(spi, dc, reset));
    _ = screen.fill(Rect::at(Point::new(0, 0), panel::SIZE), Colour::BLACK);
    Tft::with_budget(Viewport::new(screen, tft::SIZE), panel::BUDGET)
}

fn wake(
    spi: Spi<D6<Output>>,
    dc: D7<Output>,
    reset: D8<Output>,
) -> Display<Bus, Controller, D8<Output>> {
    let display = mipidsi::Builder::new(
        Controller,
        Bus {
            spi: SpiStream::new(spi),
            dc,
        },
    )
    .reset_pin(reset)
    .display_size(panel::SIZE.width, panel::SIZE.height)
    .display_offset(panel::OFFSET.0, panel::OFFSET.1)
    .color_order(panel::ORDER)
    .invert_colors(panel::INVERSION)
    .orientation(panel::ORIENTATION)
    .init(&mut Pause);
    let Ok(display) = display else {
        panic!("the size and the offset do not fit the controller");
    };
    display
}

/// The panel's `mipidsi` model, but for the three commands that start every area. The stock ones
/// clear a 16-byte buffer each, which costs both time and stack.
pub struct Controller;

impl Model for Controller {
    type ColorFormat = <panel::Model as Model>::ColorFormat;
    const FRAMEBUFFER_SIZE: (u16, u16) = panel::Model::FRAMEBUFFER_SIZE;
    const RESET_DURATION: u32 = panel::Model::RESET_DURATION;

    fn init<D: DelayNs, I: Interface>(
        &mut self,
        bus: &mut I,
        delay: &mut D,
        options: &ModelOptions,
    ) -> Result<SetAddressMode, ModelInitError<I::Error>> {
        panel::Model.init(bus, delay, options)
    }

    fn update_address_window<I: Interface>(
        bus: &mut I,
        _: Rotation,
        left: u16,
        top: u16,
        right: u16,
        bottom: u16,
    ) -> Result<(), I::Error> {
        send_range(bus, 0x2A, left, right)?;
        send_range(bus, 0x2B, top, bottom)
    }

    #[inline(never)]
    fn write_memory_start<I: Interface>(bus: &mut I) -> Result<(), I::Error> {
        bus.send_command(0x2C, &[])
    }
}

#[inline(never)]
fn send_range<I: Interface>(
    bus: &mut I,
    command: u8,
    first: u16,
    last: u16,
) -> Result<(), I::Error> {
    let bytes = [
        (first >> 8) as u8,
        first as u8,
        (last >> 8) as u8,
        last as u8,
    ];
    bus.send_command(command, &bytes)
}

/// One copy of the delay loop for all of the start-up's waits.
struct Pause;

impl DelayNs for Pause {
    fn delay_ns(&mut self, nanos: u32) {
        Delay.delay_ns(nanos);
    }

    #[inline(never)]
    fn delay_us(&mut self, micros: u32) {
        // Whole steps of 256 µs, rounded up, need no 32-bit arithmetic. No wait here is over a second.
        for _ in 0..(micros >> 8) as u16 + 1 {
            Delay.delay_us(256);
        }
    }
}

/// The wires to the panel. `mipidsi`'s own SPI interface copies pixels through a buffer, which
/// suits DMA. This one works out each pixel while the last is on the wire.
pub struct Bus {
    spi: SpiStream<D6<Output>>,
    dc: D7<Output>,
}

impl Interface for Bus {
    type Word = u8;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    #[inline(never)]
    fn send_command(&mut self, command: u8, parameters: &[u8]) -> Result<(), Infallible> {
        self.dc.set_low()?;
        self.spi.begin();
        self.spi.send(command);
        self.spi.end();
        self.dc.set_high()?;
        self.send_pixels(parameters.iter().map(|&byte| [byte]))
    }

    #[inline(always)]
    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        self.spi.begin();
        for pixel in pixels {
            // Built for size, a loop over two bytes is not unrolled, and goes through the stack.
            if let [high, low] = pixel[..] {
                self.spi.send(high);
                self.spi.send(low);
            } else {
                pixel.into_iter().for_each(|byte| self.spi.send(byte));
            }
        }
        self.spi.end();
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
