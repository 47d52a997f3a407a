//! Counts draw calls by standing between miniquad and the one GL function that it draws with.

use std::ffi::{CString, c_char, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

type GlFunction = unsafe extern "C" fn();
type Draw = unsafe extern "C" fn(mode: u32, count: i32, kind: u32, indices: *const c_void, instances: i32);

static DRIVER_DRAW: OnceLock<Draw> = OnceLock::new();
static COUNT: AtomicU32 = AtomicU32::new(0);

unsafe extern "C" fn counted_draw(mode: u32, count: i32, kind: u32, indices: *const c_void, instances: i32) {
    COUNT.fetch_add(1, Ordering::Relaxed);
    if let Some(draw) = DRIVER_DRAW.get() {
        // SAFETY: the arguments are miniquad's own, meant for this very function.
        unsafe { draw(mode, count, kind, indices, instances) }
    }
}

/// Starts counting, where the window uses GLX. Elsewhere there is no count.
pub fn count_draw_calls() {
    // SAFETY: these are GLX's and GL's functions under their documented signatures. While a GLX context is current
    // miniquad keeps the library loaded, so the addresses outlive this handle.
    unsafe {
        let Ok(library) = libloading::Library::new("libGL.so.1") else { return };
        let (Ok(current_context), Ok(address_of)) = (
            library.get::<unsafe extern "C" fn() -> *const c_void>(b"glXGetCurrentContext"),
            library.get::<unsafe extern "C" fn(*const c_char) -> Option<GlFunction>>(b"glXGetProcAddressARB"),
        ) else {
            return;
        };
        if current_context().is_null() {
            return;
        }
        macroquad::miniquad::gl::load_gl_funcs(|name| {
            let function = address_of(CString::new(name).ok()?.as_ptr())?;
            if name != "glDrawElementsInstanced" {
                return Some(function);
            }
            DRIVER_DRAW.get_or_init(|| std::mem::transmute::<GlFunction, Draw>(function));
            Some(std::mem::transmute::<Draw, GlFunction>(counted_draw))
        });
    }
}

/// Draw calls since this was last asked.
pub fn take_draw_calls() -> Option<u32> {
    DRIVER_DRAW.get().map(|_| COUNT.swap(0, Ordering::Relaxed))
}
