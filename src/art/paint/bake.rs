//! Painting once into a texture, and the ways of blending that go with it.

use super::Painter;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use std::cell::{Cell, LazyCell};

/// Past this, a canvas is painted smaller and stretched.
const MOST_PIXELS: f32 = 3840. * 2160.;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Ordinary painting that also keeps the target's alpha right.
    Over,
    /// For textures whose colour is already multiplied by their alpha.
    Premultiplied,
    /// Adds light.
    Add,
}

thread_local! {
    // Leaked, because a material cannot be dropped once the window has closed.
    static MATERIALS: LazyCell<&'static [Material; 3]> =
        LazyCell::new(|| Box::leak(Box::new([Blend::Over, Blend::Premultiplied, Blend::Add].map(material))));
    static CURRENT: Cell<Option<Blend>> = const { Cell::new(None) };
}

fn material(blend: Blend) -> Material {
    use BlendFactor::{One, Zero};
    let (alpha, rest) =
        (BlendFactor::Value(BlendValue::SourceAlpha), BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let state = |source, target| Some(BlendState::new(Equation::Add, source, target));
    let (color_blend, alpha_blend) = match blend {
        Blend::Over => (state(alpha, rest), state(One, rest)),
        Blend::Premultiplied => (state(One, rest), state(One, rest)),
        Blend::Add => (state(alpha, One), state(Zero, One)),
    };
    let shader = ShaderSource::Glsl { vertex: include_str!("paint.vert"), fragment: include_str!("paint.frag") };
    let pipeline_params = PipelineParams { color_blend, alpha_blend, ..Default::default() };
    load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
        .expect("the painter's shaders are valid GLSL ES 1.00")
}

fn select(blend: Option<Blend>) {
    match blend {
        Some(blend) => MATERIALS.with(|materials| gl_use_material(&materials[blend as usize])),
        None => gl_use_default_material(),
    }
}

/// Runs any macroquad drawing with a blend. Calls may nest; the outermost leaves the default material.
pub fn blended(blend: Blend, draw: impl FnOnce()) {
    let outer = CURRENT.replace(Some(blend));
    select(Some(blend));
    draw();
    CURRENT.set(outer);
    select(outer);
}

/// Paints `area` into a new target with premultiplied alpha. Its texture is upright under `draw_texture`, and goes
/// blank when the target is dropped.
pub fn bake(area: Rect, pixels_per_unit: f32, draw: impl FnOnce(&mut Painter)) -> RenderTarget {
    let size = (area.size() * pixels_per_unit).round().max(Vec2::ONE);
    let target = render_target(size.x as u32, size.y as u32);
    bake_into(&target, area, |painter| {
        clear_background(BLANK);
        draw(painter);
    });
    target
}

/// A target for an opaque picture that covers `pixels` of the screen. It is `kept`, if that has the right size.
pub fn canvas(kept: Option<RenderTarget>, pixels: Vec2) -> RenderTarget {
    let size = (pixels * (MOST_PIXELS / pixels.element_product()).sqrt().min(1.)).floor().max(Vec2::ONE);
    kept.filter(|kept| kept.texture.size() == size).unwrap_or_else(|| render_target(size.x as u32, size.y as u32))
}

/// Paints `area` over what a target already holds, and leaves the camera as it was.
pub fn bake_into(target: &RenderTarget, area: Rect, draw: impl FnOnce(&mut Painter)) {
    // SAFETY: only reads state, and the borrow ends here.
    let viewport = unsafe { get_internal_gl() }.quad_gl.get_viewport();
    let whole_window = viewport == (0, 0, screen_width() as i32, screen_height() as i32);
    push_camera_state();
    let (target, render_target) = (area.center(), Some(target.clone()));
    set_camera(&Camera2D { target, zoom: 2. / area.size(), render_target, ..Default::default() });
    blended(Blend::Over, || draw(&mut Painter::new()));
    pop_camera_state();
    // SAFETY: as above. macroquad's camera stack forgets the viewport.
    unsafe { get_internal_gl() }.quad_gl.viewport((!whole_window).then_some(viewport));
}

/// Draws a baked texture over a rectangle, under the painter's transform and opacity.
pub fn draw_baked(painter: &mut Painter, texture: &Texture2D, area: Rect) {
    let fade = Color::from_vec(Vec4::splat(painter.opacity));
    blended(Blend::Premultiplied, || painter.tinted_image(texture, area, fade));
}
