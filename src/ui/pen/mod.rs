//! Draws boxes, text and icons from distances, so that they are sharp at any size, all in one draw call.

mod atlas;
mod field;

pub(super) use field::segment_distance_squared;

use super::{Icon, Plate, TextStyle, font, theme::mix};
use atlas::{Atlas, Figure, Slot};
use field::{EM, SPREAD};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

/// The width of a sharp edge, in pixels.
const EDGE: f32 = 1.3;
const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];

/// Draws through the current camera. In a render target that starts clear, it leaves premultiplied colour.
pub struct Pen {
    material: Material,
    atlas: Atlas,
    /// The width of a sharp edge, in the camera's units.
    edge: f32,
}

impl Pen {
    pub fn new() -> Result<Self, macroquad::Error> {
        let over =
            |source| Some(BlendState::new(Equation::Add, source, BlendFactor::OneMinusValue(BlendValue::SourceAlpha)));
        let pipeline_params = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        let shader = ShaderSource::Glsl { vertex: include_str!("pen.vert"), fragment: include_str!("pen.frag") };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() })?;
        Ok(Self { material, atlas: Atlas::new(), edge: EDGE })
    }

    /// Runs `draw`, which may call only the pen. `pixels_per_unit` is the current camera's scale.
    pub fn with(&mut self, pixels_per_unit: f32, draw: impl FnOnce(&mut Self)) {
        self.edge = EDGE / pixels_per_unit;
        gl_use_material(&self.material);
        draw(self);
        gl_use_default_material();
    }

    pub fn plate(&mut self, plate: Plate) {
        let (half, edge) = (plate.rect.size() / 2.0, self.edge.max(plate.blur));
        let shape = vec4(half.x, half.y, plate.radius.min(half.min_element()), plate.stroke);
        let turn = Vec2::from_angle(plate.angle);
        self.quad(CORNERS.map(|corner| {
            let local = (2.0 * corner - 1.0) * (half + edge / 2.0);
            let position = (plate.rect.center() + turn.rotate(local)).extend(1.0 / edge);
            Vertex { position, uv: local, color: mix(plate.top, plate.bottom, corner.y).into(), normal: shape }
        }));
    }

    /// One line of text.
    pub fn text(&mut self, text: &str, at: Vec2, style: &TextStyle) {
        let ems = font::text_width(text, 1.0);
        let size = style.size.min(style.max_width / ems);
        let start = at + vec2(-ems * style.align, font::BASELINE) * size;
        for layer in Layer::all(style, size) {
            let mut origin = start;
            for glyph in text.chars().map(font::glyph) {
                if let Some(slot) = self.atlas.slot(Figure::Glyph(glyph)) {
                    self.figure(slot, origin, at.y, &layer);
                }
                origin.x += font::advance(glyph) * size;
            }
        }
    }

    /// An icon around `centre`, `style.size` high.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, style: &TextStyle) {
        if let Some(slot) = self.atlas.slot(Figure::Icon(icon)) {
            for layer in Layer::all(style, style.size) {
                self.figure(slot, centre, centre.y, &layer);
            }
        }
    }

    fn figure(&mut self, slot: Slot, origin: Vec2, middle: f32, layer: &Layer) {
        let texel = layer.size / EM;
        // The field ends at its spread: an edge that reached further would show the quad.
        let reach = (SPREAD - 1.0) * texel;
        let edge = self.edge.min(reach);
        let shape = vec4(-1.0, layer.grow.min(reach - edge / 2.0), 2.0 * SPREAD * texel, 0.0);
        self.quad(CORNERS.map(|corner| {
            let place = origin + (slot.bounds.point() + slot.bounds.size() * corner) * texel;
            let color = mix(layer.top, layer.bottom, 0.5 + (place.y - middle) / layer.size).into();
            let position = vec3(place.x, place.y + layer.drop, 1.0 / edge);
            Vertex { position, uv: slot.uv.point() + slot.uv.size() * corner, color, normal: shape }
        }));
    }

    fn quad(&mut self, vertices: [Vertex; 4]) {
        // SAFETY: the context is used on the window's thread, and only within this function.
        let batch = unsafe { get_internal_gl() }.quad_gl;
        batch.texture(Some(&self.atlas.texture));
        batch.draw_mode(DrawMode::Triangles);
        batch.geometry(&vertices, &[0, 1, 2, 0, 2, 3]);
    }
}

/// One pass over a line of text: its drop shadow, its outline or its fill.
struct Layer {
    size: f32,
    grow: f32,
    drop: f32,
    top: Color,
    bottom: Color,
}

impl Layer {
    fn all(style: &TextStyle, size: f32) -> impl Iterator<Item = Self> {
        let (shrink, edge) = (size / style.size, style.outline_color);
        let behind =
            |drop: f32| Self { size, grow: style.outline * shrink, drop: drop * shrink, top: edge, bottom: edge };
        let fill = Self { size, grow: 0.0, drop: 0.0, top: style.top, bottom: style.bottom };
        let layers =
            [(style.drop > 0.0).then(|| behind(style.drop)), (style.outline > 0.0).then(|| behind(0.0)), Some(fill)];
        layers.into_iter().flatten().filter(|layer| layer.size > 0.0)
    }
}
