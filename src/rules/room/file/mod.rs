//! Reads a room from its TOML file.

mod prop;
mod values;

use super::{Cat, Coin, CoinKind, Pointer, Room, Storm, Theme};
use macroquad::prelude::{Vec2, vec2};
use prop::PropEntry;
use serde::Deserialize;
use std::fmt;
use std::ops::Range;
use toml::Spanned;
use values::{List, Number, Pair, Whole, Word};

const VERSION: u8 = 1;
pub const MAX_FILE_BYTES: usize = 64 * 1024;
const MAX_NAME_CHARS: usize = 40;
/// The most ways that a room's switches may be set, all of which the solver may have to try.
const MAX_SETTINGS: usize = 128;
/// The same where anything moves by itself, since each is then tried at many instants.
const MAX_MOVING_SETTINGS: usize = 8;
const MAX_LAMPS: usize = 16;

type Point = Pair<-200, 1200>;

/// What is wrong with a room file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomError {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for RoomError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}: line {line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for RoomError {}

/// A cause, and the bytes of the file that it concerns.
struct Mistake(Option<Range<usize>>, String);

impl Mistake {
    fn at<T>(place: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self(Some(place.span()), cause.into())
    }
}

impl From<toml::de::Error> for Mistake {
    fn from(error: toml::de::Error) -> Self {
        // A key missing from the top level is reported at an empty span, which is no line in particular.
        Self(error.span().filter(|span| span.end > 0), error.message().to_owned())
    }
}

impl Room {
    /// Reads a room file, stopping at the size limit.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn load(path: &std::path::Path) -> Result<Room, RoomError> {
        use std::io::Read;
        let (file, mut bytes) = (path.display().to_string(), Vec::new());
        match std::fs::File::open(path).and_then(|open| open.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)) {
            Ok(_) => Room::parse(&file, &bytes),
            Err(error) => Err(RoomError { file, line: None, cause: format!("it cannot be read: {error}") }),
        }
    }

    /// Reads a room from the bytes of a file; `file` names it in errors.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Room, RoomError> {
        read(bytes).map_err(|Mistake(span, cause)| RoomError {
            file: file.to_owned(),
            line: span.map(|span| 1 + bytes.iter().take(span.start).filter(|&&byte| byte == b'\n').count()),
            // A cause quotes the file, which must not be able to flood or steer a terminal.
            cause: cause.chars().take(800).map(|c| if c.is_control() { ' ' } else { c }).collect(),
        })
    }
}

