//! Each prop's outline, stated once for its drawing, its shadow and the rules.

use super::{Kind, Prop, Side};
use macroquad::prelude::{Rect, Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// The thickness of a cabinet's walls and of a table's top.
pub const BOARD: f32 = 9.0;
/// About how high one stair is.
const STAIR_RISE: f32 = 30.0;

/// One solid part of a prop, in units from the prop's centre, before it is turned. `flip` is already applied.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Board { rect: Rect, radius: f32 },
    Disc { centre: Vec2, radius: f32 },
    Polygon(Vec<Vec2>),
}

impl Prop {
    /// The parts that stop, tint or reflect light. Decor and lamps have none.
    pub fn outline(&self) -> Vec<Piece> {
        let size = self.size;
        let corner = -size / 2.0;
        let board = |radius: f32| {
            let rect = Rect::new(corner.x, corner.y, size.x, size.y);
            vec![Piece::Board { rect, radius: radius.min(size.min_element() / 2.0) }]
        };
        let disc = |y: f32| vec![Piece::Disc { centre: vec2(0.0, y), radius: size.min_element() / 2.0 }];
        match self.kind {
            Kind::Door | Kind::Window | Kind::Picture | Kind::Rug | Kind::Bunting | Kind::Cobweb => Vec::new(),
            Kind::Utensils | Kind::Clock | Kind::Towel | Kind::Flowers | Kind::Cushion => Vec::new(),
            Kind::Pendant | Kind::Lantern | Kind::Projector => Vec::new(),
            Kind::Shelf | Kind::Timber | Kind::Crate | Kind::Counter | Kind::Bookcase | Kind::Chimney => board(0.0),
            Kind::Pane | Kind::FishTank => board(0.0),
            // Only the silver, so that a beam aimed at a mirror's centre leaves from its centre.
            Kind::Mirror => vec![Piece::Board { rect: Rect::new(corner.x, -0.5, size.x, 1.0), radius: 0.0 }],
            Kind::Dresser | Kind::Wardrobe | Kind::Stove => board(5.0),
            Kind::Block | Kind::Jar => board(9.0),
            Kind::Fridge => board(14.0),
            Kind::Ball => disc(0.0),
            Kind::Globe => disc((size.min_element() - size.y) / 2.0),
            Kind::Pendulum => disc((size.y - size.min_element()) / 2.0),
            Kind::Table => vec![Piece::Board { rect: Rect::new(corner.x, corner.y, size.x, BOARD), radius: 0.0 }],
            Kind::Cabinet => self.cabinet_walls(),
            Kind::Books => self.polygon(skyline(&self.book_heights())),
            Kind::Stairs => self.polygon(stairs(self.stair_count())),
            Kind::Fence => self.pickets(),
            Kind::Armchair => self.polygon(points(ARMCHAIR)),
            Kind::Train => self.polygon(points(TRAIN)),
            Kind::Prism => self.polygon(points(&[(0.5, 0.0), (0.933, 0.75), (0.067, 0.75)])),
            Kind::Coat => self.polygon(symmetric(&[(0.12, 0.04), (0.38, 0.16), (0.5, 0.62), (0.44, 1.0)])),
            Kind::Sack => self.polygon(symmetric(SACK)),
            Kind::Dummy => self.polygon(symmetric(DUMMY)),
            Kind::Teddy => self.polygon(symmetric(TEDDY)),
            Kind::Plant => self.polygon(symmetric(PLANT)),
            Kind::Fan => self.polygon(symmetric(FAN)),
            Kind::Bathtub => self.polygon(symmetric(BATHTUB)),
            Kind::Trunk => self.polygon(dome(0.36, &[(1.0, 1.0), (0.0, 1.0)])),
            Kind::Bush => self.polygon(dome(0.75, &[(0.92, 1.0), (0.08, 1.0)])),
            Kind::Umbrella => self.polygon(dome(0.36, &[])),
            Kind::Tree => self.polygon(tree()),
        }
    }

    /// The height of each book in a row, left to right before `flip`, as a share of the prop's. They are equally wide.
    pub fn book_heights(&self) -> Vec<f32> {
        let count = (self.size.x / 21.0).round().clamp(1.0, 16.0) as usize;
        (0..count).map(|book| if book % 2 == 0 { 1.0 } else { 0.84 }).collect()
    }

    /// How many steps a flight of stairs has.
    pub fn stair_count(&self) -> usize {
        (self.size.y / STAIR_RISE).round().clamp(2.0, 16.0) as usize
    }

    /// Scales points of the unit square to the prop's box.
    fn polygon(&self, mut corners: Vec<Vec2>) -> Vec<Piece> {
        let scale = if self.flip { self.size * vec2(-1.0, 1.0) } else { self.size };
        corners.iter_mut().for_each(|corner| *corner = (*corner - 0.5) * scale);
        if self.flip {
            corners.reverse();
        }
        vec![Piece::Polygon(corners)]
    }

    fn pickets(&self) -> Vec<Piece> {
        let count = (self.size.x / 20.0).round().clamp(1.0, 32.0);
        let pitch = self.size.x / count;
        let corner = -self.size / 2.0;
        let picket = |index: usize| Piece::Board {
            rect: Rect::new(corner.x + pitch * (index as f32 + 0.15), corner.y, pitch * 0.7, self.size.y),
            radius: 0.0,
        };
        (0..count as usize).map(picket).collect()
    }

