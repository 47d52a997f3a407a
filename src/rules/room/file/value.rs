//! The values of a parsed room file, each checked as it is read so that a mistake keeps its key and its line.
//!
//! This walks TOML's own tree, since a derived reader for every shape of entry would outweigh the lighting library in
//! the web build.

use crate::rules::CoinKind;
use macroquad::prelude::{Color, Vec2, WHITE, vec2};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A cause, and the byte of the file that it concerns.
pub struct Mistake(pub Option<usize>, pub String);

pub type Read<T> = Result<T, Mistake>;

/// Words match in any letter case, with `-`, `_` or a space between their parts, and in either spelling of colour.
fn plain(word: &str) -> String {
    word.trim().to_ascii_lowercase().replace(['_', ' '], "-").replace("colour", "color")
}

pub struct Table<'a> {
    start: Option<usize>,
    entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn top(entries: &'a DeTable<'a>) -> Self {
        Self { start: None, entries }
    }

    /// Refuses any key but these, and any of them twice.
    pub fn only(self, keys: &[&str]) -> Read<Self> {
        let mut seen = vec![false; keys.len()];
        for key in self.entries.keys() {
            let cause = match keys.iter().position(|known| *known == plain(key.get_ref())) {
                Some(index) if !std::mem::replace(&mut seen[index], true) => continue,
                Some(index) => format!("`{}` is given twice", keys[index]),
                None => format!("unknown key `{}`; the keys here are {}", key.get_ref(), keys.join(", ")),
            };
            return Err(Mistake(Some(key.span().start), cause));
        }
        Ok(self)
    }

    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        self.entries.iter().find(|entry| plain(entry.0.get_ref()) == key).map(|(_, value)| Value { key, value })
    }

    pub fn need(&self, key: &'static str) -> Read<Value<'a>> {
        self.get(key).ok_or_else(|| self.mistake(&format!("the key `{key}` is missing")))
    }

    pub fn mistake(&self, cause: &str) -> Mistake {
        Mistake(self.start, cause.to_owned())
    }

    pub fn number_or(&self, key: &'static str, usual: f32, least: i32, most: i32) -> Read<f32> {
        self.get(key).map_or(Ok(usual), |value| value.number(least, most))
    }

    pub fn flag_or(&self, key: &'static str, usual: bool) -> Read<bool> {
        self.get(key).map_or(Ok(usual), |value| value.inner().as_bool().ok_or_else(|| value.expected("true or false")))
    }

    /// A list that is left out is empty.
    pub fn list(&self, key: &'static str, most: usize) -> Read<Vec<Value<'a>>> {
        self.get(key).map_or(Ok(Vec::new()), |value| value.list(most))
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn mistake(self, cause: &str) -> Mistake {
        Mistake(Some(self.value.span().start), format!("`{}`: {cause}", self.key))
    }

    /// Written with or without a decimal point.
    pub fn number(self, least: i32, most: i32) -> Read<f32> {
        let (text, number) = match self.inner() {
            DeValue::Integer(n) => (n.as_str(), i32::from_str_radix(n.as_str(), n.radix()).ok().map(|n| n as f32)),
            DeValue::Float(n) => (n.as_str(), n.as_str().parse().ok()),
            _ => return Err(self.expected("a number")),
        };
        let number = number.filter(|number| (least as f32..=most as f32).contains(number));
        number.ok_or_else(|| self.mistake(&format!("{text} is not a number from {least} to {most}")))
    }

    pub fn whole(self, most: u8) -> Read<u8> {
        let number = self.number(0, most.into())?;
        if number.fract() == 0.0 { Ok(number as u8) } else { Err(self.mistake("expected a whole number")) }
    }

    /// In radians, from degrees.
    pub fn angle(self) -> Read<f32> {
        self.number(-720, 720).map(f32::to_radians)
    }

    pub fn pair(self, least: i32, most: i32) -> Read<Vec2> {
        match self.list(usize::MAX)?[..] {
            [x, y] => Ok(vec2(x.number(least, most)?, y.number(least, most)?)),
            ref other => Err(self.mistake(&format!("expected two numbers, found {}", other.len()))),
        }
    }

    /// Anywhere in or near the largest room.
    pub fn point(self) -> Read<Vec2> {
        self.pair(-200, 1000)
    }

    pub fn point_within(self, size: Vec2) -> Read<Vec2> {
        let point = Some(self.point()?).filter(|point| point.clamp(Vec2::ZERO, size) == *point);
        point.ok_or_else(|| self.mistake(&format!("this is outside the room, which is {} by {}", size.x, size.y)))
    }

    pub fn text(self) -> Read<&'a str> {
        self.inner().as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn word<T: Copy>(self, choices: &[T], id: fn(T) -> &'static str) -> Read<T> {
        self.index_among(&choices.iter().map(|&choice| id(choice)).collect::<Vec<_>>()).map(|index| choices[index])
    }

    /// `#rrggbb`, a coin's colour, `white`, or `off`, which is no colour.
    pub fn paint(self) -> Read<Option<Color>> {
        let word = plain(self.text()?);
        let color = match word.strip_prefix('#') {
            Some(digits) if digits.len() == 6 => u32::from_str_radix(digits, 16).ok().map(Color::from_hex),
            _ if word == "off" => return Ok(None),
            _ if word == "white" => Some(WHITE),
            _ => CoinKind::ALL.iter().find(|kind| kind.id() == word).and_then(|kind| kind.color()),
        };
        let choices = "#rrggbb, red, green, blue, yellow, cyan, magenta, white or off";
        color.map(Some).ok_or_else(|| self.mistake(&format!("\"{word}\" is not a colour; use {choices}")))
    }

    pub fn list(self, most: usize) -> Read<Vec<Value<'a>>> {
        let items = self.inner().as_array().ok_or_else(|| self.expected("a list in [ ]"))?;
        if items.len() > most {
            return Err(self.mistake(&format!("there are {} entries, and the limit is {most}", items.len())));
        }
        Ok(items.iter().map(|value| Value { value, ..self }).collect())
    }

    pub fn table(self, keys: &[&str]) -> Read<Table<'a>> {
        let entries = self.inner().as_table().ok_or_else(|| self.expected("keys in { }"))?;
        Table { start: Some(self.value.span().start), entries }.only(keys)
    }

    fn inner(self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    fn expected(self, what: &str) -> Mistake {
        let found =
            self.inner().as_str().map_or(self.inner().type_str().to_owned(), |text| format!("the text \"{text}\""));
        self.mistake(&format!("expected {what}, found {found}"))
    }

    fn index_among(self, words: &[&str]) -> Read<usize> {
        let (text, word) = (self.text()?, plain(self.text()?));
        let index = words.iter().position(|known| *known == word);
        index.ok_or_else(|| self.mistake(&format!("\"{text}\" is unknown; use one of {}", words.join(", "))))
    }
}
