//! The 24 cards.

use crate::rules::ROOM_COUNT;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

/// An ornament on the flashlight. The light itself never changes, so no look helps or hinders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    #[default]
    Torch,
    Candle,
    Fireflies,
    Lantern,
    Bubbles,
    Moon,
    Stars,
}

macro_rules! cards {
    ($($card:ident $id:literal $rarity:ident,)*) => {
        /// A card of the album: first one for each room, in the rooms' order, then those that come in packs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Card {
            $(#[serde(rename = $id)] $card,)*
        }

        impl Card {
            pub const ALL: [Card; 24] = [$(Card::$card,)*];

            /// Its name in saves, texts and picture files.
            pub fn id(self) -> &'static str {
                match self {
                    $(Card::$card => $id,)*
                }
            }

            pub fn rarity(self) -> Rarity {
                match self {
                    $(Card::$card => Rarity::$rarity,)*
                }
            }
        }
    };
}

cards! {
    SleepyCat "sleepy-cat" Rare,
    RainBoots "rain-boots" Common,
    JamJar "jam-jar" Common,
    MoonMoth "moon-moth" Rare,
    TinRobot "tin-robot" Common,
    Teapot "teapot" Common,
    GlassTulip "glass-tulip" Rare,
    OwlClock "owl-clock" Rare,
    CaptainDuck "captain-duck" Rare,
    RainbowFish "rainbow-fish" Epic,
    Sunflower "sunflower" Epic,
    RooftopDuet "rooftop-duet" Legendary,
    YarnPlanet "yarn-planet" Common,
    WarmMilk "warm-milk" Common,
    BoxCat "box-cat" Common,
    Candle "candle" Common,
    MushroomHouse "mushroom-house" Common,
    FireflyJar "firefly-jar" Rare,
    PaperLantern "paper-lantern" Rare,
    Lighthouse "lighthouse" Epic,
    Jellyfish "jellyfish" Epic,
    MoonRabbit "moon-rabbit" Epic,
    StarWhale "star-whale" Legendary,
    LuckyCat "lucky-cat" Legendary,
}

impl Card {
    /// Its place in the album, counted from 0.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The room that gives it, counted from 0. The others come in packs.
    pub fn room(self) -> Option<usize> {
        Some(self.index()).filter(|&index| index < ROOM_COUNT)
    }

    /// The look that it unlocks.
    pub fn look(self) -> Option<Look> {
        match self {
            Card::Candle => Some(Look::Candle),
            Card::FireflyJar => Some(Look::Fireflies),
            Card::PaperLantern => Some(Look::Lantern),
            Card::Jellyfish => Some(Look::Bubbles),
            Card::MoonRabbit => Some(Look::Moon),
            Card::StarWhale => Some(Look::Stars),
            _ => None,
        }
    }
}
