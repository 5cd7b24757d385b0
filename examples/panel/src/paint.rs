//! A panel as a picture.

use crate::{Image, Lcd, Leds, Panel, Rgb};

const MARGIN: usize = 16;

impl Panel {
    /// The displays, one below another.
    pub fn paint(&self) -> Image {
        let parts = [
            self.leds.as_ref().map(paint_leds),
            self.lcd.as_ref().map(paint_lcd),
            self.screen.as_ref().map(paint_screen),
        ];
        let parts = || parts.iter().flatten();
        let width = parts().map(|part| part.width).max().unwrap_or(0) + 2 * MARGIN;
        let height = parts().map(|part| part.height + MARGIN).sum::<usize>() + MARGIN;
        let mut picture = Image::new(width, height, Rgb::BACKDROP);
        let mut top = MARGIN;
        for part in parts() {
            picture.paste(part, (width - part.width) / 2, top);
            top += part.height + MARGIN;
        }
        picture
    }
}

fn paint_leds(leds: &Leds) -> Image {
    let pitch = if leds.height() > 8 { 32 } else { 44 };
    Image::from_fn(leds.width * pitch, leds.height() * pitch, |x, y| {
        let from_centre = |along: usize| ((along % pitch) as f32 + 0.5) / pitch as f32 - 0.5;
        let inside = (0.38 - from_centre(x).hypot(from_centre(y))) * pitch as f32;
        Rgb(8, 8, 10).mix(leds.colour(x / pitch, y / pitch), inside.clamp(0.0, 1.0))
    })
}

fn paint_lcd(lcd: &Lcd) -> Image {
    // A character is 5×8 dots with a dot's gap after it, and two dots of glass surround the text.
    const DOT: usize = 4;
    let (paper, ink) = (lcd.paper(), lcd.ink());
    let (width, height) = (lcd.columns() * 6 + 3, lcd.rows.len() * 9 + 3);
    Image::from_fn(width * DOT, height * DOT, |x, y| {
        let dot = || {
            let (across, down) = ((x / DOT).checked_sub(2)?, (y / DOT).checked_sub(2)?);
            let code = *lcd.rows.get(down / 9)?.get(across / 6)?;
            let row = *lcd.dots(code).0.get(down % 9)?;
            let on_dot = across % 6 < 5 && x % DOT < DOT - 1 && y % DOT < DOT - 1;
            on_dot.then(|| row & 0x10 >> (across % 6) != 0)
        };
        dot().map_or(paper, |dark| if dark { ink } else { paper.mix(ink, 0.08) })
    })
}

/// A whole number of pixels for each of the screen's keeps it crisp.
fn paint_screen(screen: &Image) -> Image {
    let scale = (640 / screen.height.max(screen.width).max(1)).max(1);
    Image::from_fn(screen.width * scale, screen.height * scale, |x, y| {
        screen.get(x / scale, y / scale)
    })
}
