//! `cargo xtask pictures`: remakes every picture in the docs from the game itself.

use std::ffi::OsStr;
use std::fs;

use anyhow::{Result, ensure};

use crate::install::{self, Need};
use crate::shell::{self, cargo, command, root, target_dir};
use crate::xvfb::Xvfb;

const IMAGEMAGICK: Need = Need::Program { name: "montage", package: "imagemagick" };
const LARGEST_ANIMATION: u64 = 2_000_000;

/// A file, the size of each shot in it, and those shots from left to right.
const STILLS: [(&str, &str, &[&str]); 8] = [
    ("phones", "390x844", &["room/1", "room/7", "room/10", "map/8", "card/rooftop-duet"]),
    (
        "light-map",
        "420x315",
        &["lab/light-map --view scene", "lab/light-map --view light", "lab/light-map --view result"],
    ),
    (
        "field",
        "420x315",
        &[
            "lab/shadows --view result --set stage=mask",
            "lab/shadows --view result --set stage=flood --time 1",
            "lab/shadows --view result --set stage=field",
        ],
    ),
    ("shadows", "630x420", &["lab/shadows --view result --set stage=light", "lab/shadows --view result"]),
    ("colour", "840x520", &["lab/colour --view result"]),
    ("lights", "840x520", &["lab/lights --view result"]),
    (
        "sun",
        "420x315",
        &[
            "lab/sun --view result --set angle=40",
            "lab/sun --view result --set angle=110 --set weather=cloud",
            "lab/sun --view result --set angle=270 --set weather=rain",
        ],
    ),
    ("sheen", "840x400", &["lab/sheen --view result --time 0.5"]),
];

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> Result<()> {
    install::ensure(&[IMAGEMAGICK])?;
    let xvfb = Xvfb::start()?;
    shell::run(&mut cargo("build"))?;
    let (out, scratch) = (root().join("docs/pictures"), target_dir().join("pictures"));
    fs::create_dir_all(&out)?;
    // Runs the game with these arguments and `--out`, in an emptied scratch folder.
    let record = |runs: &[(String, String)]| {
        fs::remove_dir_all(&scratch).ok();
        fs::create_dir_all(&scratch)?;
        for (arguments, file) in runs {
            let mut game = command(target_dir().join("debug/nightglint"));
            shell::run(
                game.env("DISPLAY", xvfb.display()).args(arguments.split(' ')).arg("--out").arg(scratch.join(file)),
            )?;
        }
        shell::files_under(&scratch)
    };
    let words = |options: &'static str| options.split(' ').map(OsStr::new);

    for (name, size, shots) in STILLS {
        let runs = shots
            .iter()
            .enumerate()
            .map(|(index, shot)| (format!("shot {shot} --size {size}"), format!("{index}.png")));
        let files = record(&runs.collect::<Vec<_>>())?;
        let options = words("-tile x1 -background #0e1030 -strip -quality 86 -sampling-factor 1x1 -geometry");
        shell::run(
            command("montage")
                .args(files)
                .args(options)
                .arg(format!("{size}+3+0"))
                .arg(out.join(format!("{name}.jpg"))),
        )?;
    }

    let frames = record(&[("film room/1 --size 800x480 --every 6".into(), "frames".into())])?;
    let animation = out.join("play.webp");
    let options = words("-set delay 10 -loop 0 -quality 80");
    shell::run(command("convert").args(frames).args(options).arg(&animation))?;
    let size = fs::metadata(&animation)?.len();
    println!("{}: {} KB", animation.display(), size / 1000);
    ensure!(size < LARGEST_ANIMATION, "the animation is over 2 MB");
    Ok(())
}
