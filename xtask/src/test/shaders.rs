//! Holds every shader to GLSL ES 1.00's guaranteed rules, since phones are stricter than software GL.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{self, command, root};

pub fn validate() -> Result<()> {
    let mut shaders = shell::files_under(&root().join("src"))?;
    shaders.retain(|file| file.extension().is_some_and(|stage| stage == "vert" || stage == "frag"));
    ensure!(!shaders.is_empty(), "found no shaders");
    let scratch = shell::target_dir().join("shaders");
    fs::create_dir_all(&scratch)?;
    let limits = root().join("xtask/glsl-es-100.conf");
    for shader in &shaders {
        let source = fs::read_to_string(shader)?;
        ensure!(source.starts_with("#version 100\n"), "{} does not begin with `#version 100`", shader.display());
        shell::run(command("glslangValidator").arg("--quiet").arg(&limits).arg(shader))?;
    }
    println!("{} shaders are valid GLSL ES 1.00", shaders.len());
    Ok(())
}
