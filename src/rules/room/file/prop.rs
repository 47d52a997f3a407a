//! One entry of a room file's `props`.

use super::Point;
use super::values::{List, Number, Paint, Pair, Whole, Word};
use crate::rules::{Gap, Kind, Lamp, Motion, Pose, Prop, Side, Stop, Waver};
use macroquad::prelude::{Color, Vec2, WHITE, vec2};
use serde::Deserialize;

const WARM: Color = Color::from_hex(0xffd278);

type Degrees = Number<-720, 720>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropEntry {
    kind: Word<Kind>,
    at: Option<Point>,
    on: Option<Point>,
    size: Option<Pair<4, 1000>>,
    angle: Option<Degrees>,
    #[serde(default)]
    flip: bool,
    #[serde(alias = "colour")]
    color: Option<Paint>,
    number: Option<Whole<9>>,
    #[serde(default)]
    slide: List<Point, 7>,
    #[serde(default)]
    turn: List<Degrees, 7>,
    light: Option<LightEntry>,
    swing: Option<Number<-90, 90>>,
    spin: Option<Degrees>,
    travel: Option<Point>,
    #[serde(default)]
    gaps: List<GapEntry, 8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LightEntry {
    radius: Option<Number<10, 3000>>,
    strength: Option<Number<0, 4>>,
    #[serde(default, alias = "colours")]
    colors: List<Paint, 8>,
    #[serde(default)]
    waver: Word<Waver>,
    shadows: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GapEntry {
    side: Word<Side>,
    from: Number<0, 1000>,
    to: Number<0, 1000>,
}

impl PropEntry {
    pub fn prop(&self) -> Result<Prop, String> {
        let kind = self.kind.0;
        let size = self.size.map_or(kind.usual_size(), |size| size.0);
        // Every point of the entry is measured to the same place on the prop as its first.
        let (first, lift) = match (self.at, self.on) {
            (Some(centre), None) => (centre.0, Vec2::ZERO),
            (None, Some(foot)) => (foot.0, vec2(0.0, size.y / 2.0)),
            _ => return Err("a prop needs either `at` (its centre) or `on` (where it stands)".into()),
        };
        if kind == Kind::Cabinet && (size.min_element() < 40.0 || self.angle.is_some() || !self.turn.0.is_empty()) {
            return Err("a cabinet is upright and at least 40 by 40".into());
        }
        let lamp = self.light.as_ref().map(|light| Lamp {
            radius: light.radius.map_or(if kind == Kind::Projector { 2000.0 } else { 170.0 }, |radius| radius.0),
            strength: light.strength.map_or(1.0, |strength| strength.0),
            waver: light.waver.0,
            shadows: light.shadows.unwrap_or(true),
        });
        Ok(Prop {
            kind,
            size,
            flip: self.flip,
            color: self.color.and_then(|paint| paint.0),
            number: self.number.map(|number| number.0),
            stops: self.stops(first, lift)?,
            lamp,
            motion: self.motion(first)?,
            gaps: self.gaps.0.iter().map(|gap| gap.gap(kind, size)).collect::<Result<_, _>>()?,
        })
    }

    pub fn has_motion(&self) -> bool {
        self.swing.is_some() || self.spin.is_some() || self.travel.is_some()
    }

    fn stops(&self, first: Vec2, lift: Vec2) -> Result<Vec<Stop>, String> {
        let colors = self.light.as_ref().map_or(&[][..], |light| &light.colors.0);
        let usual = if self.kind.0 == Kind::Projector { WHITE } else { WARM };
        let start = Stop {
            pose: Pose { position: first - lift, angle: self.angle.map_or(0.0, |angle| angle.0.to_radians()) },
            shine: colors.first().map_or(self.light.as_ref().map(|_| usual), |paint| paint.0),
        };
        let posed = |position, angle| Stop { pose: Pose { position, angle }, ..start };
        let mut stops = vec![start];
        match (&self.slide.0[..], &self.turn.0[..], colors) {
            (slide, [], [] | [_]) => stops.extend(slide.iter().map(|to| posed(to.0 - lift, start.pose.angle))),
            ([], turn, [] | [_]) => stops.extend(turn.iter().map(|to| posed(start.pose.position, to.0.to_radians()))),
            ([], [], [_, rest @ ..]) => stops.extend(rest.iter().map(|paint| Stop { shine: paint.0, ..start })),
            _ => return Err("a switch has only one of `slide`, `turn` and several `colors`".into()),
        }
        Ok(stops)
    }

    fn motion(&self, first: Vec2) -> Result<Option<Motion>, String> {
        match (self.swing, self.spin, self.travel) {
            (None, None, None) => Ok(None),
            (Some(swing), None, None) => Ok(Some(Motion::Swing(swing.0.to_radians()))),
            (None, Some(spin), None) => Ok(Some(Motion::Spin(spin.0.to_radians()))),
            (None, None, Some(end)) => Ok(Some(Motion::Travel(end.0 - first))),
            _ => Err("a prop has only one of `swing`, `spin` and `travel`".into()),
        }
    }
}

impl GapEntry {
    fn gap(&self, kind: Kind, size: Vec2) -> Result<Gap, String> {
        let gap = Gap { side: self.side.0, from: self.from.0, to: self.to.0 };
        let length = if matches!(gap.side, Side::Top | Side::Bottom) { size.x } else { size.y };
        if kind != Kind::Cabinet {
            Err("only a cabinet has `gaps`".into())
        } else if gap.from >= gap.to || gap.to > length {
            Err(format!("a gap from {} to {} does not fit a wall that runs from 0 to {length}", gap.from, gap.to))
        } else {
            Ok(gap)
        }
    }
}
