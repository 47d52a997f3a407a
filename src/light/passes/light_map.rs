//! Keeps the light map up to date, drawing again only what a change could have touched.

use macroquad::prelude::{FilterMode, Vec2, Vec3};

use super::atlas::{self, Lit};
use super::fill::Fill;
use super::lamps::Lamps;
use super::shadows::Shadows;
use super::stamps::Stamps;
use super::textures::Textures;
use super::{Drawn, FieldPicture, FieldStage, View};
use crate::gpu::{Blend, Output, Target};
use crate::light::world::{Bounds, Source, Stamp, World};

const FLAT: [f32; 4] = [128.0 / 255.0, 128.0 / 255.0, 1.0, 1.0];

/// What the map and the atlas hold.
#[derive(Default)]
struct Held {
    view: Option<View>,
    ambient: Vec3,
    lights: Vec<Lit>,
    filters: Vec<Stamp>,
    /// Beams, glows and normal maps.
    overlays: [Vec<Stamp>; 3],
}

pub struct LightMap {
    pub target: Target,
    held: Held,
    lights: Vec<Lit>,
    /// For each of `lights`, whether its tile must be drawn again.
    stale: Vec<bool>,
    shadows: Shadows,
    normals: Target,
    textures: Textures,
    fill: Fill,
    lamps: Lamps,
    additions: Stamps,
    reliefs: Stamps,
}

impl LightMap {
    pub fn new() -> Self {
        Self {
            target: Target::new(FilterMode::Linear),
            held: Held::default(),
            lights: Vec::new(),
            stale: Vec::new(),
            shadows: Shadows::new(),
            normals: Target::new(FilterMode::Nearest),
            textures: Textures::default(),
            fill: Fill::new(),
            lamps: Lamps::default(),
            additions: Stamps::new(Blend::AddColor, &[]),
            reliefs: Stamps::new(Blend::Over, &["NORMALS"]),
        }
    }

    pub fn view(&self) -> Option<View> {
        self.held.view
    }

    /// It must see every update of `world`, or be told to `forget`, since a world lists only its latest changes.
    pub fn update(&mut self, world: &World, view: View, field_divisor: u32) -> Drawn {
        self.textures.forget_dropped();
        let atlas_size = atlas::lay_out(world, &view, &mut self.lights);
        let moved = self.target.resize(view.size) | (self.held.view != Some(view));
        let tiles_lost = self.shadows.reserve(atlas_size, self.lights.iter().any(|lit| lit.meets.tints));
        let field_moved = self.shadows.field.update(world, &view, &self.lights, field_divisor, &mut self.textures)?;
        let mut dirty = self.find_stale(world, &view, moved || tiles_lost, field_moved);

        let overlays = [&world.shafts, &world.glows, &world.reliefs];
        let differs = |index: usize| self.held.overlays[index] != *overlays[index];
        if moved || self.held.ambient != world.ambient || (0..3).any(differs) {
            dirty = view.area();
        }
        if !world.reliefs.is_empty() && (moved || differs(2)) {
            self.draw_normals(world, &view)?;
        }
        if dirty != Bounds::EMPTY {
            self.draw(world, &view, dirty)?;
        }

        (self.held.view, self.held.ambient) = (Some(view), world.ambient);
        std::mem::swap(&mut self.held.lights, &mut self.lights);
        self.held.filters.clone_from(&world.filters);
        self.held.overlays.iter_mut().zip(overlays).for_each(|(held, stamps)| held.clone_from(stamps));
        Ok(())
    }

    /// Makes the next update draw everything.
    pub fn forget(&mut self) {
        self.held.view = None;
        self.shadows.field.forget();
    }

    pub fn field_picture(&mut self, world: &World, stage: FieldStage) -> Result<Option<FieldPicture>, String> {
        self.shadows.field.picture(world, stage, &mut self.textures)
    }

