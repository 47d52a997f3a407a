//! Reads a room from its TOML file.

mod prop;
mod value;

use super::{Cat, Coin, CoinKind, Pointer, Room, Storm, Theme};
use macroquad::prelude::{Vec2, vec2};
use std::fmt;
use toml::de::DeTable;
use value::{Mistake, Read, Table};

const VERSION: u8 = 1;
pub const MAX_FILE_BYTES: usize = 64 * 1024;
const MAX_NAME_CHARS: usize = 40;
const MAX_CATS: usize = 4;
const MAX_COINS: usize = 24;
const MAX_PROPS: usize = 96;
const MAX_LAMPS: usize = 16;
/// The most ways that a room's switches may be set, all of which the solver may have to try.
const MAX_SETTINGS: usize = 128;
/// The same where anything moves by itself, since each is then tried at many instants.
const MAX_MOVING_SETTINGS: usize = 8;
const KEYS: &[&str] = &[
    "version",
    "name",
    "theme",
    "size",
    "floor",
    "ambient",
    "flashlight",
    "sun",
    "start",
    "wander",
    "dawn",
    "period",
    "storm",
    "cats",
    "coins",
    "props",
];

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
        read(bytes).map_err(|Mistake(byte, cause)| RoomError {
            file: file.to_owned(),
            line: byte.map(|byte| 1 + bytes.iter().take(byte).filter(|&&byte| byte == b'\n').count()),
            // A cause quotes the file, which must not be able to flood or steer a terminal.
            cause: cause.chars().take(800).map(|c| if c.is_control() { ' ' } else { c }).collect(),
        })
    }
}

fn read(bytes: &[u8]) -> Read<Room> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Mistake(None, format!("the file is larger than the limit of {} KB", MAX_FILE_BYTES / 1024)));
    }
    let text = str::from_utf8(bytes)
        .map_err(|error| Mistake(Some(error.valid_up_to()), "this is not UTF-8 text: save the file as UTF-8".into()))?;
    if text.contains('\0') {
        return Err(Mistake(None, "this is binary data, not UTF-8 text".into()));
    }
    let top = DeTable::parse(text).map_err(|error| Mistake(error.span().map(|at| at.start), error.message().into()))?;
    if top.get_ref().is_empty() {
        return Err(Mistake(None, "the file is empty".into()));
    }
    // The version comes first, so that a newer file is not blamed for its new keys.
    let top = Table::top(top.get_ref());
    let version = top.need("version")?;
    match version.whole(u8::MAX)? {
        VERSION => room(&top.only(KEYS)?),
        other => Err(version.mistake(&format!("this is format version {other}; this game reads {VERSION}"))),
    }
}

fn room(top: &Table) -> Read<Room> {
    let name = top.need("name")?.text()?.trim();
    if name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control) {
        return Err(top.need("name")?.mistake(&format!("a name is one line of at most {MAX_NAME_CHARS} letters")));
    }
    let size = top.need("size")?.pair(200, 800)?;
    let mut room = Room {
        name: name.to_owned(),
        theme: top.need("theme")?.word(Theme::ALL, Theme::id)?,
        size,
        floor: top.number_or("floor", (size.y * 0.78).round(), 0, size.y as i32)?,
        ambient: top.number_or("ambient", 0.3, 0, 1)?.max(0.02),
        dawn: top.number_or("dawn", 60.0, 5, 600)?,
        period: top.number_or("period", 6.0, 2, 20)?,
        pointer: match (top.flag_or("sun", false)?, top.get("flashlight")) {
            (true, Some(radius)) => return Err(radius.mistake("a room with `sun = true` has none")),
            (true, None) => Pointer::Sun,
            (false, _) => Pointer::Flashlight { radius: top.number_or("flashlight", 125.0, 40, 1000)? },
        },
        start: top.get("start").map_or(Ok(size * 0.2), |start| start.point_within(size))?,
        wander: top.get("wander").map_or(Ok(vec2(14.0, 8.0)), |wander| wander.pair(0, 500))?,
        storm: None,
        props: Vec::new(),
        cats: Vec::new(),
        coins: Vec::new(),
    };
    if let Some(storm) = top.get("storm") {
        let storm = storm.table(&["every", "x"])?;
        room.storm =
            Some(Storm { every: storm.need("every")?.number(8, 120)?, x: storm.need("x")?.number(-200, 1000)? });
    }
    for cat in top.need("cats")?.list(MAX_CATS)? {
        let cat = cat.table(&["on", "flip"])?;
        room.cats.push(Cat { foot: cat.need("on")?.point_within(size)?, flip: cat.flag_or("flip", false)? });
    }
    add_coins(&mut room, top)?;
    add_props(&mut room, top)?;
    Ok(room)
}

fn add_coins(room: &mut Room, top: &Table) -> Read<()> {
    let entries = top.need("coins")?.list(MAX_COINS)?;
    if entries.is_empty() {
        return Err(top.need("coins")?.mistake("a room needs at least one coin"));
    }
    for entry in &entries {
        let coin = entry.table(&["at", "kind", "twin", "moth"])?;
        let position = coin.need("at")?.point_within(room.size)?;
        room.coins.push(Coin {
            position,
            kind: coin.get("kind").map_or(Ok(CoinKind::Gold), |kind| kind.word(CoinKind::ALL, CoinKind::id))?,
            twin: coin.get("twin").map(|twin| twin.whole(99)).transpose()?,
            moth: coin.get("moth").map(|end| end.point_within(room.size)).transpose()?.map(|end| end - position),
        });
    }
    for (index, entry) in entries.iter().enumerate() {
        if let Some(twin) = room.coins[index].twin.filter(|_| room.twins_of(index).count() < 2) {
            return Err(entry.mistake(&format!("no other coin has `twin = {twin}`")));
        }
    }
    Ok(())
}

fn add_props(room: &mut Room, top: &Table) -> Read<()> {
    let (mut settings, mut lamps) = (1, 0);
    for entry in top.list("props", MAX_PROPS)? {
        let prop = prop::read(entry)?;
        let is_outside = |at: Vec2| at.clamp(Vec2::ZERO, room.size) != at;
        if prop.is_switch() && prop.stops.iter().any(|stop| is_outside(stop.pose.position)) {
            return Err(entry.mistake("this switch is outside the room, or slides out of it"));
        }
        settings *= prop.stops.len();
        lamps += usize::from(prop.lamp.is_some());
        room.props.push(prop);
        let (limit, why) =
            if room.has_motion() { (MAX_MOVING_SETTINGS, " where things move") } else { (MAX_SETTINGS, "") };
        if settings > limit {
            return Err(
                entry.mistake(&format!("the switches have {settings} combinations, and the limit is {limit}{why}"))
            );
        }
        if lamps > MAX_LAMPS {
            return Err(entry.mistake(&format!("this is lamp {lamps}, and the limit is {MAX_LAMPS}")));
        }
    }
    Ok(())
}
