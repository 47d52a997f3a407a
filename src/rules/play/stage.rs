//! A room at one instant, and the light in it. Play and the solver both ask this, so they cannot disagree.

use super::scenery::{self, BULB_RADIUS};
use super::sense::{self, CAT_NOTICES};
use crate::light::{Illumination, Light, Occluder, Probe, Scene, Shape, Sky};
use crate::rules::{Cat, Kind, Pointer, Pose, Room, Stop};
use macroquad::prelude::{Rect, Vec2, Vec3, WHITE};
use std::f32::consts::PI;
use std::rc::Rc;

/// The least width and height of a switch's tap area: 44 px when a 560-unit room fills a 390 px screen.
const SWITCH_SPAN: f32 = 64.0;
/// How far the flashlight shines while it is held on a switch.
const HOODED_RADIUS: f32 = 44.0;
/// The sun never goes lower than this, in radians, where its shadows would be too faint to see.
const LOWEST_SUN: f32 = 0.45;

/// Which prop an occluder or a caster belongs to, and where it sits from that prop's centre.
type Fixing = (usize, Vec2);

#[derive(Clone)]
pub struct Stage {
    pub room: Rc<Room>,
    /// Each prop as it is now.
    stops: Vec<Stop>,
    /// The room's own steady lights, with no flashlight.
    scene: Scene,
    probe: Probe,
    fixings: Vec<Fixing>,
    /// What keeps the flashlight out: solids, glass, whole cabinets and the room's edges.
    barriers: Scene,
    barrier_probe: Probe,
    barrier_fixings: Vec<Fixing>,
}

