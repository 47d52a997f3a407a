//! Nightglint: light the coins, don't wake the cat.

use nightglint::platform::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    nightglint::commands::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let game = async { nightglint::screens::run_link().await.expect("the shaders compile") };
    nightglint::platform::open_window(None, game).expect("a page always has a canvas");
}
