//! The polygons that hold an outline's shadow, penumbra included. Points here are offsets from the light.

use macroquad::prelude::{Vec2, Vec3, vec2};

use crate::light::passes::convex::Convex;
use crate::light::world::{Edge, Facing};

/// The far side of a hull is made of chords of at most 20 degrees, on a circle wide enough for them to clear the reach.
const CHORD_COSINE: f32 = 0.94;
const RIM: f32 = 1.016;
/// Radians by which a hull is wider than its penumbra, so that rounding opens no crack between neighbours.
const SPARE: f32 = 0.003;

pub struct Bulb {
    pub position: Vec2,
    pub radius: f32,
    pub reach: f32,
    /// How far inside a solid its shadow starts to come in, which smooths the outline.
    pub feather: f32,
}

pub struct Hull {
    /// The ends of the run of edges that casts it, the one at the lower angle first.
    pub ends: [Vec2; 2],
    /// A line's coefficients: 0 where the shadow starts to come in, and 1 or more behind the edge.
    pub ramp: Vec3,
}

impl Bulb {
    /// Fills `polygon` with each hull in turn.
    pub fn each_hull(&self, edges: &[Edge], polygon: &mut Convex, visit: &mut impl FnMut(&mut Convex, &Hull)) {
        for outline in edges.chunk_by(|before, after| before.to == after.from) {
            // Starting where a run does keeps the run that passes the end of the list in one piece.
            let tail = outline.iter().rev().take_while(|edge| self.facing(edge) == Facing::Away).count();
            let (head, tail) = outline.split_at(outline.len() - tail);
            let mut rest = tail.iter().chain(head);
            while let Some(first) = rest.next() {
                let [from, to] = self.ends(first);
                match self.facing(first) {
                    Facing::Toward => {}
                    Facing::EdgeOn if !self.wedge(from, to, polygon) => {}
                    Facing::EdgeOn => visit(polygon, &Hull { ends: [from, to], ramp: Vec3::Z }),
                    Facing::Away => {
                        let (more, end) = self.run(first, rest.clone());
                        for (index, edge) in [first].into_iter().chain(rest.by_ref().take(more)).enumerate() {
                            let spreads = [-f32::from(index == 0), f32::from(index == more)];
                            if let Some(ramp) = self.behind(self.ends(edge), spreads, polygon) {
                                visit(polygon, &Hull { ends: [from, end], ramp });
                            }
                        }
                    }
                }
            }
        }
    }

    fn facing(&self, edge: &Edge) -> Facing {
        edge.facing(self.position, self.radius)
    }

    fn ends(&self, edge: &Edge) -> [Vec2; 2] {
        [edge.from - self.position, edge.to - self.position]
    }

    /// How many of `following` join `first` in a run, and where it ends. A run's edges all face away from the whole
    /// bulb: their hulls tile its shadow without overlap, and only its two ends make a penumbra.
    fn run<'a>(&self, first: &Edge, following: impl Iterator<Item = &'a Edge>) -> (usize, Vec2) {
        let [start, mut end] = self.ends(first);
        let (mut more, mut heading, mut is_convex) = (0, end - start, true);
        for edge in following.take_while(|edge| self.facing(edge) == Facing::Away) {
            let [from, to] = self.ends(edge);
            is_convex &= heading.perp_dot(to - from) >= 0.0;
            // Past a half turn, or a quarter if it curls around the light, its ends no longer tell what it hides.
            if from != end || start.perp_dot(to) <= 0.0 || (!is_convex && start.dot(to) <= 0.0) {
                break;
            }
            (more, heading, end) = (more + 1, to - from, to);
        }
        (more, end)
    }

    /// The region behind an edge that faces away. None if the edge is out of reach.
    fn behind(&self, [from, to]: [Vec2; 2], spreads: [f32; 2], polygon: &mut Convex) -> Option<Vec3> {
        let [from, to] = self.within_rim(from, to)?;
        let [low, high] = [(from, spreads[0]), (to, spreads[1])].map(|(corner, spread)| {
            let direction = self.tangent(corner, spread);
            (corner - direction * self.feather.min(corner.length() / 2.0), self.to_rim(corner, direction))
        });
        polygon.set([high.0, low.0, low.1]);
        self.add_arc(low.1, high.1, polygon);

        let outward = (low.0 - high.0).perp();
        let depth = outward.dot(from - low.0).min(outward.dot(to - low.0));
        Some(if depth > 0.0 { outward.extend(-outward.dot(low.0)) / depth } else { Vec3::Z })
    }

    /// An edge seen end on hides part of the bulb from a thin wedge along its outer side.
    fn wedge(&self, from: Vec2, to: Vec2, polygon: &mut Convex) -> bool {
        let from_is_near = from.length_squared() < to.length_squared();
        let (near, far, spread) = if from_is_near { (from, to, -1.0) } else { (to, from, 1.0) };
        let is_in_reach = near.length_squared() < self.reach * self.reach;
        if is_in_reach {
            let sides = [self.tangent(near, spread), (far - near).normalize()].map(|side| self.to_rim(near, side));
            let [low, high] = if from_is_near { sides } else { [sides[1], sides[0]] };
            polygon.set([near, low]);
            self.add_arc(low, high, polygon);
        }
        is_in_reach
    }

    /// The direction past `corner` of the ray from the middle of the bulb (0), or from its edge (-1 or 1).
    fn tangent(&self, corner: Vec2, spread: f32) -> Vec2 {
        let nearness = corner.length_recip();
        let sine = spread * (self.radius * nearness + SPARE).min(0.999);
        (corner * nearness).rotate(vec2((1.0 - sine * sine).sqrt(), sine))
    }

    fn to_rim(&self, point: Vec2, direction: Vec2) -> Vec2 {
        let (rim, along) = (self.reach * RIM, point.dot(direction));
        point + direction * ((along * along + rim * rim - point.length_squared()).max(0.0).sqrt() - along).max(0.0)
    }

    fn within_rim(&self, from: Vec2, to: Vec2) -> Option<[Vec2; 2]> {
        let squared = (self.reach * RIM).powi(2);
        let outside = [from, to].map(|end| end.length_squared() > squared);
        if outside == [false; 2] {
            return Some([from, to]);
        }
        let direction = (to - from).normalize();
        let middle = direction.perp() * direction.perp_dot(from);
        let half = direction * (squared - middle.length_squared()).sqrt();
        let ends = [if outside[0] { middle - half } else { from }, if outside[1] { middle + half } else { to }];
        let is_met = from.dot(direction) < half.length() && to.dot(direction) > -half.length();
        is_met.then_some(ends)
    }

    /// Follows the rim from `low`, which the polygon already ends in, to `high`.
    fn add_arc(&self, low: Vec2, high: Vec2, polygon: &mut Convex) {
        let rim = self.reach * RIM;
        if low.dot(high) < CHORD_COSINE * low.length() * high.length() && polygon.corners.len() < 32 {
            let middle = (low - high).perp().normalize_or_zero() * rim;
            self.add_arc(low, middle, polygon);
            self.add_arc(middle, high, polygon);
        } else {
            polygon.corners.push(high);
        }
    }
}
