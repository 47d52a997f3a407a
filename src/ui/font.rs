//! The typeface and its measures. Needs no window.

use ab_glyph::{Font, FontRef, GlyphId};
use std::sync::LazyLock;

/// The web build carries only the letters that the game's own texts use. The desktop carries all, for the names in
/// people's own rooms; outlines are read one at a time, so the rest never leaves the disk.
#[cfg(target_arch = "wasm32")]
const FILE: &[u8] = include_bytes!("../../assets/font/Jua-subset.ttf");
#[cfg(not(target_arch = "wasm32"))]
const FILE: &[u8] = include_bytes!("../../assets/font/Jua.ttf");

/// How far the baseline lies below the middle of a line, in ems.
pub(super) const BASELINE: f32 = 0.35;

pub(super) static FACE: LazyLock<FontRef<'static>> =
    LazyLock::new(|| FontRef::try_from_slice(FILE).expect("the embedded font is valid"));

pub(super) fn units_per_em() -> f32 {
    FACE.units_per_em().expect("the embedded font states its em")
}

/// The glyph for `letter`, or where the font has none, a look-alike or a question mark.
pub(super) fn glyph(letter: char) -> GlyphId {
    let stand_in = match letter {
        '`' | '‘' | '’' => '\'',
        '–' | '—' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    match FACE.glyph_id(stand_in) {
        GlyphId(0) => FACE.glyph_id('?'),
        found => found,
    }
}

/// How far the pen moves after `glyph`, in ems.
pub(super) fn advance(glyph: GlyphId) -> f32 {
    FACE.h_advance_unscaled(glyph) / units_per_em()
}

/// The width of one line of text at `size`.
pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(glyph(letter))).sum::<f32>() * size
}

/// Breaks `text` into lines no wider than `width`: at spaces where it can, and always at a line feed.
pub fn wrap(text: &str, size: f32, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let (line, after) = rest.split_at(line_end(rest, width / size));
        rest = after.trim_start();
        (!line.is_empty()).then_some(line.trim_end())
    })
}

fn line_end(text: &str, ems: f32) -> usize {
    let (mut used, mut last_space) = (0.0, None);
    for (index, letter) in text.char_indices() {
        match letter {
            '\n' => return index,
            ' ' => last_space = Some(index),
            _ => {}
        }
        used += advance(glyph(letter));
        if used > ems && index > 0 {
            return last_space.unwrap_or(index);
        }
    }
    text.len()
}
