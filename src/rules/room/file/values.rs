//! The small values of a room file, each checked as it is read so that a mistake keeps its line.

use crate::rules::CoinKind;
use macroquad::prelude::{Color, Vec2, WHITE, vec2};
use serde::de::{DeserializeOwned, Error, IntoDeserializer};
use serde::{Deserialize, Deserializer};

/// A number from `MIN` to `MAX`, written with or without a decimal point.
#[derive(Clone, Copy)]
pub struct Number<const MIN: i32, const MAX: i32>(pub f32);

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Number<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let found = match toml::Value::deserialize(deserializer)? {
            toml::Value::Integer(whole) => whole as f32,
            toml::Value::Float(number) => number as f32,
            toml::Value::String(text) => return Err(Error::custom(format!("{text:?} is text: write a bare number"))),
            other => return Err(Error::custom(format!("expected a number, found {}", other.type_str()))),
        };
        if !(MIN as f32..=MAX as f32).contains(&found) {
            return Err(Error::custom(format!("{found:?} is not a number from {MIN} to {MAX}")));
        }
        Ok(Self(found))
    }
}

/// A whole number from 0 to `MAX`, written with or without a decimal point.
#[derive(Clone, Copy)]
pub struct Whole<const MAX: i32>(pub u8);

impl<'de, const MAX: i32> Deserialize<'de> for Whole<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Number::<0, MAX>::deserialize(deserializer)?.0 {
            number if number.fract() == 0.0 => Ok(Self(number as u8)),
            number => Err(Error::custom(format!("{number} is not a whole number"))),
        }
    }
}

/// `[x, y]` or `[width, height]`.
#[derive(Clone, Copy)]
pub struct Pair<const MIN: i32, const MAX: i32>(pub Vec2);

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Pair<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Vec::<Number<MIN, MAX>>::deserialize(deserializer)?[..] {
            [x, y] => Ok(Self(vec2(x.0, y.0))),
            ref other => Err(Error::custom(format!("expected two numbers, found {}", other.len()))),
        }
    }
}

/// A list of at most `MAX` things.
pub struct List<T, const MAX: usize>(pub Vec<T>);

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::deserialize(deserializer)?;
        if items.len() > MAX {
            return Err(Error::custom(format!("this list has {} entries, and the limit is {MAX}", items.len())));
        }
        Ok(Self(items))
    }
}

/// One of a fixed set of words, in any letter case and with `-`, `_` or a space between its parts.
#[derive(Clone, Copy, Default)]
pub struct Word<T>(pub T);

fn word<T: DeserializeOwned, E: Error>(text: &str) -> Result<T, E> {
    T::deserialize(text.trim().to_lowercase().replace(['_', ' '], "-").into_deserializer())
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        word(&String::deserialize(deserializer)?).map(Self)
    }
}

/// `#rrggbb`, a coin's colour, `white`, or `off`, which is no colour.
#[derive(Clone, Copy)]
pub struct Paint(pub Option<Color>);

impl<'de> Deserialize<'de> for Paint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?.trim().to_lowercase();
        let color = match text.strip_prefix('#') {
            Some(digits) if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
                u32::from_str_radix(digits, 16).ok().map(Color::from_hex)
            }
            _ if text == "off" => return Ok(Self(None)),
            _ if text == "white" => Some(WHITE),
            _ => word::<CoinKind, D::Error>(&text).ok().and_then(CoinKind::color),
        };
        color.map(|color| Self(Some(color))).ok_or_else(|| {
            Error::custom(format!(
                "{text:?} is not a colour: use \"#rrggbb\", red, green, blue, yellow, cyan, magenta, white or off"
            ))
        })
    }
}