    fn cabinet_walls(&self) -> Vec<Piece> {
        let Vec2 { x: width, y: height } = self.size;
        let mut walls = Vec::new();
        for &side in Side::ALL {
            let length = side.length(self.size);
            let gaps = || self.gaps.iter().filter(|gap| gap.side == side);
            // A stretch of wall begins at the wall's own end or where a gap ends, and runs to the next gap.
            for start in gaps().map(|gap| gap.to).chain([0.0]) {
                let run = gaps().filter(|gap| gap.to > start).fold(length, |end, gap| end.min(gap.from)) - start;
                let rect = match side {
                    Side::Top => Rect::new(start, 0.0, run, BOARD),
                    Side::Bottom => Rect::new(start, height - BOARD, run, BOARD),
                    Side::Left => Rect::new(0.0, start, BOARD, run),
                    Side::Right => Rect::new(width - BOARD, start, BOARD, run),
                };
                if run > 0.0 {
                    walls.push(Piece::Board { rect: rect.offset(-self.size / 2.0), radius: 0.0 });
                }
            }
        }
        walls
    }
}

type Points = &'static [(f32, f32)];

// Corners in the unit square, clockwise.
#[rustfmt::skip]
const ARMCHAIR: Points = &[
    (0.0, 0.08), (0.08, 0.0), (0.22, 0.0), (0.3, 0.08), (0.34, 0.46), (0.9, 0.46), (1.0, 0.55), (0.96, 1.0), (0.08, 1.0),
];
#[rustfmt::skip]
const TRAIN: Points = &[
    (0.0, 0.0), (0.4, 0.0), (0.4, 0.34), (0.7, 0.34), (0.66, 0.06), (0.88, 0.06), (0.84, 0.34), (0.96, 0.38), (1.0, 1.0),
    (0.0, 1.0),
];

// Right halves, top to bottom, with x measured from the middle.
const SACK: Points = &[(0.22, 0.0), (0.13, 0.18), (0.38, 0.36), (0.5, 0.68), (0.47, 0.92), (0.36, 1.0)];
const DUMMY: Points = &[(0.12, 0.0), (0.14, 0.07), (0.48, 0.12), (0.42, 0.26), (0.28, 0.38), (0.5, 0.56), (0.46, 0.62)];
const TEDDY: Points =
    &[(0.16, 0.06), (0.3, 0.0), (0.42, 0.1), (0.34, 0.24), (0.28, 0.44), (0.46, 0.6), (0.5, 0.9), (0.4, 1.0)];
const PLANT: Points = &[(0.16, 0.0), (0.4, 0.12), (0.5, 0.32), (0.42, 0.52), (0.3, 0.62), (0.33, 0.7), (0.24, 1.0)];
const FAN: Points = &[(0.12, 0.0), (0.24, 0.08), (0.22, 0.24), (0.07, 0.5), (0.22, 0.76), (0.24, 0.92), (0.12, 1.0)];
const BATHTUB: Points = &[(0.5, 0.0), (0.5, 0.14), (0.47, 0.16), (0.44, 0.6), (0.39, 0.8), (0.3, 0.88)];

fn points(corners: &[(f32, f32)]) -> Vec<Vec2> {
    corners.iter().map(|&(x, y)| vec2(x, y)).collect()
}

fn symmetric(half: &[(f32, f32)]) -> Vec<Vec2> {
    let right = half.iter().map(|&(x, y)| vec2(0.5 + x, y));
    right.chain(half.iter().rev().map(|&(x, y)| vec2(0.5 - x, y))).collect()
}

/// Points of an ellipse as wide as the unit square that touches its top, clockwise between two angles.
fn arc(half_height: f32, from: f32, to: f32, edges: usize) -> impl Iterator<Item = Vec2> {
    (0..=edges).map(move |corner| {
        let (sin, cos) = libm::sincosf(from + (to - from) * corner as f32 / edges as f32);
        vec2(0.5 + 0.5 * cos, half_height * (1.0 + sin))
    })
}

fn dome(height: f32, base: &[(f32, f32)]) -> Vec<Vec2> {
    arc(height, PI, TAU, 12).chain(points(base)).collect()
}

fn tree() -> Vec<Vec2> {
    let trunk = 0.2;
    let crown = arc(0.35, PI / 2.0 + trunk, PI / 2.0 + TAU - trunk, 28);
    crown.chain(points(&[(0.61, 1.0), (0.39, 1.0)])).collect()
}

fn skyline(heights: &[f32]) -> Vec<Vec2> {
    let width = 1.0 / heights.len() as f32;
    let top = |(book, height): (usize, &f32)| [book, book + 1].map(|edge| vec2(edge as f32 * width, 1.0 - height));
    heights.iter().enumerate().flat_map(top).chain(points(&[(1.0, 1.0), (0.0, 1.0)])).collect()
}

fn stairs(count: usize) -> Vec<Vec2> {
    let step = 1.0 / count as f32;
    let tread = |stair: usize| [stair, stair + 1].map(|edge| vec2(edge as f32 * step, 1.0 - (stair + 1) as f32 * step));
    (0..count).flat_map(tread).chain(points(&[(1.0, step * 1.4), (step * 1.4, 1.0), (0.0, 1.0)])).collect()
}