impl Stage {
    pub fn new(room: Rc<Room>) -> Self {
        let mut scene = Scene { ambient: scenery::ambient(room.ambient), ..Scene::default() };
        let mut barriers = Scene::default();
        let (mut fixings, mut barrier_fixings) = (Vec::new(), Vec::new());
        for (index, prop) in room.props.iter().enumerate() {
            if room.pointer == Pointer::Sun {
                let caster = scenery::caster(prop);
                fixings.extend(caster.iter().map(|caster| (index, caster.foot)));
                scene.casters.extend(caster);
                continue;
            }
            for part in scenery::occluders(prop) {
                fixings.push((index, part.position));
                if prop.kind != Kind::Cabinet {
                    barrier_fixings.push((index, part.position));
                    barriers.occluders.push(Occluder::new(part.shape.clone(), Vec2::ZERO));
                }
                scene.occluders.push(part);
            }
            if prop.kind == Kind::Cabinet {
                barrier_fixings.push((index, Vec2::ZERO));
                barriers.occluders.push(Occluder::new(Shape::Rect { size: prop.size }, Vec2::ZERO));
            }
        }
        let edge = |side: Vec2| Occluder::new(Shape::Rect { size: room.size * 3.0 }, room.size * (side * 2.0 + 0.5));
        barriers.occluders.extend([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(edge));
        if room.pointer == Pointer::Sun {
            (scene.ambient, scene.sky) = (WHITE, Some(Sky::default()));
        }
        let stops = room.props.iter().map(|prop| prop.stops[0]).collect();
        let (probe, barrier_probe) = Default::default();
        let mut stage = Self { room, stops, scene, probe, fixings, barriers, barrier_probe, barrier_fixings };
        stage.refresh();
        stage
    }

    /// Puts each prop at `stop_of(index)`, then moves what moves by itself to where it is at `time`.
    pub fn arrange(&mut self, time: f32, stop_of: impl Fn(usize) -> Stop) {
        let phase = (time / self.room.period).fract();
        let mut changed = false;
        for (index, (prop, current)) in self.room.props.iter().zip(&mut self.stops).enumerate() {
            let mut stop = stop_of(index);
            if let Some(motion) = prop.motion {
                stop.pose = motion.pose(stop.pose, prop.size.y, phase);
            }
            changed |= std::mem::replace(current, stop) != stop;
        }
        if changed {
            self.refresh();
        }
    }

    fn refresh(&mut self) {
        let stops = &self.stops;
        for (scene, fixings) in [(&mut self.scene, &self.fixings), (&mut self.barriers, &self.barrier_fixings)] {
            for (occluder, &(prop, offset)) in scene.occluders.iter_mut().zip(fixings) {
                (occluder.position, occluder.rotation) = (stops[prop].pose.place(offset), stops[prop].pose.angle);
            }
            for (caster, &(prop, offset)) in scene.casters.iter_mut().zip(fixings) {
                caster.foot = stops[prop].pose.position + offset;
            }
        }
        self.scene.lights.clear();
        self.scene.beams.clear();
        for (prop, &stop) in self.room.props.iter().zip(stops) {
            match prop.lamp {
                Some(lamp) if prop.kind == Kind::Projector => self.scene.beams.push(scenery::beam(prop, lamp, stop)),
                Some(lamp) => self.scene.lights.push(scenery::glow(prop, lamp, stop)),
                None => {}
            }
        }
        update(&mut self.probe, &self.scene);
        update(&mut self.barrier_probe, &self.barriers);
    }

    /// Points at `aim`, and returns the flashlight. Where the pointer is the sun, it moves that instead.
    pub fn point(&mut self, aim: Vec2, hooded: bool) -> Option<Light> {
        let Pointer::Flashlight { mut radius } = self.room.pointer else {
            let sun_angle = LOWEST_SUN + (PI - 2.0 * LOWEST_SUN) * (aim.x / self.room.size.x).clamp(0.0, 1.0);
            if self.scene.sky.is_some_and(|sky| sky.sun_angle != sun_angle) {
                self.scene.sky = Some(Sky { sun_angle, ..Sky::default() });
                update(&mut self.probe, &self.scene);
            }
            return None;
        };
        let inside = aim.clamp(Vec2::splat(BULB_RADIUS), self.room.size - BULB_RADIUS);
        let position = self.barrier_probe.nearest_free(inside, BULB_RADIUS);
        if hooded || self.switch_at(aim).is_some() {
            let feelers = self.room.cats.iter().flat_map(Cat::feelers);
            radius =
                feelers.map(|feeler| feeler.distance(position)).fold(radius.min(HOODED_RADIUS), f32::min).max(1e-3);
        }
        Some(scenery::flashlight(position, radius))
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn probe(&self) -> &Probe {
        &self.probe
    }

    pub fn stop(&self, prop: usize) -> Stop {
        self.stops[prop]
    }

    /// How far `point` is from anywhere that the flashlight cannot go.
    pub fn clearance(&self, point: Vec2) -> f32 {
        self.barrier_probe.clearance(point)
    }

    /// Where a tap works this switch.
    pub fn switch_area(&self, prop: usize) -> Rect {
        let (Pose { position, angle }, size) = (self.stops[prop].pose, self.room.props[prop].size);
        let turns = angle != 0.0 || self.room.props[prop].stops.iter().any(|stop| stop.pose.angle != 0.0);
        let size = if turns { Vec2::splat(size.max_element()) } else { size }.max(Vec2::splat(SWITCH_SPAN));
        Rect::new(position.x - size.x / 2.0, position.y - size.y / 2.0, size.x, size.y)
    }

    pub fn switch_at(&self, point: Vec2) -> Option<usize> {
        self.nearest(self.room.switches().filter(|&prop| self.switch_area(prop).contains(point)), point)
    }

    pub fn nearest(&self, props: impl Iterator<Item = usize>, point: Vec2) -> Option<usize> {
        let distance = |&prop: &usize| self.stops[prop].pose.position.distance_squared(point);
        props.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The direct light that the room's own lamps and beams, or the sun, shed on `point`.
    pub fn own_light(&self, point: Vec2) -> Illumination {
        let Illumination { direct, blocked, .. } = self.probe.at(point);
        if self.room.pointer != Pointer::Sun {
            return Illumination { direct, ..Illumination::default() };
        }
        // Sunshine counts as full light however low the sun is.
        let share = direct.max_element() / (direct + blocked).max_element().max(f32::EPSILON);
        Illumination { ambient: Vec3::ZERO, direct: Vec3::splat(share), blocked: Vec3::splat(1.0 - share) }
    }

    /// `own` light with the flashlight's added. Only what the pointer holds counts as blocked.
    pub fn with_flashlight(&self, own: Illumination, flashlight: Option<&Light>, point: Vec2) -> Illumination {
        let Some(flashlight) = flashlight else { return own };
        let shed = self.probe.light_at(flashlight, point);
        Illumination { direct: own.direct + shed.direct, ..shed }
    }

    pub fn light_on(&self, point: Vec2, flashlight: Option<&Light>) -> Illumination {
        self.with_flashlight(self.own_light(point), flashlight, point)
    }

    /// The brightest light anywhere on the cat.
    pub fn light_on_cat(&self, cat: &Cat, flashlight: Option<&Light>) -> f32 {
        cat.feelers().into_iter().map(|at| sense::brightness(self.light_on(at, flashlight))).fold(0.0, f32::max)
    }

    pub fn lights_a_cat(&self, flashlight: Option<&Light>) -> bool {
        self.room.cats.iter().any(|cat| self.light_on_cat(cat, flashlight) >= CAT_NOTICES)
    }

    /// Whether lightning would miss this cat now.
    pub fn is_sheltered(&self, cat: &Cat) -> bool {
        let Some(bolt) = self.room.storm.map(scenery::bolt) else { return true };
        cat.feelers().into_iter().all(|at| sense::brightness(self.probe.light_at(&bolt, at)) < CAT_NOTICES)
    }
}

/// A bad item is left out and the rest still works, which is all that play could do about one.
fn update(probe: &mut Probe, scene: &Scene) {
    let result = probe.update(scene);
    debug_assert_eq!(result, Ok(()));
}
