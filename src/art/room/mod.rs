//! A room in play: drawn bright, lit by the library, then given everything that glows.

mod coins;
mod glow;
mod lift;
mod marks;
mod setting;
mod still;
mod weather;

pub use coins::POP_SECONDS;
pub use still::paint_still;

use super::cat::{Cat, Coat};
use super::paint::{Painter, ease, rgb};
use super::props::{self, Item};
use crate::light::{Light, Lighting, Scene};
use crate::rules::{self, Kind, Look, Play, Room};
use macroquad::prelude::*;
use still::Still;

/// A stage of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// As drawn, before any light.
    Scene,
    /// Only rendered into the lighting's map.
    Light,
    Result,
}

/// How to show a round.
pub struct Frame<'a> {
    /// Everything that it sees is painted.
    pub camera: &'a Camera2D,
    pub layer: Layer,
    /// Seconds, for what moves without mattering to the rules.
    pub time: f32,
    pub look: Look,
    /// Where to hold the light, or to tap.
    pub hint: Option<Vec2>,
    pub reduced_motion: bool,
    /// Nothing can be seen yet, so only the still picture is painted. That spreads an opening over two frames.
    pub is_veiled: bool,
}

impl Frame<'_> {
    /// The clock of twinkles and drifting things, which reduced motion stops.
    fn idle_time(&self) -> f32 {
        if self.reduced_motion { 0. } else { self.time }
    }
}

/// A camera over the whole `screen` that puts a room of `size` in `area`.
pub fn camera(size: Vec2, area: Rect, screen: Vec2) -> Camera2D {
    let scale = (area.w / size.x).max(1e-3);
    let target = size / 2. + (screen / 2. - area.center()) / scale;
    Camera2D { target, zoom: 2. * scale / screen.max(Vec2::ONE), ..Default::default() }
}

/// Keeps the picture of everything that stands still, until the room or the view changes.
#[derive(Default)]
pub struct RoomView {
    still: Option<Still>,
    scene: Scene,
}

impl RoomView {
    /// Leaves the frame's camera set.
    pub fn draw(&mut self, lighting: &mut Lighting, play: &Play, frame: &Frame) {
        set_camera(frame.camera);
        let p = &mut Painter::new();
        let still = Still::refresh(&mut self.still, play.room(), p);
        if frame.is_veiled {
            return;
        }
        if frame.layer != Layer::Scene {
            gather_lights(&mut self.scene, play, still);
            // The library lights what it can of a faulty scene, and there is nothing more to do about one here.
            let rendered = lighting.render(&self.scene, frame.camera);
            debug_assert_eq!(rendered, Ok(()));
        }
        match frame.layer {
            Layer::Light => {}
            Layer::Scene => {
                p.image(still.texture(), still.area);
                openings(p, play, still, frame);
                live(p, play, still, frame);
                still.coins.draw_plain(p, play);
            }
            Layer::Result => {
                lighting.draw_backdrop(frame.camera, still.texture(), still.area);
                openings(p, play, still, frame);
                lighting.draw_lit(frame.camera, || {
                    glow::air(p, play);
                    live(p, play, still, frame);
                });
                glow::draw(p, play, still, lighting.probe(), frame);
            }
        }
    }
}

/// The scenery's lights, the round's own, and at its end one on the cat that woke or in the open door.
fn gather_lights(scene: &mut Scene, play: &Play, still: &Still) {
    let source = play.scene();
    (scene.ambient, scene.sky) = (source.ambient, source.sky);
    scene.occluders.clone_from(&source.occluders);
    scene.casters.clone_from(&source.casters);
    scene.beams.clone_from(&source.beams);
    still.lift.lay(play, &mut scene.glows);
    scene.lights.clone_from(&still.dressing.lights);
    scene.lights.extend_from_slice(&source.lights);
    let doors = play.room().props.iter().filter(|prop| prop.kind == Kind::Door && play.door() > 0.);
    let woken = play.room().cats.iter().zip(play.cats()).filter(|(_, state)| state.woke.is_some());
    scene.lights.extend(woken.map(|(cat, _)| Light { shadows: false, ..Light::new(cat.foot - vec2(0., 40.), 110.) }));
    scene.lights.extend(doors.map(|door| Light {
        color: rgb(0xffd98a),
        strength: 1.2 * play.door(),
        source_radius: 16.,
        ..Light::new(door.pose().position, 380.)
    }));
}

