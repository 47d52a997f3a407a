use macroquad::prelude::{Rect, Vec2, vec2};

/// One drawing of a texture, and how it shines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shine {
    /// Where the texture's top left, top right, bottom right and bottom left go, in the camera's units.
    /// Any convex shape is drawn in perspective, so a card can tilt.
    pub corners: [Vec2; 4],
    /// Default none.
    pub band: Option<Band>,
    /// Whether a star twinkles near the top right as the band leaves. Default false.
    pub glint: bool,
    /// Default none.
    pub foil: Foil,
    /// How it leans, each axis from -1 to 1. The foil slides against this. Default 0.
    pub tilt: Vec2,
    /// From 0 to 1. Default 1.
    pub opacity: f32,
}

impl Shine {
    /// The plain texture, stretched over `area`.
    pub fn new(area: Rect) -> Self {
        let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
        let corners = corners.map(|corner| area.point() + corner * area.size());
        Self { corners, band: None, glint: false, foil: Foil::None, tilt: Vec2::ZERO, opacity: 1.0 }
    }
}

/// A crisp white band that sweeps diagonally over a texture, and then rests.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    /// Seconds.
    pub time: f32,
    /// How far into the cycle it is at time 0, from 0 to 1. Give neighbours different ones. Default 0.
    pub phase: f32,
    /// Half the band's width, as a share of the texture's longer side. 0.05 to 0.4 look well. Default 0.18.
    pub width: f32,
    /// At 1, the default, a sweep and its rest take 2.4 seconds.
    pub speed: f32,
}

impl Band {
    const PERIOD: f32 = 2.4;
    /// The share of the cycle that the sweep takes.
    const SWEEP: f32 = 0.55;
    const GLINT: (f32, f32) = (0.45, 0.62);

    fn cycle(&self) -> f32 {
        (self.time * self.speed / Self::PERIOD + self.phase).rem_euclid(1.0)
    }

    /// Its centre and half-width in pixels of a texture of `size`. None while it rests.
    pub(super) fn place(&self, size: Vec2) -> Option<Vec2> {
        let centre = -0.6 * size.y + self.cycle() / Self::SWEEP * (size.x + 1.6 * size.y);
        let half_width = self.width * size.max_element();
        (self.cycle() < Self::SWEEP && half_width > 0.0 && half_width.is_finite()).then_some(vec2(centre, half_width))
    }

    /// The glint's radius in pixels of a texture of `size`. On a wide texture it is held inside the top edge.
    pub(super) fn glint(&self, size: Vec2) -> f32 {
        let progress = (self.cycle() - Self::GLINT.0) / (Self::GLINT.1 - Self::GLINT.0);
        let peak = (0.1 * size.x).min(0.21 * size.y);
        if (0.0..1.0).contains(&progress) { peak * (progress * std::f32::consts::PI).sin() } else { 0.0 }
    }
}

impl Default for Band {
    fn default() -> Self {
        Self { time: 0.0, phase: 0.0, width: 0.18, speed: 1.0 }
    }
}

/// A finish that slides over a texture as it tilts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Foil {
    /// Matt.
    #[default]
    None,
    /// A soft silver glare.
    Satin,
    /// Bands of rainbow.
    Rainbow,
    /// Flakes that catch the light one by one.
    Glitter,
    /// Gold rays with a shimmer of colour.
    Gilded,
}
