//! The functions that the page gives the game, in `assets/web/scripts/imports.js`.

/// `text_*` functions leave their answer with the page and return its length in bytes, or one of these.
pub const ABSENT: i32 = -1;
pub const FAILED: i32 = -2;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub safe fn seconds() -> f64;
    pub safe fn rest();
    pub safe fn display_ratio() -> f32;
    pub safe fn pixel_ratio() -> f32;
    pub safe fn limit_pixel_ratio(limit: f32);
    /// Sides count clockwise from the top.
    pub safe fn safe_inset(side: u32) -> f32;
    pub safe fn take_draw_calls() -> u32;
    pub safe fn take_restored() -> bool;
    /// As the number YYYYMMDD.
    pub safe fn today() -> u32;
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn share_seed(seed: *const u8, length: usize);
    pub safe fn publish(line: *const u8, length: usize);

    pub safe fn text_language() -> i32;
    pub safe fn text_parameter(name: *const u8, length: usize) -> i32;
    pub safe fn text_save() -> i32;
    fn take_text(into: *mut u8);

    pub safe fn save_write(text: *const u8, length: usize) -> bool;
    pub safe fn save_set_aside() -> bool;
    pub safe fn save_changed() -> bool;

    pub safe fn sound_load(id: usize, samples: *const f32, count: usize, sample_rate: u32);
    pub safe fn sound_play(id: usize);
    pub safe fn sound_silence();
}

/// Collects the answer of the `text_*` call that has just returned `length`.
pub fn answer(length: i32) -> Option<String> {
    if length == ABSENT || length == FAILED {
        return None;
    }
    let mut bytes = vec![0; length as usize];
    // SAFETY: the page copies exactly the `length` bytes that it announced.
    unsafe { take_text(bytes.as_mut_ptr()) };
    String::from_utf8(bytes).ok()
}
