//! Furnishes a room at random: a row of furniture with a cat among it, and a wall of shelves and decor.

use super::dice::Dice;
use crate::rules::{CAT_SIZE, COIN_RADIUS, Cat, CoinKind, Kind, Pointer, Prop, Room, Theme};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

const SIZE: Vec2 = vec2(520.0, 480.0);
const FLOOR: f32 = 386.0;
/// Furniture stands a little way out from the wall.
const GROUND: f32 = FLOOR + 14.0;
const SLIDE: f32 = 66.0;

/// How deep in a run each idea first turns up.
const PANES_FROM: u32 = 4;
const BLOCKS_FROM: u32 = 6;
const TWO_CATS_FROM: u32 = 9;

/// A place, what stands on its floor, what stands on its shelves, and what hangs on its wall.
type Style = (Theme, [Kind; 4], [Kind; 2], Kind);

const STYLES: [Style; 8] = {
    use Kind::*;
    [
        (Theme::Bedroom, [Dresser, Wardrobe, Armchair, Trunk], [Books, Teddy], Picture),
        (Theme::Hall, [Dresser, Table, Plant, Armchair], [Plant, Books], Coat),
        (Theme::Pantry, [Crate, Sack, Counter, Table], [Jar, Jar], Utensils),
        (Theme::Attic, [Trunk, Crate, Dummy, Armchair], [Globe, Books], Clock),
        (Theme::Playroom, [Trunk, Teddy, Dresser, Table], [Ball, Teddy], Picture),
        (Theme::Kitchen, [Counter, Stove, Fridge, Table], [Jar, Plant], Utensils),
        (Theme::ClockRoom, [Bookcase, Dresser, Armchair, Table], [Globe, Books], Clock),
        (Theme::Study, [Bookcase, Table, Armchair, Plant], [Books, Globe], Picture),
    ]
};

/// A room with no coins yet, and the places where one could rest.
pub struct Furnished {
    pub room: Room,
    pub perches: Vec<Vec2>,
    /// The kind of coin that its stained glass suits.
    pub glass: Option<CoinKind>,
}

/// Any number will do for `style`, and neighbouring numbers give different places.
pub fn furnish(dice: &mut Dice, style: u64, depth: u32) -> Furnished {
    let (theme, furniture, trinkets, hanging) = STYLES[(style % STYLES.len() as u64) as usize];
    let room = Room {
        name: String::new(),
        theme,
        size: SIZE,
        floor: FLOOR,
        ambient: 0.3,
        dawn: 75.0,
        period: 6.0,
        pointer: Pointer::Flashlight { radius: dice.between(250..330) + 3.0 * depth.min(20) as f32 },
        start: Vec2::ZERO,
        wander: vec2(14.0, 8.0),
        storm: None,
        props: Vec::new(),
        cats: Vec::new(),
        coins: Vec::new(),
    };
    let mut furnished = Furnished { room, perches: Vec::new(), glass: None };
    let door_is_left = dice.one_in(2);
    furnished.stand(Kind::Door, vec2(if door_is_left { 50.0 } else { SIZE.x - 50.0 }, FLOOR), Kind::Door.usual_size());
    furnished.stand(Kind::Rug, vec2(dice.between(200..320), SIZE.y - 12.0), vec2(dice.between(200..280), 48.0));
    furnished.fill_floor(dice, furniture, if door_is_left { 84.0 } else { 8.0 }, depth);
    furnished.fill_wall(dice, trinkets, hanging, depth);
    if depth >= TWO_CATS_FROM && dice.one_in(3) {
        furnished.add_cat(dice, vec2(if door_is_left { 56.0 } else { SIZE.x - 56.0 }, SIZE.y - 22.0));
    }
    furnished
        .perches
        .extend((0..5).map(|fifth| vec2(fifth as f32 * 100.0 + dice.between(36..84), dice.between(426..452))));
    let cat = furnished.room.cats[0].foot;
    furnished.room.start = vec2(if cat.x < SIZE.x / 2.0 { SIZE.x - 40.0 } else { 40.0 }, 30.0);
    furnished
}

