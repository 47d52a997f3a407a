//! The GPU resources that screens share. All of it is made anew when the GPU loses its contents, so no screen holds
//! a texture of its own.

use crate::light::Lighting;
use crate::sheen::Sheen;
use crate::ui::Pen;
use std::any::Any;
use std::error::Error;

pub struct Gfx {
    pub lighting: Lighting,
    pub sheen: Sheen,
    pub pen: Pen,
    kept: Vec<Box<dyn Any>>,
}

impl Gfx {
    pub fn new() -> Result<Self, Box<dyn Error>> {
        Ok(Self { lighting: Lighting::new()?, sheen: Sheen::new()?, pen: Pen::new()?, kept: Vec::new() })
    }

    /// Lends the one `T` that this keeps, making it on first use: the place for a screen's baked textures.
    pub fn with<T: Default + 'static, R>(&mut self, draw: impl FnOnce(&mut T, &mut Self) -> R) -> R {
        let found = self.kept.iter().position(|kept| kept.is::<T>());
        let mut kept = found.and_then(|index| self.kept.swap_remove(index).downcast::<T>().ok()).unwrap_or_default();
        let result = draw(&mut kept, self);
        self.kept.push(kept);
        result
    }
}
