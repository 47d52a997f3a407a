//! Seeded scenes, each of which works one feature of the lighting.

use fastrand::Rng;
use macroquad::prelude::*;
use nightglint::light::*;

pub const SIZE: Vec2 = vec2(1280.0, 720.0);

pub struct Case {
    /// Ends with what is counted.
    pub name: &'static str,
    pub counts: [usize; 2],
    pub build: fn(&mut Stage, usize),
    /// Takes the count and the time.
    pub step: fn(&mut Stage, usize, f32),
}

const fn case(
    name: &'static str,
    counts: [usize; 2],
    build: fn(&mut Stage, usize),
    step: fn(&mut Stage, usize, f32),
) -> Case {
    Case { name, counts, build, step }
}

pub const ALL: &[Case] = &[
    case("nothing moves, lights", [6, 256], |it, n| it.crowd(n, 4 * n), |_, _, _| ()),
    case(
        "moving lights, among 128 boxes",
        [16, 160],
        |it, n| it.add_lights(n, 200.0).add_boxes(128),
        Stage::stir_lights,
    ),
    case(
        "boxes, under 16 moving lights",
        [100, 1000],
        |it, n| it.add_lights(16, 200.0).add_boxes(n),
        Stage::stir_lights,
    ),
    case("boxes out of reach", [0, 8192], Stage::build_out_of_reach, Stage::stir_lights),
    case(
        "still sprites, under 6 moving lights",
        [24, 240],
        |it, n| it.add_lights(6, 350.0).add_sprites(n),
        Stage::stir_lights,
    ),
    case(
        "moving sprites, under 6 still lights",
        [2, 40],
        |it, n| it.add_lights(6, 350.0).add_sprites(n),
        Stage::stir_occluders,
    ),
    case(
        "glass panes, under 6 moving lights",
        [8, 80],
        |it, n| it.add_lights(6, 350.0).add_glass(n, 1.0),
        Stage::stir_lights,
    ),
    case("panning camera, boxes", [24, 240], |it, n| it.add_lights(6, 350.0).add_boxes(n), Stage::pan),
    case("panning camera, sprites", [24, 240], |it, n| it.add_lights(6, 350.0).add_sprites(n), Stage::pan),
    case("resize every frame, boxes", [24, 240], |it, n| it.add_lights(6, 350.0).add_boxes(n), Stage::resize),
    case("sun, casters", [8, 200], Stage::add_casters, |it, _, time| it.set_sky(time, Weather::default())),
    case("cloud, rain and lightning, casters", [8, 200], Stage::add_casters, Stage::storm),
    case("beams, among 12 prisms", [2, 50], Stage::build_beams, Stage::turn_beams),
    case("moving cones", [4, 40], |it, n| it.add_shaped(n, Some(Cone::default()), None), Stage::stir_lights),
    case("moving textured lights", [4, 40], |it, n| it.add_shaped(n, None, Some(ring())), Stage::stir_lights),
    case("normal maps, under 6 moving lights", [10, 500], |it, n| it.scene.reliefs = it.decals(n), Stage::stir_lights),
    case("glows, under 6 moving lights", [10, 500], |it, n| it.scene.glows = it.decals(n), Stage::stir_lights),
];

pub fn ring() -> Sprite {
    Sprite::from_fn(64, 64, |at| {
        GOLD.with_alpha((4.0 - (at.distance(vec2(0.5, 0.5)) - 0.36).abs() * 32.0).clamp(0.0, 1.0))
    })
}

pub struct Stage {
    pub scene: Scene,
    pub camera: Camera2D,
    dice: Rng,
}

impl Stage {
    pub fn new() -> Self {
        let camera = Camera2D { target: SIZE / 2.0, zoom: 2.0 / SIZE, ..Default::default() };
        Self { scene: Scene::default(), camera, dice: Rng::with_seed(11) }
    }

    pub fn place(&mut self) -> Vec2 {
        vec2(self.dice.f32(), self.dice.f32()) * SIZE
    }

    /// Smaller lights as there are more of them.
    pub fn crowd(&mut self, lights: usize, boxes: usize) {
        self.add_lights(lights, 600.0 / (lights as f32).powf(0.3)).add_boxes(boxes);
    }

