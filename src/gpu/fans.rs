use macroquad::prelude::Vec4;

/// WebGL 1 has only 16-bit indices, and WebGL 2 reserves the last of them.
const MOST_VERTICES: usize = u16::MAX as usize;

/// Convex polygons waiting to be drawn, whose vertices have `N` attributes. It keeps its memory between frames.
#[derive(Default)]
pub struct Fans<const N: usize> {
    vertices: Vec<[Vec4; N]>,
    indices: Vec<u16>,
    /// Where each draw but the last ends, in vertices and in indices.
    ends: Vec<(usize, usize)>,
}

impl<const N: usize> Fans<N> {
    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// Whether it holds about as much as one draw can take.
    pub fn is_full(&self) -> bool {
        self.vertices.len() > MOST_VERTICES * 3 / 4
    }

    pub fn add(&mut self, corners: impl IntoIterator<Item = [Vec4; N]>) {
        let start = self.vertices.len();
        self.vertices.extend(corners);
        let mut base = self.ends.last().map_or(0, |end| end.0);
        if self.vertices.len() - base > MOST_VERTICES {
            self.ends.push((start, self.indices.len()));
            base = start;
        }
        let (first, end) = ((start - base) as u16, (self.vertices.len() - base) as u16);
        for corner in first.saturating_add(2)..end {
            self.indices.extend([first, corner - 1, corner]);
        }
    }

    /// Hands over the vertices and indices of each draw, and empties itself.
    pub(super) fn drain(&mut self, mut draw: impl FnMut(&[[Vec4; N]], &[u16])) {
        let mut start = (0, 0);
        for end in self.ends.drain(..).chain([(self.vertices.len(), self.indices.len())]) {
            if end.1 > start.1 {
                draw(&self.vertices[start.0..end.0], &self.indices[start.1..end.1]);
            }
            start = end;
        }
        self.vertices.clear();
        self.indices.clear();
    }
}
