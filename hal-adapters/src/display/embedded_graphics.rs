//! Any `embedded-graphics` draw target as a colour screen.

use embedded_graphics_core::draw_target::DrawTarget;
use embedded_graphics_core::geometry;
use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::primitives::Rectangle;

use super::{Colour, ColourScreen, Pixels, Rect, ScreenError, Size};

/// A [`ColourScreen`] on a draw target of any stock colour type: RGB, grey or on-and-off.
/// The top left of the target's bounding box is pixel 0,0.
#[derive(Clone, Debug)]
pub struct GraphicsScreen<D>(D);

impl<D: DrawTarget<Color: From<Rgb888>>> GraphicsScreen<D> {
    /// Wraps a draw target.
    pub const fn new(target: D) -> Self {
        Self(target)
    }

    /// The target, to flush it or draw on it directly.
    pub const fn target_mut(&mut self) -> &mut D {
        &mut self.0
    }

    /// Gives the target back.
    pub fn release(self) -> D {
        self.0
    }

    fn place(&self, area: Rect) -> Result<Rectangle, ScreenError<D::Error>> {
        let bounds = self.0.bounding_box();
        if !area.fits(size_of_box(bounds)) {
            return Err(ScreenError::Outside);
        }
        Ok(Rectangle::new(
            bounds.top_left + geometry::Point::new(area.x.into(), area.y.into()),
            geometry::Size::new(area.width.into(), area.height.into()),
        ))
    }
}

fn size_of_box(bounds: Rectangle) -> Size {
    let pixels = |length: u32| Pixels::try_from(length).unwrap_or(Pixels::MAX);
    Size::new(pixels(bounds.size.width), pixels(bounds.size.height))
}

fn convert<C: From<Rgb888>>(colour: Colour) -> C {
    let [red, green, blue] = colour.to_rgb();
    Rgb888::new(red, green, blue).into()
}

impl<D> ColourScreen for GraphicsScreen<D>
where
    D: DrawTarget<Color: From<Rgb888>, Error: core::fmt::Debug>,
{
    type Error = ScreenError<D::Error>;

    fn size(&self) -> Size {
        size_of_box(self.0.bounding_box())
    }

    fn paint(
        &mut self,
        area: Rect,
        colours: impl Iterator<Item = Colour> + Clone,
    ) -> Result<(), Self::Error> {
        let colours = (0..area.area())
            .zip(colours)
            .map(|(_, colour)| convert(colour));
        let drawn = self.0.fill_contiguous(&self.place(area)?, colours);
        drawn.map_err(ScreenError::Device)
    }

    fn fill(&mut self, area: Rect, colour: Colour) -> Result<(), Self::Error> {
        let drawn = self.0.fill_solid(&self.place(area)?, convert(colour));
        drawn.map_err(ScreenError::Device)
    }
}
