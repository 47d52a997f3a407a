//! Room files as people save them, and as they break them.

use crate::{HEAD, wait};
use fastrand::Rng;
use nightglint::rules::*;

const BEDROOM: &str = include_str!("../../assets/rooms/01-bedroom.toml");
const SAMPLES: [&str; 5] = [
    BEDROOM,
    include_str!("../../assets/rooms/03-pantry.toml"),
    include_str!("../../assets/rooms/08-clock-room.toml"),
    include_str!("../../assets/rooms/11-garden.toml"),
    include_str!("../../assets/rooms/12-rooftop.toml"),
];

fn parse(text: impl AsRef<[u8]>) -> Result<Room, RoomError> {
    Room::parse("방.toml", text.as_ref())
}

/// Makes one change of the kind that a slip of the hand or a bad disk makes.
pub fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const NUMBERS: [&str; 9] = ["0", "-1", "4", "999", "0.001", "1e30", "nan", "-inf", "4294967295"];
    let at = rng.usize(..bytes.len());
    match rng.u8(..6) {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.u8(..),
        2 => drop(bytes.drain(at..(at + rng.usize(1..30)).min(bytes.len()))),
        _ => {
            let start = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..start + digits, rng.choice(NUMBERS).unwrap().bytes());
        }
    }
}

#[test]
fn a_file_loads_the_same_however_it_was_saved_or_typed() {
    let clean = parse(BEDROOM).unwrap();
    for variant in [
        format!("\u{feff}{}", BEDROOM.replace('\n', "\r\n")),
        BEDROOM.trim_end().replace("  ", "\t"),
        BEDROOM.replace("= 125", "= 125.0").replace("version = 1", "version = 1.0").replace("= 7,", "= 7.0,"),
        BEDROOM.replace("\"block\"", "\"Block\"").replace("\"bedroom\"", "\" BEDROOM \"").replace("#ff5d73", "#FF5D73"),
        BEDROOM.replace("color", "colour").replace("kind =", "Kind ="),
    ] {
        assert_eq!(parse(&variant).as_ref(), Ok(&clean), "{variant}");
    }
    assert_eq!(parse(BEDROOM.replace("\"Bedroom\"", "\"<b>침실</b>\"")).unwrap().name, "<b>침실</b>");
}

#[test]
fn a_mistake_is_told_with_its_file_line_and_cause() {
    let prop = |entry: &str| format!("cats = []\ncoins = [{{ at = [9, 9] }}]\nprops = [\n{entry}\n]");
    let mirror = "{ kind = 'mirror', at = [9, 9], turn = [1, 2, 3] },\n";
    let cases = [
        ("flashlite = 3".into(), 5, "unknown key `flashlite`; the keys here are version, name"),
        ("flashlight = nan".into(), 5, "`flashlight`: nan is not a number from 40 to 1000"),
        ("\nflashlight = 1e30".into(), 6, "1e30 is not a number from 40 to 1000"),
        ("flashlight = '200'".into(), 5, "expected a number, found the text \"200\""),
        ("dawn = 9\nDawn = 9".into(), 5, "`dawn` is given twice"),
        ("start = [1, 2, 3]".into(), 5, "expected two numbers, found 3"),
        (format!("cats = {}", "[".repeat(20_000)), 5, "recurs"),
        ("cats = []\ncoins = []".into(), 6, "at least one coin"),
        ("cats = []\ncoins = [\n{ at = [600, 9] }]".into(), 7, "`at`: this is outside the room"),
        ("cats = []\ncoins = [{ at = [9, 9], twin = 2 }]".into(), 6, "no other coin has `twin = 2`"),
        (format!("cats = []\ncoins = [{}]", "{ at = [9, 9] },".repeat(25)), 6, "25 entries, and the limit is 24"),
        (prop("{ kind = 'sofa', at = [9, 9] }"), 8, "`kind`: \"sofa\" is unknown; use one of door"),
        (prop("{ kind = 'crate' }"), 8, "either `at`"),
        (prop("{ kind = 'crate', at = [9, 9], color = 'teal' }"), 8, "\"teal\" is not a colour"),
        (
            prop("{ kind = 'cabinet', at = [9, 9], gaps = [{ side = 'top', from = 9, to = 200 }] }"),
            8,
            "`to`: 200 is not a number from 0 to 130",
        ),
        (prop(&mirror.repeat(5)), 11, "256 combinations, and the limit is 128"),
        (prop(&format!("{}{{ kind = 'fan', at = [9, 9], spin = 180 }}", mirror.repeat(3))), 11, "the limit is 8"),
    ];
    for (body, line, cause) in cases {
        let message = parse(format!("{HEAD}{body}")).unwrap_err().to_string();
        assert!(message.starts_with(&format!("방.toml: line {line}: ")) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_that_is_no_room_says_what_it_is() {
    let utf16: Vec<u8> = BEDROOM.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], &str); 7] = [
        (b"", "the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8 text"),
        (&utf16, "not UTF-8 text"),
        (&[b' '; MAX_FILE_BYTES + 1], "larger than the limit of 64 KB"),
        (b"name = 'x'", "the key `version` is missing"),
        (b"version = 2\nlava = true", "line 1: `version`: this is format version 2"),
        (b"version = 1\n\"\\u001b[2J\" = 1", "unknown key ` [2J`"),
    ];
    for (bytes, cause) in cases {
        let message = parse(bytes).unwrap_err().to_string();
        assert!(message.starts_with("방.toml: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn every_kind_is_named_in_the_docs_and_plays_at_any_size() {
    let docs = include_str!("../../docs/rooms.md");
    for kind in Kind::ALL {
        assert!(docs.contains(&format!("`{}`", kind.id())), "{}", kind.id());
        for size in ["[40, 40]", "[1000, 40]", "[40, 1000]"] {
            let prop = format!("{{ kind = '{}', at = [99, 99], size = {size}, flip = true }}", kind.id());
            let room = crate::room(&format!("cats = []\ncoins = [{{ at = [9, 9] }}]\nprops = [{prop}]"));
            assert!(Play::new(room).light().is_finite());
        }
    }
}

#[test]
fn the_example_in_the_docs_is_solvable() {
    let example = include_str!("../../docs/rooms.md").split("```").find_map(|block| block.strip_prefix("toml"));
    assert_eq!(solve(parse(example.unwrap()).unwrap()).finish().unwrap().stars, Stars::ALL);
}

#[test]
fn a_damaged_file_is_an_error_or_a_room_that_plays() {
    let mut rng = Rng::with_seed(5);
    let (mut errors, mut rooms) = (0, 0);
    for round in 0..4000 {
        let mut bytes = SAMPLES[round % SAMPLES.len()].as_bytes().to_vec();
        damage(&mut bytes, &mut rng);
        let Ok(room) = parse(bytes) else {
            errors += 1;
            continue;
        };
        rooms += 1;
        let mut play = Play::new(room.clone());
        play.apply(Command::Aim(room.coins[0].position));
        room.switches().for_each(|prop| play.apply(Command::Tap(prop)));
        wait(&mut play, 0.2);
        assert!(play.light().is_finite() && play.coins().iter().all(|coin| coin.light.is_finite()));
        if rooms % 40 == 0 {
            assert!(solve(room).finish().map_or(true, |solution| solution.difficulty.is_finite()));
        }
    }
    assert!(errors > 500 && rooms > 500, "{errors} errors and {rooms} rooms");
}
