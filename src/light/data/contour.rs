//! Traces the outline of an image's alpha by marching squares.

use macroquad::prelude::{Image, Vec2, vec2};

const SOLID: f32 = 127.5;

type Node = (usize, usize);

/// Loops about the image's centre, in pixels, with the solid on the side of positive cross products.
pub fn trace(image: &Image) -> Vec<Vec<Vec2>> {
    let (width, height) = (image.width(), image.height());
    if width * height == 0 || image.bytes.len() != width * height * 4 {
        return Vec::new();
    }
    // Two extra nodes lie on each border, one solid as its pixel and one empty, so a full image keeps its corners.
    let alpha = |(x, y): Node| match x == 0 || y == 0 || x == width + 3 || y == height + 3 {
        true => 0.0,
        false => f32::from(image.get_image_data()[(y.clamp(2, height + 1) - 2) * width + x.clamp(2, width + 1) - 2][3]),
    };
    let size = vec2(width as f32, height as f32);
    let place = |(x, y): Node| (vec2(x as f32, y as f32) - 1.5).clamp(Vec2::ZERO, size) - size / 2.0;

    // A crossing is named by its solid node and its empty one, and leads to the next crossing along the outline.
    let mut links = Vec::new();
    for (x, y) in (0..height + 3).flat_map(|y| (0..width + 3).map(move |x| (x, y))) {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        let solid = corners.map(|node| alpha(node) > SOLID);
        for leaves in (0..4).filter(|&side| solid[side] && !solid[(side + 1) % 4]) {
            // Taking the first way back in joins diagonal pixels, so that a thin slanted line has no gaps.
            if let Some(enters) = (leaves + 2..leaves + 5).find(|corner| solid[corner % 4]) {
                let to = (corners[enters % 4], corners[(enters - 1) % 4]);
                links.push(((corners[leaves], corners[(leaves + 1) % 4]), Some(to)));
            }
        }
    }

    let tolerance = (size.max_element() / 128.0).clamp(0.1, 0.55);
    let mut loops = Vec::new();
    links.sort_unstable_by_key(|link| link.0);
    for first in 0..links.len() {
        let (mut points, mut crossing) = (Vec::new(), links[first].1.map(|_| links[first].0));
        while let Some((solid, empty)) = crossing {
            points.push(place(solid).lerp(place(empty), (alpha(solid) - SOLID) / (alpha(solid) - alpha(empty))));
            crossing =
                links.binary_search_by_key(&(solid, empty), |link| link.0).ok().and_then(|at| links[at].1.take());
        }
        if !points.is_empty() {
            loops.push(simplify(&points, tolerance));
        }
    }
    loops.retain(|corners| corners.len() >= 3);
    loops
}

/// Douglas-Peucker over a loop whose last point repeats its first.
fn simplify(points: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    let mut spans = vec![(0, points.len() - 1)];
    while let Some((first, last)) = spans.pop() {
        let (from, along) = (points[first], points[last] - points[first]);
        let stray = |point: Vec2| {
            let share = ((point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
            point.distance(from + along * share)
        };
        match (first + 1..last).map(|index| (stray(points[index]), index)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, index)) if distance > tolerance => spans.extend([(index, last), (first, index)]),
            _ => kept.push(from),
        }
    }
    kept
}
