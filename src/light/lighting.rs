use macroquad::prelude::*;

use super::passes::{FieldPicture, FieldStage, LightMap, Multiply, View};
use super::{Error, Probe, Scene};
use crate::gpu;

/// How finely and how often light is drawn. None of it changes what a [`Probe`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Pixels of the picture to a texel of the light map, from 1 to 5. Default 2.
    pub map_divisor: u32,
    /// Pixels of the picture to a texel of the sprites' distance field: 1, 2 or 4. Default 2.
    pub field_divisor: u32,
    /// Only one render in this many draws, 1 or more. In between, the map stays fixed to the world. Default 1.
    pub refresh_interval: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { map_divisor: 2, field_divisor: 2, refresh_interval: 1 }
    }
}

/// A camera that sees what macroquad's default one does: the window in points, with the origin at the top left.
pub fn screen_camera() -> Camera2D {
    let size = vec2(screen_width(), screen_height()).max(Vec2::ONE);
    Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Default::default() }
}

/// Draws a [`Scene`]'s light into a light map, and multiplies that over your picture.
///
/// Make it once the window is open, and keep it: it draws again only what changed. Dropping it frees its GPU memory.
///
/// ```no_run
/// # use macroquad::prelude::*;
/// # use nightglint::light::{Error, Lighting, Scene};
/// # fn frame(lighting: &mut Lighting, scene: &Scene, camera: &Camera2D) -> Result<(), Error> {
/// lighting.render(scene, camera)?;
/// set_camera(camera);
/// // Draw the world here, as bright as full light would show it.
/// lighting.multiply(camera);
/// // Draw what must never be darkened here.
/// # Ok(())
/// # }
/// ```
pub struct Lighting {
    /// Takes effect at the next render.
    pub settings: Settings,
    probe: Probe,
    map: LightMap,
    multiply: Multiply,
    /// Renders since the map was last drawn.
    age: u32,
}

impl Lighting {
    /// Lighting with default settings. Until its first render it leaves the picture as bright as it was drawn.
    ///
    /// # Errors
    /// The graphics driver refused a shader.
    pub fn new() -> Result<Self, Error> {
        let (mut map, multiply) = (LightMap::new(), Multiply::new().map_err(Error::Shader)?);
        map.target.resize(UVec2::ONE);
        map.target.clear([1.0; 4]);
        Ok(Self { settings: Settings::default(), probe: Probe::default(), map, multiply, age: 0 })
    }

    /// Brings the light map up to date for what `camera` sees. It draws nothing on the screen, and is quickest on a
    /// phone when called before the frame's other drawing.
    ///
    /// # Errors
    /// A bad item or value in the scene is left out and reported, and the rest is lit as usual.
    /// With a bad setting or camera, or a list past its limit, the map stays as it was.
    pub fn render(&mut self, scene: &Scene, camera: &Camera2D) -> Result<(), Error> {
        let Settings { map_divisor, field_divisor, refresh_interval } = self.settings;
        let faults = [
            ("settings.map_divisor", !(1..=5).contains(&map_divisor)),
            ("settings.field_divisor", ![1, 2, 4].contains(&field_divisor)),
            ("settings.refresh_interval", refresh_interval == 0),
        ];
        if let Some((name, _)) = faults.into_iter().find(|(_, is_bad)| *is_bad) {
            return Err(Error::BadValue(name));
        }
        let view = View::of(camera, map_divisor).ok_or(Error::BadValue("the camera's zoom, target or rotation"))?;

        self.age = self.age.saturating_add(1);
        if self.age < refresh_interval && self.map.view().is_some_and(|held| held.size == view.size) {
            return Ok(());
        }
        self.age = 0;
        let checked = self.probe.update(scene);
        if !matches!(checked, Err(Error::TooMany { .. })) {
            // Queued draws may still need the map as it was.
            gpu::flush();
            let drawn = self.map.update(&self.probe.world, view, field_divisor);
            drawn.inspect_err(|_| self.map.forget()).map_err(Error::Shader)?;
        }
        checked
    }

    /// Multiplies the light map over everything drawn so far in `camera`'s target and viewport.
    /// The camera and material in use stay as they are.
    pub fn multiply(&mut self, camera: &Camera2D) {
        self.multiply.over(&self.map.target, self.clip_to_map(camera), camera);
    }

    /// Draws an opaque `picture` over `area` of the world, already multiplied by the light map. With
    /// [`draw_lit`](Self::draw_lit) for what stands on it, this takes the place of [`multiply`](Self::multiply) and
    /// saves a pass over the whole screen. The camera and material in use stay as they are.
    pub fn draw_backdrop(&mut self, camera: &Camera2D, picture: &Texture2D, area: Rect) {
        self.multiply.backdrop(picture, area, &self.map.target, self.clip_to_map(camera), camera);
    }

    /// Runs `draw` with a material that multiplies each thing by the light map as it is drawn, and then goes back to
    /// the default material. `camera` is the one that `draw` draws with.
    pub fn draw_lit(&self, camera: &Camera2D, draw: impl FnOnce()) {
        gl_use_material(self.multiply.material(&self.map.target, self.clip_to_map(camera)));
        draw();
        gl_use_default_material();
    }

    /// The light map, with the top of the picture in its first row. Ask again after a resize.
    pub fn light_map(&self) -> Texture2D {
        self.map.target.get().texture.clone()
    }

    /// The query for the scene that the light map shows.
    pub fn probe(&self) -> &Probe {
        &self.probe
    }

    /// A stage of the sprites' distance field, to inspect. None unless a light met a sprite in the last render.
    ///
    /// # Errors
    /// The graphics driver refused a shader.
    pub fn field(&mut self, stage: FieldStage) -> Result<Option<FieldPicture>, Error> {
        gpu::flush();
        self.map.field_picture(&self.probe.world, stage).map_err(Error::Shader)
    }

    fn clip_to_map(&self, camera: &Camera2D) -> Affine2 {
        self.map.view().map_or(Affine2::IDENTITY, |view| view.seen_through(camera))
    }
}