fn read(bytes: &[u8]) -> Result<Room, Mistake> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Mistake(None, format!("the file is larger than the limit of {} KB", MAX_FILE_BYTES / 1024)));
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        Mistake(Some(error.valid_up_to()..bytes.len()), "this is not UTF-8 text: save the file as UTF-8".into())
    })?;
    if text.contains('\0') {
        return Err(Mistake(None, "this is binary data, not UTF-8 text".into()));
    }
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Err(Mistake(None, "the file is empty".into()));
    }
    // The version comes first, so that a newer file is not blamed for its new keys.
    let Versioned { version } = toml::from_str(text)?;
    match version.get_ref().0 {
        VERSION => toml::from_str::<RoomFile>(text)?.room(),
        other => Err(Mistake::at(&version, format!("this is format version {other}; this game reads {VERSION}"))),
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Spanned<Whole<255>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoomFile {
    #[serde(rename = "version")]
    _version: serde::de::IgnoredAny,
    name: Spanned<String>,
    theme: Word<Theme>,
    size: Pair<200, 800>,
    floor: Option<Spanned<Number<0, 1000>>>,
    ambient: Option<Number<0, 1>>,
    dawn: Option<Number<5, 600>>,
    period: Option<Number<2, 20>>,
    flashlight: Option<Spanned<Number<40, 1000>>>,
    #[serde(default)]
    sun: bool,
    start: Option<Spanned<Point>>,
    wander: Option<Pair<0, 500>>,
    storm: Option<StormEntry>,
    cats: List<Spanned<CatEntry>, 4>,
    coins: Spanned<List<Spanned<CoinEntry>, 24>>,
    #[serde(default)]
    props: List<Spanned<PropEntry>, 96>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StormEntry {
    every: Number<8, 120>,
    x: Number<-200, 1200>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CatEntry {
    on: Point,
    #[serde(default)]
    flip: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CoinEntry {
    at: Point,
    #[serde(default)]
    kind: Word<CoinKind>,
    twin: Option<Whole<99>>,
    moth: Option<Point>,
}

impl RoomFile {
    fn room(self) -> Result<Room, Mistake> {
        let size = self.size.0;
        let name = self.name.get_ref().trim();
        if name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control) {
            return Err(Mistake::at(&self.name, format!("a name is one line of at most {MAX_NAME_CHARS} letters")));
        }
        let pointer = match (&self.flashlight, self.sun) {
            (Some(radius), true) => return Err(Mistake::at(radius, "a room with `sun = true` has no flashlight")),
            (None, true) => Pointer::Sun,
            (radius, false) => Pointer::Flashlight { radius: radius.as_ref().map_or(125.0, |r| r.get_ref().0) },
        };
        let floor = match &self.floor {
            Some(floor) => inside(size, vec2(0.0, floor.get_ref().0), floor, "the floor")?.y,
            None => (size.y * 0.78).round(),
        };
        let start = match &self.start {
            Some(start) => inside(size, start.get_ref().0, start, "the start")?,
            None => size * 0.2,
        };
        let cat = |entry: &Spanned<CatEntry>| {
            Ok(Cat { foot: inside(size, entry.get_ref().on.0, entry, "this cat")?, flip: entry.get_ref().flip })
        };
        Ok(Room {
            name: name.to_owned(),
            theme: self.theme.0,
            size,
            floor,
            ambient: self.ambient.map_or(0.3, |ambient| ambient.0.max(0.02)),
            dawn: self.dawn.map_or(60.0, |dawn| dawn.0),
            period: self.period.map_or(6.0, |period| period.0),
            pointer,
            start,
            wander: self.wander.map_or(vec2(14.0, 8.0), |wander| wander.0),
            storm: self.storm.as_ref().map(|storm| Storm { every: storm.every.0, x: storm.x.0 }),
            props: self.props()?,
            cats: self.cats.0.iter().map(cat).collect::<Result<_, Mistake>>()?,
            coins: self.coins()?,
        })
    }

    fn props(&self) -> Result<Vec<super::Prop>, Mistake> {
        let (mut settings, mut lamps) = (1, 0);
        let has_moth = self.coins.get_ref().0.iter().any(|coin| coin.get_ref().moth.is_some());
        let moves = has_moth || self.props.0.iter().any(|prop| prop.get_ref().has_motion());
        let (limit, why) = if moves { (MAX_MOVING_SETTINGS, " where things move") } else { (MAX_SETTINGS, "") };
        let prop = |entry: &Spanned<PropEntry>| {
            let prop = entry.get_ref().prop().map_err(|cause| Mistake::at(entry, cause))?;
            if prop.is_switch() {
                for stop in &prop.stops {
                    inside(self.size.0, stop.pose.position, entry, "this switch")?;
                }
            }
            settings *= prop.stops.len();
            lamps += usize::from(prop.lamp.is_some());
            if settings > limit {
                let cause = format!("the switches can be set in {settings} ways, and the limit is {limit}{why}");
                return Err(Mistake::at(entry, cause));
            }
            if lamps > MAX_LAMPS {
                return Err(Mistake::at(entry, format!("this is lamp {lamps}, and the limit is {MAX_LAMPS}")));
            }
            Ok(prop)
        };
        self.props.0.iter().map(prop).collect()
    }

    fn coins(&self) -> Result<Vec<Coin>, Mistake> {
        let entries = &self.coins.get_ref().0;
        if entries.is_empty() {
            return Err(Mistake::at(&self.coins, "a room needs at least one coin"));
        }
        let twin_of = |entry: &Spanned<CoinEntry>| entry.get_ref().twin.map(|twin| twin.0);
        let coin = |entry: &Spanned<CoinEntry>| {
            let position = inside(self.size.0, entry.get_ref().at.0, entry, "this coin")?;
            let twin = twin_of(entry);
            if let Some(number) = twin
                && entries.iter().filter(|other| twin_of(other) == twin).count() < 2
            {
                return Err(Mistake::at(entry, format!("no other coin has `twin = {number}`")));
            }
            let moth = entry.get_ref().moth.map(|end| inside(self.size.0, end.0, entry, "this moth")).transpose()?;
            Ok(Coin { position, kind: entry.get_ref().kind.0, twin, moth: moth.map(|end| end - position) })
        };
        entries.iter().map(coin).collect()
    }
}

fn inside<T>(size: Vec2, point: Vec2, entry: &Spanned<T>, what: &str) -> Result<Vec2, Mistake> {
    if point.clamp(Vec2::ZERO, size) == point {
        return Ok(point);
    }
    Err(Mistake::at(entry, format!("{what} is outside the room, which is {} by {}", size.x, size.y)))
}
