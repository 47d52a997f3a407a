//! Mistakes on the command line are named, and need no display to be found.

use std::process::Command;

/// What the game says when it refuses these arguments.
fn refusal(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.toml"), "version = 1\nsurprise = 2\n").unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_nightglint"));
    game.args(arguments.split_whitespace()).current_dir(&folder).env("NIGHTGLINT_DATA", folder.path());
    let output = game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && !said.contains("panicked"), "{arguments}: {said}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "{arguments} left a file behind");
    said
}

#[test]
fn a_wrong_option_target_size_or_file_is_named() {
    for (arguments, named) in [
        ("--colour", "--colour"),
        ("--seed -1", "-1"),
        ("--seed 18446744073709551616", "18446744073709551616"),
        ("--seed 1 --room bad.toml", "--room"),
        ("--room absent.toml", "absent.toml"),
        ("--room bad.toml", "surprise"),
        ("shot room/1", "--out"),
        ("shot room/0 --out a.png", "room/0"),
        ("shot room/13 --out a.png", "room/13"),
        ("shot lab/nothing --out a.png", "lab/nothing"),
        ("shot absent.toml --out a.png", "absent.toml"),
        ("shot bad.toml --out a.png", "bad.toml"),
        ("shot room/1 --out absent/a.png", "absent"),
        ("shot room/1 --out a.png --size 0x10", "0x10"),
        ("shot room/1 --out a.png --size 99999x10", "99999x10"),
        ("shot room/1 --out a.png --size big", "big"),
        ("shot room/1 --out a.png --time nan", "nan"),
        ("shot room/1 --out a.png --time -1", "--time"),
        ("shot room/1 --out a.png --pointer 5", "--pointer"),
        ("shot room/1 --out a.png --pointer inf,0", "inf,0"),
        ("shot room/1 --out a.png --view dark", "dark"),
        ("shot room/1 --out a.png --set ambient", "NAME=VALUE"),
        ("shot map --out a.png --set ambient=0.3", "ambient"),
        ("shot map --out a.png --view light", "--view"),
    ] {
        let said = refusal(arguments);
        assert!(said.contains(named), "{arguments}: {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_one_sentence() {
    for arguments in ["", "shot room/1 --out a.png"] {
        let said = refusal(arguments);
        assert!(said.contains("no display") && said.trim().lines().count() == 1, "{said}");
    }
}
