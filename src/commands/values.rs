//! The values that options take. clap names the option and the value in front of each message.

use crate::rules::Language;
use crate::screens::{Layer, Shot};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use macroquad::prelude::{UVec2, Vec2, uvec2, vec2};

const LONGEST_SIDE: u32 = 8192;
const FURTHEST_PIXEL: f32 = 100_000.0;

pub fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("a size is WIDTHxHEIGHT, such as 1280x720, with each side from 1 to {LONGEST_SIDE}"))
}

pub fn seconds(text: &str) -> Result<f32, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=Shot::LATEST).contains(seconds));
    seconds.ok_or_else(|| format!("a time is a number of seconds from 0 to {}", Shot::LATEST))
}

pub fn point(text: &str) -> Result<Vec2, String> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.abs() <= FURTHEST_PIXEL);
    let point = text.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
    point.ok_or_else(|| format!("a point is X,Y in pixels, such as 280,210, each within {FURTHEST_PIXEL} of 0"))
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn control(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("a control is set as NAME=VALUE, such as ambient=0.3")?;
    Ok((name.trim().to_lowercase(), value.trim().to_lowercase()))
}

impl ValueEnum for Layer {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Scene, Self::Light, Self::Result]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Shot::VIEWS.iter().find(|named| named.1 == *self).map(|named| PossibleValue::new(named.0))
    }
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::English, Self::Korean]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::English => "en",
            Self::Korean => "ko",
        }))
    }
}
