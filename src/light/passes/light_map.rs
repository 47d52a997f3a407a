//! Keeps the light map up to date, drawing again only what a change could have touched.

use macroquad::prelude::{FilterMode, Vec2, Vec3};

use super::atlas::{self, Lit, Meets};
use super::fill::Fill;
use super::held::{Held, Losses};
use super::lamps::Lamps;
use super::shadows::Shadows;
use super::stamps::Stamps;
use super::textures::Textures;
use super::{Drawn, FieldPicture, FieldStage, View};
use crate::gpu::{Blend, Target};
use crate::light::world::{Bounds, World};

const FLAT: [f32; 4] = [128.0 / 255.0, 128.0 / 255.0, 1.0, 1.0];

pub struct LightMap {
    pub target: Target,
    held: Held,
    lights: Vec<Lit>,
    /// For each of `lights`, whether its tile must be drawn again.
    stale: Vec<bool>,
    /// The texels to draw again.
    dirty: Vec<Bounds>,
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
            dirty: Vec::new(),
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
        self.target.resize(view.size);
        let losses = Losses {
            tiles: self.shadows.reserve(atlas_size, Meets::atlases_of_any(&self.lights)[1]),
            field: self.shadows.field.update(world, &view, &self.lights, field_divisor, &mut self.textures)?,
            field_margin: self.shadows.field.margin(),
        };
        let dirty = self.held.compare(world, &view, &self.lights, &losses, &mut self.stale);
        self.dirty.clear();
        self.dirty.extend(dirty.rects());

        if !world.reliefs.is_empty() && (self.held.view != Some(view) || self.held.reliefs != world.reliefs) {
            self.draw_normals(world, &view)?;
        }
        if !self.dirty.is_empty() {
            self.draw(world, &view)?;
        }
        self.held.remember(world, view, &self.lights);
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

    fn draw_normals(&mut self, world: &World, view: &View) -> Drawn {
        self.normals.resize(view.size);
        self.normals.clear(FLAT);
        for relief in &world.reliefs {
            self.reliefs.add(relief, view.area(), Vec2::ZERO, view, &self.normals, &mut self.textures);
        }
        self.reliefs.draw(self.normals.output())
    }

    fn draw(&mut self, world: &World, view: &View) -> Drawn {
        // Rounded here, since clearing and drawing may round a half differently.
        let ambient = ((world.ambient.min(Vec3::ONE) * 255.0).round() / 255.0).extend(1.0);
        let normals = (!world.reliefs.is_empty()).then_some(&self.normals);

        let mut first = 0;
        let mut pages = self.lights.chunk_by(|a, b| a.page == b.page);
        let mut page = Some(pages.next().unwrap_or_default());
        while let Some(lights) = page {
            self.shadows.draw(lights, &self.stale[first..], world, view, &mut self.textures)?;
            // After the shadows, so that a phone's GPU need not store the map and load it again.
            if first == 0 && self.dirty == [view.area()] {
                self.target.clear(ambient.to_array());
            } else if first == 0 {
                self.fill.paint(&self.target, self.dirty.iter().copied(), ambient)?;
            }
            self.lamps.draw(lights, &self.dirty, view, &self.shadows, normals, &self.target)?;
            first += lights.len();
            page = pages.next();
        }
        for stamp in world.shafts.iter().chain(&world.glows) {
            for &area in &self.dirty {
                self.additions.add(stamp, area, Vec2::ZERO, view, &self.target, &mut self.textures);
            }
        }
        self.additions.draw(self.target.output())
    }
}
