//! Shows a lit world in a rectangle of the screen.

use crate::art::paint::{Painter, bake_into, canvas};
use crate::light::{Scene, Settings};
use crate::screens::{Context, Gfx, Layer};
use crate::ui::{Cut, around};
use macroquad::prelude::*;

/// The area of the world that a page shows, whatever the shape of its picture.
const WORLD_AREA: f32 = 640.0 * 480.0;

/// The still part of the page last shown.
#[derive(Default)]
struct Backdrop {
    shows: (&'static str, Rect, Vec2),
    target: Option<RenderTarget>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Easel {
    /// On the screen, in points.
    pub picture: Rect,
    /// What it shows.
    pub world: Rect,
}

impl Easel {
    /// A world centred on the origin.
    pub fn new(picture: Rect) -> Self {
        let shape = picture.size().max(Vec2::ONE);
        Self { picture, world: around(Vec2::ZERO, shape * (WORLD_AREA / (shape.x * shape.y)).sqrt()) }
    }

    /// A world that holds all of `subject`.
    pub fn holding(picture: Rect, subject: Rect) -> Self {
        let shape = picture.size().max(Vec2::ONE);
        Self { picture, world: around(subject.center(), shape * (subject.size() / shape).max_element()) }
    }

    /// The place whose coordinates run from -1 to 1 across the world.
    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        self.world.center() + vec2(x, y) * self.world.size() / 2.0
    }

    /// Where the pointer is in the world, if it is over the picture.
    pub fn pointer(&self, cx: &Context) -> Option<Vec2> {
        let position = cx.ui.free_pointer()?.position.filter(|&at| self.picture.inset(-0.5).contains(at))?;
        Some(
            self.world.point()
                + (position - self.picture.point()) / self.picture.size().max(Vec2::ONE) * self.world.size(),
        )
    }

    pub fn camera(&self, cx: &Context) -> Camera2D {
        let (corner, size) = (self.picture.point() * cx.ui.view.pixels_per_point, self.pixels(cx));
        let from_bottom = cx.ui.view.pixels.y - corner.y.round() - size.y;
        let viewport = Some((corner.x.round() as i32, from_bottom as i32, size.x as i32, size.y as i32));
        Camera2D { target: self.world.center(), zoom: 2.0 / self.world.size(), viewport, ..Default::default() }
    }

    /// `paint` runs again only when another `page` has been shown, or the picture has changed its shape.
    pub fn backdrop(
        &self,
        cx: &Context,
        gfx: &mut Gfx,
        page: &'static str,
        paint: impl FnOnce(&mut Painter),
    ) -> Texture2D {
        let pixels = self.pixels(cx);
        gfx.with(|backdrop: &mut Backdrop, _| {
            let shows = (page, self.world, pixels);
            let stale = backdrop.target.take_if(|_| backdrop.shows != shows);
            backdrop.shows = shows;
            let target = backdrop.target.get_or_insert_with(|| {
                let target = canvas(stale, pixels);
                bake_into(&target, self.world, paint);
                target
            });
            target.texture.clone()
        })
    }

    /// Renders the light map with the settings as `adjust` leaves them, and puts them back.
    pub fn light(&self, cx: &Context, gfx: &mut Gfx, scene: &Scene, adjust: impl FnOnce(&mut Settings)) {
        let usual = gfx.lighting.settings;
        adjust(&mut gfx.lighting.settings);
        let rendered = gfx.lighting.render(scene, &self.camera(cx));
        debug_assert_eq!(rendered, Ok(()));
        gfx.lighting.settings = usual;
    }

    pub fn lit_backdrop(&self, cx: &Context, gfx: &mut Gfx, backdrop: &Texture2D) {
        match cx.bare {
            Some(Layer::Scene) => self.unlit(cx, |p| p.image(backdrop, self.world)),
            _ => gfx.lighting.draw_backdrop(&self.camera(cx), backdrop, self.world),
        }
    }

    /// Draws things that the light falls on.
    pub fn lit(&self, cx: &Context, gfx: &Gfx, draw: impl FnOnce(&mut Painter)) {
        match cx.bare {
            Some(Layer::Scene) => self.unlit(cx, draw),
            _ => self.unlit(cx, |p| gfx.lighting.draw_lit(&self.camera(cx), || draw(p))),
        }
    }

    pub fn unlit(&self, cx: &Context, draw: impl FnOnce(&mut Painter)) {
        set_camera(&self.camera(cx));
        draw(&mut Painter::new());
        set_camera(&cx.ui.view.camera());
    }

    fn pixels(&self, cx: &Context) -> Vec2 {
        (self.picture.size() * cx.ui.view.pixels_per_point).round().max(Vec2::ONE)
    }
}
