//! PNG files from `assets/art/` that stand in for drawings.

use super::paint::Painter;
use macroquad::prelude::*;
use std::cell::LazyCell;
use std::fmt::{Display, Write};

/// Each file's name, without its extension and in lower case, and its bytes.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/replacements.rs"));
/// The largest texture that every WebGL device takes.
const MAX_SIDE: u32 = 2048;

thread_local! {
    // Leaked, because a texture cannot be dropped once the window has closed.
    static TEXTURES: LazyCell<&'static [(&'static str, Texture2D)]> =
        LazyCell::new(|| FILES.iter().filter_map(|&(name, bytes)| Some((name, load(name, bytes)?))).collect::<Vec<_>>().leak());
}

fn decode(bytes: &[u8]) -> image::ImageResult<image::RgbaImage> {
    let mut limits = image::io::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    let mut reader = image::io::Reader::with_format(std::io::Cursor::new(bytes), image::ImageFormat::Png);
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

fn load(name: &str, bytes: &[u8]) -> Option<Texture2D> {
    let image = decode(bytes)
        .inspect_err(|cause| {
            warn!(
                "assets/art/{}.png is not used: {} (it must be a PNG of at most {} pixels a side)",
                name, cause, MAX_SIDE
            )
        })
        .ok()?;
    Some(Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image))
}

/// Compares a name as it is written, so that looking one up allocates nothing.
struct Rest<'a>(&'a str);

impl Write for Rest<'_> {
    fn write_str(&mut self, part: &str) -> std::fmt::Result {
        self.0 = self.0.strip_prefix(part).ok_or(std::fmt::Error)?;
        Ok(())
    }
}

fn spells(name: &dyn Display, file: &str) -> bool {
    let mut rest = Rest(file);
    write!(rest, "{name}").is_ok() && rest.0.is_empty()
}

fn find(name: &dyn Display) -> Option<&'static Texture2D> {
    // With no files this is constant, and the PNG decoder stays out of the web build.
    FILES.first()?;
    TEXTURES.with(|all| all.iter().find(|(file, _)| spells(name, file))).map(|(_, texture)| texture)
}

pub fn exists(name: impl Display) -> bool {
    find(&name).is_some()
}

/// Draws `assets/art/NAME.png` over `area` if there is one, and says whether there was.
pub fn draw(painter: &mut Painter, name: impl Display, area: Rect) -> bool {
    find(&name).inspect(|texture| painter.image(texture, area)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(width: u32, height: u32) -> Vec<u8> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::GrayImage::from_pixel(width, height, [90].into()).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_name_matches_only_whole() {
        assert!(spells(&format_args!("card-{}", 7), "card-7"));
        assert!(!spells(&"card", "card-7"));
        assert!(!spells(&"card-77", "card-7"));
    }

    #[test]
    fn a_grey_png_loads_and_bad_files_are_refused() {
        assert_eq!(decode(&png(3, 2)).unwrap().get_pixel(2, 1).0, [90, 90, 90, 255]);
        assert!(decode(&png(MAX_SIDE + 1, 1)).is_err());
        assert!(decode(&png(3, 2)[..30]).is_err());
        assert!(decode(b"").is_err());
    }
}
