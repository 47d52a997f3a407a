//! Paints rectangles of a target one colour: a clear of only the parts that changed.

use macroquad::prelude::Vec4;

use super::Drawn;
use crate::gpu::{Blend, Fans, Program, Shader, Target};
use crate::light::world::Bounds;

pub const RECT_VERTEX: &str = include_str!("rect.vert");

pub struct Fill {
    program: Program,
    fans: Fans<1>,
}

impl Fill {
    pub fn new() -> Self {
        let shader = Shader { vertex: RECT_VERTEX, fragment: include_str!("fill.frag") };
        Self { program: Program::new(shader, Blend::Replace, &[]), fans: Fans::default() }
    }

    pub fn paint(&mut self, target: &Target, areas: impl IntoIterator<Item = Bounds>, color: Vec4) -> Drawn {
        add_rects(&mut self.fans, target, areas);
        self.program.draw(&mut self.fans, target.output(), &[], &[color])
    }
}

/// Vertices for [`RECT_VERTEX`], from areas in texels.
pub fn add_rects(fans: &mut Fans<1>, target: &Target, areas: impl IntoIterator<Item = Bounds>) {
    for area in areas {
        fans.add(area.corners().map(|corner| [target.clipper()(corner).extend(0.0).extend(1.0)]));
    }
}