    fn add_lights(&mut self, count: usize, radius: f32) -> &mut Self {
        for _ in 0..count {
            let light = Light { strength: 0.5, ..Light::new(self.place(), radius) };
            self.scene.lights.push(light);
        }
        self
    }

    fn add_shaped(&mut self, count: usize, cone: Option<Cone>, texture: Option<Sprite>) {
        self.add_lights(count, 200.0).add_boxes(24);
        self.scene.lights.iter_mut().for_each(|light| (light.cone, light.texture) = (cone, texture.clone()));
    }

    /// They cover about a tenth of the view however many they are, and keep clear of the lights.
    fn add_occluders(&mut self, count: usize, surface: Surface, shape: impl Fn(Vec2) -> Shape) {
        let side = (300.0 / (count as f32).sqrt()).min(70.0);
        let wanted = self.scene.occluders.len() + count;
        while self.scene.occluders.len() < wanted {
            let position = self.place();
            if self.scene.lights.iter().all(|light| light.position.distance(position) > side * 0.7 + 14.0) {
                let occluder = Occluder::new(shape(Vec2::splat(side)), position);
                self.scene.occluders.push(Occluder { surface, rotation: self.dice.f32() * 3.0, ..occluder });
            }
        }
    }

    fn add_boxes(&mut self, count: usize) {
        self.add_occluders(count, Surface::Opaque, |size| Shape::Rect { size });
    }

    fn add_sprites(&mut self, count: usize) {
        let sprite = ring();
        self.add_occluders(count, Surface::Opaque, |size| Shape::Sprite { sprite: sprite.clone(), size });
    }

    fn add_glass(&mut self, count: usize, index: f32) {
        let glass = Surface::Glass { tint: Color::new(0.9, 0.8, 0.7, 1.0), index, dispersion: 0.15 };
        self.add_occluders(count, glass, |size| Shape::Rect { size });
    }

    fn add_casters(&mut self, count: usize) {
        let sprite = ring();
        self.scene.casters = (0..count).map(|_| Caster::new(&sprite, self.place())).collect();
    }

    fn decals(&mut self, count: usize) -> Vec<Decal> {
        let sprite = ring();
        self.add_lights(6, 350.0);
        (0..count).map(|_| Decal::new(&sprite, self.place())).collect()
    }

    fn build_out_of_reach(&mut self, count: usize) {
        self.add_lights(6, 350.0).add_boxes(24);
        for _ in 0..count {
            let position = self.place() * 10.0 + SIZE * 2.0;
            self.scene.occluders.push(Occluder { position, ..Occluder::default() });
        }
    }

    fn build_beams(&mut self, count: usize) {
        self.add_glass(12, 1.5);
        self.scene.beams = (0..count).map(|_| Beam { origin: self.place(), reach: 900.0, ..Beam::default() }).collect();
    }

    fn stir_lights(&mut self, _: usize, time: f32) {
        self.scene.lights.iter_mut().for_each(|light| light.position += Vec2::from_angle(time * 9.0) * 0.7);
    }

    fn stir_occluders(&mut self, _: usize, time: f32) {
        for occluder in &mut self.scene.occluders {
            (occluder.moving, occluder.position) = (true, occluder.position + Vec2::from_angle(time * 9.0) * 0.7);
        }
    }

    fn pan(&mut self, _: usize, time: f32) {
        self.camera.target = SIZE / 2.0 + vec2(240.0, 60.0) * time;
    }

    fn resize(&mut self, _: usize, time: f32) {
        self.camera.viewport = Some((0, 0, (SIZE.x - 120.0 * time) as i32, SIZE.y as i32));
    }

    fn set_sky(&mut self, time: f32, weather: Weather) {
        self.scene.sky = Some(Sky { sun_angle: 0.6 + time, time: time + 1.0, weather });
    }

    fn storm(&mut self, _: usize, time: f32) {
        let lightning = Some(Lightning { period: 0.5, ..Lightning::default() });
        self.set_sky(time, Weather { cloud: 0.8, overcast: 0.6, rain: 1.0, lightning, ..Weather::default() });
    }

    fn turn_beams(&mut self, _: usize, time: f32) {
        self.scene.beams.iter_mut().enumerate().for_each(|(index, beam)| beam.direction = index as f32 * 2.4 + time);
    }
}
