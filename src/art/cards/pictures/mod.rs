//! The picture on each card. Each is painted in [`AREA`], and may spill over it.

mod cats;
mod festival;
mod garden;
mod kit;
mod kitchen;
mod sea;
mod toys;

pub(super) use festival::lantern;
pub(super) use garden::firefly;
pub(super) use kit::{Eyes, bubbles, burst, cat_head, cloud, paw, twinkles};
pub(super) use kitchen::flame;

use crate::art::paint::Painter;
use crate::rules::Card;
use macroquad::prelude::Rect;

pub const AREA: Rect = Rect::new(-55., -65., 110., 130.);

pub fn draw(p: &mut Painter, card: Card) {
    let picture: fn(&mut Painter) = match card {
        Card::SleepyCat => cats::sleepy_cat,
        Card::RainBoots => toys::rain_boots,
        Card::JamJar => kitchen::jam_jar,
        Card::MoonMoth => garden::moon_moth,
        Card::TinRobot => toys::tin_robot,
        Card::Teapot => kitchen::teapot,
        Card::GlassTulip => garden::glass_tulip,
        Card::OwlClock => toys::owl_clock,
        Card::CaptainDuck => toys::captain_duck,
        Card::RainbowFish => sea::rainbow_fish,
        Card::Sunflower => garden::sunflower,
        Card::RooftopDuet => cats::rooftop_duet,
        Card::YarnPlanet => toys::yarn_planet,
        Card::WarmMilk => kitchen::warm_milk,
        Card::BoxCat => cats::box_cat,
        Card::Candle => kitchen::candle,
        Card::MushroomHouse => garden::mushroom_house,
        Card::FireflyJar => garden::firefly_jar,
        Card::PaperLantern => festival::paper_lantern,
        Card::Lighthouse => sea::lighthouse,
        Card::Jellyfish => sea::jellyfish,
        Card::MoonRabbit => festival::moon_rabbit,
        Card::StarWhale => sea::star_whale,
        Card::LuckyCat => cats::lucky_cat,
    };
    picture(p);
}
