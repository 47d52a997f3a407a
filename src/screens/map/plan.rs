//! Where the house and its rooms go.

use crate::rules::ROOM_COUNT;
use crate::ui::Cut;
use macroquad::prelude::{Rect, Vec2, vec2};

pub const ATTIC: usize = 3;
pub const GARDEN: usize = 10;
pub const ROOFTOP: usize = 11;
/// The thickness of the outer walls.
pub const WALL: f32 = 8.0;
/// How far the roof reaches past the walls.
pub const EAVES: f32 = 8.0;
/// The heights of the roof and of the chimney above it, in storeys.
const ROOF: f32 = 1.3;
const CHIMNEY: f32 = 0.22;

/// The house in points: tall and narrow, with the garden in front, or wide, with the garden under glass.
#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    /// The walls, down to the ground.
    pub body: Rect,
    pub roof: Rect,
    pub rooms: [Rect; ROOM_COUNT],
}

impl Plan {
    pub fn new(area: Rect, wide: bool) -> Self {
        let (columns, floors, lawn) = if wide { (5, 2, 0.2) } else { (3, 3, 1.12) };
        let storeys = CHIMNEY + ROOF + floors as f32 + lawn;
        let most = (area.size() - vec2(2.0 * (EAVES + WALL), WALL)) / vec2(columns as f32, storeys);
        let cell = vec2(most.x.min(most.y * 1.45), most.y.min(most.x * 0.95));

        let size = cell * vec2(columns as f32, floors as f32) + vec2(WALL, WALL);
        let top = area.center().y - (storeys * cell.y + WALL) / 2.0 + (CHIMNEY + ROOF) * cell.y;
        let body = Rect::new(area.center().x - size.x / 2.0, top, size.x, size.y);
        let roof = Rect::new(body.x - EAVES, top - ROOF * cell.y, body.w - cell.x + EAVES, ROOF * cell.y);

        let inside = body.inset(WALL);
        let window = inside.cell(columns, floors, 0).size();
        let standing =
            |middle: f32, foot: f32, size: Vec2| Rect::new(middle - size.x / 2.0, foot - size.y, size.x, size.y);
        let rooms = std::array::from_fn(|index| match index {
            ATTIC => standing(roof.center().x, top - 3.0, window),
            ROOFTOP => standing(inside.right() - window.x / 2.0, top - 3.0, window),
            GARDEN if !wide => standing(body.center().x, body.bottom() + lawn * cell.y - 2.0, window * vec2(1.25, 1.0)),
            _ => inside.cell(columns, floors, index - usize::from(index > ATTIC)),
        });
        Self { body, roof, rooms }
    }

    /// The top of the chimney.
    pub fn chimney(&self) -> Vec2 {
        vec2(self.roof.x + self.roof.w * 0.7, self.roof.y - self.roof.h * CHIMNEY / ROOF)
    }
}
