//! Holds every shader to GLSL ES 1.00's guaranteed rules, since phones are stricter than software GL.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{self, command, root};

pub fn validate() -> Result<()> {
    let mut shaders = shell::files_under(&root().join("src"))?;
    shaders.retain(|file| file.extension().is_some_and(|stage| stage == "vert" || stage == "frag"));
    ensure!(!shaders.is_empty(), "found no shaders");
    let limits = root().join("xtask/glsl-es-100.conf");
    let mut variants = 0;
    for shader in &shaders {
        let source = fs::read_to_string(shader)?;
        ensure!(source.starts_with("#version 100\n"), "{} does not begin with `#version 100`", shader.display());
        let flags = flags_of(&source);
        for chosen in 0..1_u32 << flags.len() {
            let defines = flags.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
            let mut validator = command("glslangValidator");
            validator.args(["--quiet", "-l"]).args(defines.map(|(_, flag)| define(flag))).arg(&limits).arg(shader);
            shell::run(&mut validator)?;
            variants += 1;
        }
    }
    println!("{} shaders, in {variants} variants, are valid GLSL ES 1.00", shaders.len());
    Ok(())
}

/// The library makes a shader's variants by defining the names that it tests with `#ifdef`.
fn flags_of(source: &str) -> BTreeSet<&str> {
    let tests = source.lines().filter_map(|line| line.trim().split_once(' '));
    let names = tests.filter(|(directive, _)| ["#ifdef", "#ifndef"].contains(directive)).map(|(_, name)| name.trim());
    names.filter(|name| !name.starts_with("GL_")).collect()
}

fn define(flag: &str) -> String {
    // This flag's value is the blur's list of taps.
    if flag == "BLURRED" { "-DBLURRED=TAP(0.5,0.5)".to_owned() } else { format!("-D{flag}") }
}
