//! One entry of a room file's `props`.

use super::value::{Read, Table, Value};
use crate::rules::{Gap, Kind, Lamp, Motion, Pose, Prop, Side, Stop, Waver};
use macroquad::prelude::{Color, Vec2, WHITE, vec2};

const WARM: Color = Color::from_hex(0xffd278);
const MAX_STOPS: usize = 8;
const MAX_GAPS: usize = 8;
const KEYS: &[&str] = &[
    "kind", "at", "on", "size", "angle", "flip", "color", "number", "gaps", "light", "slide", "turn", "swing", "spin",
    "travel",
];

pub fn read(entry: Value) -> Read<Prop> {
    let entry = entry.table(KEYS)?;
    let kind = entry.need("kind")?.word(Kind::ALL, Kind::id)?;
    let size = entry.get("size").map_or(Ok(kind.usual_size()), |size| size.pair(4, 1000))?;
    // Every point of the entry is measured to the same place on the prop as its first.
    let (first, lift) = match (entry.get("at"), entry.get("on")) {
        (Some(centre), None) => (centre.point()?, Vec2::ZERO),
        (None, Some(foot)) => (foot.point()?, vec2(0.0, size.y / 2.0)),
        _ => return Err(entry.mistake("a prop needs either `at` (its centre) or `on` (where it stands)")),
    };
    if kind == Kind::Cabinet && (size.min_element() < 40.0 || entry.get("angle").or(entry.get("turn")).is_some()) {
        return Err(entry.mistake("a cabinet is upright and at least 40 by 40"));
    }
    let mut prop = Prop::new(kind, first - lift, size);
    prop.flip = entry.flag_or("flip", false)?;
    prop.color = entry.get("color").map_or(Ok(None), Value::paint)?;
    prop.number = entry.get("number").map(|number| number.whole(9)).transpose()?;
    prop.motion = motion(&entry, first)?;
    prop.stops[0].pose.angle = entry.get("angle").map_or(Ok(0.0), Value::angle)?;
    let colors = entry.get("light").map_or(Ok(Vec::new()), |light| add_lamp(&mut prop, light))?;
    add_stops(&mut prop, &entry, lift, &colors)?;
    for gap in entry.list("gaps", MAX_GAPS)? {
        add_gap(&mut prop, gap)?;
    }
    Ok(prop)
}

/// Returns the colours after the first.
fn add_lamp<'a>(prop: &mut Prop, light: Value<'a>) -> Read<Vec<Value<'a>>> {
    let light = light.table(&["radius", "strength", "colors", "waver", "shadows"])?;
    let (radius, color) = if prop.kind == Kind::Projector { (2000.0, WHITE) } else { (170.0, WARM) };
    prop.lamp = Some(Lamp {
        radius: light.number_or("radius", radius, 10, 3000)?,
        strength: light.number_or("strength", 1.0, 0, 4)?,
        waver: light.get("waver").map_or(Ok(Waver::Steady), |waver| waver.word(Waver::ALL, Waver::id))?,
        shadows: light.flag_or("shadows", true)?,
    });
    let mut colors = light.list("colors", MAX_STOPS)?;
    prop.stops[0].shine = if colors.is_empty() { Some(color) } else { colors.remove(0).paint()? };
    Ok(colors)
}

fn add_stops(prop: &mut Prop, entry: &Table, lift: Vec2, colors: &[Value]) -> Read<()> {
    let (slides, turns) = (entry.list("slide", MAX_STOPS - 1)?, entry.list("turn", MAX_STOPS - 1)?);
    if [&slides, &turns, colors].iter().filter(|stops| !stops.is_empty()).count() > 1 {
        return Err(entry.mistake("a switch has only one of `slide`, `turn` and several `colors`"));
    }
    let start = prop.stops[0];
    for to in slides {
        prop.stops.push(Stop { pose: Pose { position: to.point()? - lift, ..start.pose }, ..start });
    }
    for to in turns {
        prop.stops.push(Stop { pose: Pose { angle: to.angle()?, ..start.pose }, ..start });
    }
    for color in colors {
        prop.stops.push(Stop { shine: color.paint()?, ..start });
    }
    Ok(())
}

fn motion(entry: &Table, first: Vec2) -> Read<Option<Motion>> {
    match ["swing", "spin", "travel"].map(|key| entry.get(key)) {
        [None, None, None] => Ok(None),
        [Some(swing), None, None] => Ok(Some(Motion::Swing(swing.angle()?))),
        [None, Some(spin), None] => Ok(Some(Motion::Spin(spin.angle()?))),
        [None, None, Some(end)] => Ok(Some(Motion::Travel(end.point()? - first))),
        _ => Err(entry.mistake("a prop has only one of `swing`, `spin` and `travel`")),
    }
}

fn add_gap(prop: &mut Prop, gap: Value) -> Read<()> {
    if prop.kind != Kind::Cabinet {
        return Err(gap.mistake("only a cabinet has these"));
    }
    let gap = gap.table(&["side", "from", "to"])?;
    let side = gap.need("side")?.word(Side::ALL, Side::id)?;
    let length = side.length(prop.size) as i32;
    let (from, to) = (gap.need("from")?.number(0, length)?, gap.need("to")?.number(0, length)?);
    if from >= to {
        return Err(gap.mistake("a gap's `to` must be more than its `from`"));
    }
    prop.gaps.push(Gap { side, from, to });
    Ok(())
}
