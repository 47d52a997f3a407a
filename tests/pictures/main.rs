//! Holds the GPU's pixels against formulas and against the CPU query. A process has one window, so all share it.

mod cache;
mod cameras;
mod canvas;
mod field;
mod lab;
mod light_map;
mod resources;
#[path = "../light/samples.rs"]
mod samples;
mod shadows;
mod sheen;
mod sky;
mod twin;

use libtest_mimic::{Arguments, Trial};

/// Lists a module's tests.
#[macro_export]
macro_rules! tests {
    ($($name:ident),* $(,)?) => {
        pub const TESTS: &[(&str, fn())] = &[$((concat!(module_path!(), "::", stringify!($name)), $name)),*];
    };
}

fn run(arguments: &Arguments, leaked_textures: usize) -> ! {
    let modules = [
        light_map::TESTS,
        shadows::TESTS,
        twin::TESTS,
        field::TESTS,
        cache::TESTS,
        cameras::TESTS,
        sky::TESTS,
        sheen::TESTS,
        lab::TESTS,
    ];
    let trial = |(name, test): (&str, fn())| {
        Trial::test(name.trim_start_matches("pictures::"), move || {
            test();
            Ok(())
        })
    };
    let mut trials: Vec<_> = modules.concat().into_iter().map(trial).collect();
    trials.push(Trial::test("resources::resizing_and_dropping_free_every_texture", move || {
        assert_eq!(leaked_textures, 0);
        Ok(())
    }));
    libtest_mimic::run(arguments, trials).exit()
}

fn main() {
    // With one thread the tests run on this one, which owns the GL context.
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    if arguments.list {
        run(&arguments, 0);
    }
    macroquad::Window::new(
        "Nightglint: picture tests",
        async move { run(&arguments, resources::leaked_textures().await) },
    );
}