    /// Marks the tiles to draw again, and returns the part of the map where any light changed.
    fn find_stale(&mut self, world: &World, view: &View, all_lost: bool, field_moved: bool) -> Bounds {
        let held = &self.held;
        let reads = |lights: &[Lit]| {
            (lights.iter().any(|lit| lit.meets.outlines || lit.meets.sprites), lights.iter().any(|lit| lit.meets.tints))
        };
        // An atlas that no light reads is not kept up.
        let all_lost = all_lost || reads(&held.lights) != reads(&self.lights);
        let mut dirty = Bounds::of(held.lights.iter().skip(self.lights.len()).flat_map(|gone| gone.area.corners()));
        self.stale.clear();
        for (index, lit) in self.lights.iter().enumerate() {
            let before = held.lights.get(index).filter(|_| !all_lost);
            let casts_alike = before.is_some_and(|before| {
                let shape = |Source { position, radius, bulb, .. }: &Source| (*position, *radius, *bulb);
                (shape(&before.source), before.meets, before.offset, before.page)
                    == (shape(&lit.source), lit.meets, lit.offset, lit.page)
                    && held.filters[before.source.filters.clone()] == world.filters[lit.source.filters.clone()]
            });
            // A sprite's part of the field is wider than the sprite.
            let margin = if lit.meets.sprites { self.shadows.field.margin() } else { view.texel };
            let is_disturbed = || {
                let exposure = lit.exposure(view);
                let mut changes = world.obstacles.changes.iter().map(|change| change.bounds.grown(margin));
                (field_moved && lit.meets.sprites) || changes.any(|it| it.overlaps(exposure) && lit.reaches(it))
            };
            let is_stale = !casts_alike || (lit.offset.is_some() && is_disturbed());
            self.stale.push(is_stale);
            if is_stale || before != Some(lit) {
                dirty = dirty.union(lit.area).union(held.lights.get(index).map_or(Bounds::EMPTY, |before| before.area));
            }
        }
        // Pages take turns in the atlas, so none of their tiles lasts.
        if [&held.lights, &self.lights].iter().any(|lights| lights.last().is_some_and(|lit| lit.page > 0)) {
            self.stale.fill(true);
            if dirty != Bounds::EMPTY {
                dirty = view.area();
            }
        }
        dirty
    }

    fn draw_normals(&mut self, world: &World, view: &View) -> Drawn {
        self.normals.resize(view.size);
        self.normals.clear(FLAT);
        for relief in &world.reliefs {
            self.reliefs.add(relief, view.area(), Vec2::ZERO, view, &self.normals, &mut self.textures);
        }
        self.reliefs.draw(self.normals.output())
    }

    fn draw(&mut self, world: &World, view: &View, dirty: Bounds) -> Drawn {
        // Rounded here, since clearing and drawing may round a half differently.
        let ambient = ((world.ambient.min(Vec3::ONE) * 255.0).round() / 255.0).extend(1.0);
        let (corner, size) = (dirty.min.as_ivec2(), dirty.size().as_ivec2());
        let output = Output { scissor: Some((corner.x, corner.y, size.x, size.y)), ..self.target.output() };
        let normals = (!world.reliefs.is_empty()).then_some(&self.normals);

        let mut first = 0;
        let mut pages = self.lights.chunk_by(|a, b| a.page == b.page);
        let mut page = Some(pages.next().unwrap_or_default());
        while let Some(lights) = page {
            self.shadows.draw(lights, &self.stale[first..], world, view, &mut self.textures)?;
            // After the shadows, so that a phone's GPU need not store the map and load it again.
            if first == 0 && dirty == view.area() {
                self.target.clear(ambient.to_array());
            } else if first == 0 {
                self.fill.paint(&self.target, [dirty], ambient)?;
            }
            self.lamps.draw(lights, view, &self.shadows, normals, &self.target, output)?;
            first += lights.len();
            page = pages.next();
        }
        for stamp in world.shafts.iter().chain(&world.glows) {
            self.additions.add(stamp, view.area(), Vec2::ZERO, view, &self.target, &mut self.textures);
        }
        self.additions.draw(output)
    }
}