/// A prop as it is now.
fn item<'a>(play: &'a Play, index: usize, frame: &Frame) -> Item<'a> {
    let (room, stop) = (play.room(), play.prop(index));
    let open = ease(0., 1., play.door());
    Item {
        prop: &room.props[index],
        theme: room.theme,
        pose: stop.pose,
        shine: stop.shine,
        time: frame.idle_time(),
        open,
    }
}

/// The room's props, then the scenery's lamps and windows.
fn items<'a>(play: &'a Play, still: &'a Still, frame: &'a Frame) -> impl Iterator<Item = Item<'a>> {
    let scenery = |prop| Item { time: frame.idle_time(), ..Item::at_rest(prop, play.room().theme) };
    (0..play.room().props.len()).map(|index| item(play, index, frame)).chain(still.dressing.props.iter().map(scenery))
}

/// What is seen through windows and the open door, which needs no light.
fn openings(p: &mut Painter, play: &Play, still: &Still, frame: &Frame) {
    weather::daybreak(p, play);
    for item in items(play, still, frame) {
        match item.prop.kind {
            Kind::Window => props::window_view(p, &item, play.dawn()),
            Kind::Door if item.open > 0. => props::doorway(p, &item),
            _ => {}
        }
    }
}

/// Everything that is lit and not in the still picture.
fn live(p: &mut Painter, play: &Play, still: &Still, frame: &Frame) {
    for (index, &is_live) in still.live.iter().enumerate() {
        let item = item(play, index, frame);
        if is_live {
            item.draw_shade(p, play.room().floor);
        }
        if is_live || (item.prop.kind == Kind::Door && item.open > 0.) {
            item.draw(p);
        }
    }
    each_cat(p, play, frame, |p, cat| cat.draw(p));
}

/// Calls `draw` for each cat, with the painter at its feet.
fn each_cat(p: &mut Painter, play: &Play, frame: &Frame, draw: fn(&mut Painter, &Cat)) {
    for (index, (spot, state)) in play.room().cats.iter().zip(play.cats()).enumerate() {
        let gaze = (play.light() - spot.rect().center()).normalize_or_zero() * facing(spot);
        let (time, calm) = (frame.time + index as f32 * 1.3, frame.reduced_motion);
        let cat = Cat { coat: coat(index), time, alarm: state.alarm, awake: state.woke, gaze, calm };
        p.with(footing(spot), |p| draw(p, &cat));
    }
}

fn coat(index: usize) -> Coat {
    [Coat::WHITE, Coat::GINGER][index % 2]
}

fn facing(cat: &rules::Cat) -> Vec2 {
    vec2(if cat.flip { -1. } else { 1. }, 1.)
}

fn footing(cat: &rules::Cat) -> Affine2 {
    Affine2::from_scale_angle_translation(facing(cat), 0., cat.foot)
}

fn play_area(room: &Room) -> Rect {
    Rect::new(0., 0., room.size.x, room.size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_puts_the_room_in_its_area() {
        let (size, screen) = (vec2(560., 420.), vec2(390., 844.));
        let matrix = camera(size, Rect::new(55., 100., 280., 210.), screen).matrix();
        for (corner, expected) in [(Vec2::ZERO, vec2(55., 100.)), (size, vec2(335., 310.))] {
            let clip = matrix.transform_point3(corner.extend(0.));
            assert!((vec2(1. + clip.x, 1. - clip.y) / 2. * screen).abs_diff_eq(expected, 0.01));
        }
    }
}
