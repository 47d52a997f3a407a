//! Where the room and the things around it go.

use crate::ui::{Cut, GAP, TOUCH, View, around};
use macroquad::prelude::{Rect, Vec2, vec2};

const COUNTER: Vec2 = vec2(96.0, TOUCH);
const GOALS: Vec2 = vec2(96.0, 36.0);
const HINT: Vec2 = vec2(96.0, 48.0);
const CAPTION_HEIGHT: f32 = 76.0;

pub struct Layout {
    /// The play area, with the room's own proportions.
    pub room: Rect,
    pub pause: Rect,
    pub mute: Rect,
    pub retry: Rect,
    pub hint: Rect,
    pub counter: Rect,
    pub goals: Rect,
    /// The centre of the large button that retries after a cat wakes.
    pub again: Vec2,
    /// A heading goes at the top of this.
    pub title: Rect,
    /// A tip goes under the heading, or where that is crowded, on the floor, which hides the least.
    pub tip: Rect,
    /// The caption lies over the room, so it has to leave when play starts.
    pub crowded: bool,
    room_size: Vec2,
}

impl Layout {
    /// The controls go beside the room or above and below it, whichever leaves it larger. None covers it.
    pub fn new(view: &View, room_size: Vec2) -> Self {
        let (beside, stacked) = (Self::beside(view.safe, room_size), Self::stacked(view.safe, room_size));
        if beside.room.w > stacked.room.w { beside } else { stacked }
    }

    /// For a picture with no interface: the room is as large as the screen allows.
    pub fn bare(view: &View, room_size: Vec2) -> Self {
        Self { room: view.rect().fit(room_size), ..Self::new(view, room_size) }
    }

    /// Points to a unit of the room.
    pub fn scale(&self) -> f32 {
        self.room.w / self.room_size.x
    }

    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.room.point() + point * self.scale()
    }

    pub fn to_room(&self, point: Vec2) -> Vec2 {
        (point - self.room.point()) / self.scale()
    }

    fn beside(safe: Rect, room_size: Vec2) -> Self {
        let mut middle = safe.inset(GAP);
        let (mut left, mut right) = (middle.cut_left(COUNTER.x), middle.cut_right(COUNTER.x));
        let room = Rect { y: safe.y, h: safe.h, ..middle }.fit(room_size);
        let mut top_left = left.cut_top(TOUCH);
        Self {
            room,
            pause: top_left.cut_left(TOUCH),
            mute: top_left,
            retry: left.cut_bottom(HINT.y).cut_left(HINT.y),
            counter: right.cut_top(COUNTER.y),
            goals: right.cut_top(GOALS.y),
            hint: right.cut_bottom(HINT.y),
            again: vec2(room.center().x, room.y + CAPTION_HEIGHT + GAP),
            title: middle,
            tip: Rect { y: safe.y, h: safe.h - GAP, ..middle },
            crowded: true,
            room_size,
        }
    }

    fn stacked(safe: Rect, room_size: Vec2) -> Self {
        let mut middle = safe.inset(GAP);
        let (mut top, bottom) = (middle.cut_top(TOUCH), middle.cut_bottom(HINT.y));
        let room = Rect { x: safe.x, w: safe.w, ..middle }.fit(room_size);
        let above = Rect { h: room.y - middle.y, ..middle };
        let crowded = above.h < CAPTION_HEIGHT;
        let (pause, mute) = (top.cut_left(TOUCH), top.cut_right(TOUCH));
        let mut status = top.at_most(vec2(COUNTER.x + GAP + GOALS.x, TOUCH));
        let mut actions = bottom.at_most(vec2(HINT.y + GAP + HINT.x, HINT.y));
        let caption =
            if crowded { middle.cut_top(CAPTION_HEIGHT) } else { above.at_most(vec2(above.w, CAPTION_HEIGHT)) };
        Self {
            room,
            pause,
            mute,
            counter: status.cut_left(COUNTER.x),
            goals: around(status.center(), vec2(GOALS.x, TOUCH)),
            retry: actions.cut_left(HINT.y),
            hint: actions,
            again: vec2(
                room.center().x,
                if crowded { caption.bottom() + GAP } else { (room.bottom() + bottom.y) / 2.0 },
            ),
            title: caption,
            tip: if crowded { middle } else { Rect { y: caption.y + 29.0, ..caption } },
            crowded,
            room_size,
        }
    }
}