impl Furnished {
    fn fill_floor(&mut self, dice: &mut Dice, mut furniture: [Kind; 4], mut left: f32, depth: u32) {
        let right = left + SIZE.x - 92.0;
        dice.shuffle(&mut furniture);
        let cat_after = dice.pick(&[0, 0, 1]);
        let block_at = (depth >= BLOCKS_FROM && dice.one_in(2)).then_some(1 - cat_after);
        for (slot, kind) in furniture.into_iter().enumerate() {
            let is_block = block_at == Some(slot);
            let size = if is_block { Vec2::splat(62.0) } else { scaled(kind, dice.between(80..100) / 100.0) };
            let width = size.x + if is_block { SLIDE } else { 0.0 };
            if left + width > right {
                continue;
            }
            let prop = self.stand(if is_block { Kind::Block } else { kind }, vec2(left + size.x / 2.0, GROUND), size);
            if is_block {
                let mut slid = prop.stops[0];
                slid.pose.position.x += SLIDE;
                prop.stops.insert(usize::from(dice.one_in(2)), slid);
                prop.number = Some(dice.pick(&[7, 3, 4]));
                prop.color = Some(Color::from_hex(dice.pick(&[0xff5d73, 0x3fc46d, 0xffb030])));
            } else {
                prop.flip = dice.one_in(2);
                if !matches!(kind, Kind::Plant | Kind::Teddy | Kind::Dummy | Kind::Sack | Kind::Armchair) {
                    self.add_perches(left, left + width, GROUND - size.y);
                }
                if kind == Kind::Table {
                    self.add_perches(left + 16.0, left + width - 16.0, GROUND);
                }
            }
            left += width + dice.between(4..18);
            if slot == cat_after {
                self.add_cat(dice, vec2(left + CAT_SIZE.x / 2.0, GROUND - 6.0));
                left += CAT_SIZE.x + dice.between(6..18);
            }
        }
    }

    fn fill_wall(&mut self, dice: &mut Dice, trinkets: [Kind; 2], hanging: Kind, depth: u32) {
        if let Some(area) = self.wall_space(dice, vec2(110.0, 96.0), 56..90) {
            self.stand(Kind::Window, vec2(area.center().x, area.bottom()), area.size());
        }
        for heights in [170..236, 50..190, 50..230] {
            let size = vec2(dice.between(110..170), 64.0);
            let Some(area) = self.wall_space(dice, size, heights) else { continue };
            let top = area.bottom() - 12.0;
            self.stand(Kind::Shelf, vec2(area.center().x, area.bottom()), vec2(area.w, 12.0));
            let is_glass = depth >= PANES_FROM && self.glass.is_none() && dice.one_in(3);
            let kind = if is_glass { Kind::Pane } else { dice.pick(&trinkets) };
            let size = if kind == Kind::Books { vec2(56.0, 44.0) } else { scaled(kind, 52.0 / kind.usual_size().y) };
            let size = if is_glass { vec2(16.0, 64.0) } else { size };
            let x = area.center().x + dice.pick(&[-1.0, 1.0]) * (area.w - size.x - 12.0) / 2.0;
            self.glass = self.glass.or(is_glass.then(|| dice.pick(&[CoinKind::Red, CoinKind::Green, CoinKind::Blue])));
            self.stand(kind, vec2(x, top), size).color = self.glass.filter(|_| is_glass).and_then(CoinKind::color);
            self.add_perches(area.left(), area.right(), top);
        }
        for kind in [hanging, Kind::Picture] {
            if let Some(area) = self.wall_space(dice, kind.usual_size(), 40..200) {
                self.stand(kind, vec2(area.center().x, area.bottom()), area.size());
            }
        }
    }

    /// A bare patch of wall whose top lies within `heights`, with room for coins on whatever stands below it.
    fn wall_space(&self, dice: &mut Dice, size: Vec2, heights: std::ops::Range<i32>) -> Option<Rect> {
        let is_bare = |area: &Rect| {
            let padded = Rect::new(area.x - 28.0, area.y - 18.0, area.w + 56.0, area.h + 66.0);
            !self.room.props.iter().any(|prop| prop.rect().overlaps(&padded))
        };
        let mut patch = || {
            Rect::new(dice.between(16..(SIZE.x - size.x) as i32 - 16), dice.between(heights.clone()), size.x, size.y)
        };
        (0..32).map(|_| patch()).find(is_bare)
    }

    fn stand(&mut self, kind: Kind, foot: Vec2, size: Vec2) -> &mut Prop {
        self.room.props.push_mut(Prop::new(kind, foot - vec2(0.0, size.y / 2.0), size))
    }

    fn add_cat(&mut self, dice: &mut Dice, foot: Vec2) {
        self.stand(Kind::Cushion, foot + vec2(0.0, 9.0), vec2(90.0, 20.0));
        self.room.cats.push(Cat { foot, flip: dice.one_in(2) });
    }

    /// Spreads places for coins along a surface.
    fn add_perches(&mut self, left: f32, right: f32, surface: f32) {
        let count = ((right - left) / (2.0 * COIN_RADIUS + 10.0)).floor().max(1.0);
        let perch =
            |index: i32| vec2(left + (right - left) * (index as f32 + 0.5) / count, surface - COIN_RADIUS - 1.0);
        self.perches.extend((0..count as i32).map(|index| perch(index).round()));
    }
}

fn scaled(kind: Kind, scale: f32) -> Vec2 {
    (kind.usual_size() * scale).round()
}
