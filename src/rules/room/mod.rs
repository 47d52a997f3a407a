//! What a room is made of. Units are the room's own, with y down.

mod file;
mod house;
mod kind;
mod outline;
mod prop;
mod words;

pub use file::{MAX_FILE_BYTES, RoomError};
pub use house::ROOM_COUNT;
pub use kind::{Kind, Theme};
pub use outline::{BOARD, Piece};
pub use prop::{Gap, Lamp, Motion, Pose, Prop, Side, Stop, Waver};

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use words::words;

/// A coin's radius: 26 px across when a 560-unit room fills a 390 px screen.
pub const COIN_RADIUS: f32 = 19.0;
/// The box of a sleeping cat.
pub const CAT_SIZE: Vec2 = vec2(84.0, 54.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// Shown for a room file. The twelve rooms and generated ones are named by their theme, in the player's language.
    pub name: String,
    pub theme: Theme,
    pub size: Vec2,
    /// The y where the wall meets the floor; out of doors, the horizon or the roof's edge.
    pub floor: f32,
    /// How bright the dark is, from 0 to 1.
    pub ambient: f32,
    /// Seconds until dawn.
    pub dawn: f32,
    /// Seconds in which everything that moves by itself comes round again.
    pub period: f32,
    pub pointer: Pointer,
    /// Where the light is before the player moves it.
    pub start: Vec2,
    /// How far from there it wanders by itself, across and down.
    pub wander: Vec2,
    pub storm: Option<Storm>,
    /// Back to front.
    pub props: Vec<Prop>,
    pub cats: Vec<Cat>,
    pub coins: Vec<Coin>,
}

impl Room {
    /// The indices of the props that a tap works.
    pub fn switches(&self) -> impl Iterator<Item = usize> {
        self.props.iter().enumerate().filter(|(_, prop)| prop.is_switch()).map(|(index, _)| index)
    }

    /// Whether anything moves by itself.
    pub fn has_motion(&self) -> bool {
        self.props.iter().any(|prop| prop.motion.is_some()) || self.coins.iter().any(|coin| coin.moth.is_some())
    }

    /// Where a coin is `time` seconds after the room opens.
    pub fn coin_position(&self, coin: usize, time: f32) -> Vec2 {
        let Coin { position, moth, .. } = self.coins[coin];
        let (rest, phase) = (Pose { position, angle: 0.0 }, (time / self.period).fract());
        moth.map_or(position, |flight| Motion::Travel(flight).pose(rest, 0.0, phase).position)
    }

    /// Where the sun stands when it is dragged to `x`: on an arc over the horizon.
    pub fn sun_position(&self, x: f32) -> Vec2 {
        const NOON_Y: f32 = 44.0;
        let aside = 2.0 * x / self.size.x - 1.0;
        vec2(x, NOON_Y + aside * aside * (self.floor * 0.5 - NOON_Y).max(0.0))
    }

    /// The coins that fill together with this one, itself included.
    pub fn twins_of(&self, coin: usize) -> impl Iterator<Item = usize> {
        let twin = self.coins[coin].twin;
        (0..self.coins.len()).filter(move |&other| other == coin || twin.is_some() && self.coins[other].twin == twin)
    }
}

/// What the pointer holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Flashlight { radius: f32 },
    Sun,
}

/// Rain, and lightning that wakes any cat it reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Storm {
    /// Seconds from one strike to the next, and before the first.
    pub every: f32,
    /// The x that it strikes above.
    pub x: f32,
}

/// A sleeping cat. Its head is on the left unless it is flipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cat {
    /// The middle of its underside.
    pub foot: Vec2,
    pub flip: bool,
}

impl Cat {
    pub fn rect(&self) -> Rect {
        Rect::new(self.foot.x - CAT_SIZE.x / 2.0, self.foot.y - CAT_SIZE.y, CAT_SIZE.x, CAT_SIZE.y)
    }

    /// Where it feels light: nose, ears, back, rump and belly, too close together for a beam to slip between.
    pub fn feelers(&self) -> [Vec2; 5] {
        let facing = if self.flip { -1.0 } else { 1.0 };
        [(-30.0, -16.0), (-18.0, -38.0), (12.0, -36.0), (30.0, -14.0), (-2.0, -10.0)]
            .map(|(x, y)| self.foot + vec2(x * facing, y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coin {
    pub position: Vec2,
    pub kind: CoinKind,
    /// Coins with the same number fill only when they are lit together.
    pub twin: Option<u8>,
    /// A moth carries it this far and back in each period.
    pub moth: Option<Vec2>,
}

words! {
    /// The light that a coin wants. Each kind has its own shape as well as its colour.
    pub enum CoinKind {
        /// Any real light.
        Gold = "gold",
        /// Shadow, where the flashlight would be bright.
        Moon = "moon",
        Red = "red",
        Green = "green",
        Blue = "blue",
        Yellow = "yellow",
        Cyan = "cyan",
        Magenta = "magenta",
    }
}

impl CoinKind {
    /// Which of red, green and blue a coloured coin wants bright.
    pub fn channels(self) -> Option<[bool; 3]> {
        match self {
            CoinKind::Gold | CoinKind::Moon => None,
            CoinKind::Red => Some([true, false, false]),
            CoinKind::Green => Some([false, true, false]),
            CoinKind::Blue => Some([false, false, true]),
            CoinKind::Yellow => Some([true, true, false]),
            CoinKind::Cyan => Some([false, true, true]),
            CoinKind::Magenta => Some([true, false, true]),
        }
    }

    /// The colour of the lamp or glass that suits a coloured coin.
    pub fn color(self) -> Option<Color> {
        let [r, g, b] = self.channels()?.map(|wanted| if wanted { 1.0 } else { 0.16 });
        Some(Color::new(r, g, b, 1.0))
    }
}
