//! Both languages are complete, the web's font can draw them, and Korean particles agree.

use ab_glyph::{Font, FontRef};
use nightglint::rules::Language;
use nightglint::ui::{Filled, Texts, text_width, wrap};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

fn both() -> [Texts; 2] {
    [Language::English, Language::Korean].map(Texts::new)
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_blanks() {
    let blanks =
        |text: &'static str| text.split('{').skip(1).filter_map(|rest| rest.split([':', '}']).next()).collect();
    let [english, korean] = both()
        .map(|texts| texts.entries().map(|(key, text)| (key, blanks(text))).collect::<BTreeSet<(_, BTreeSet<_>)>>());
    let differing: Vec<_> = english.symmetric_difference(&korean).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_key_in_the_source_has_a_text() {
    let (mut used, texts) = (0, Texts::new(Language::English));
    for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens")) {
        let source = std::fs::read_to_string(&path).unwrap();
        for key in
            source.split('"').filter(|piece| ["ui.", "cards.", "lab."].iter().any(|file| piece.starts_with(file)))
        {
            assert!(texts.entries().any(|entry| entry.0.starts_with(key)), "{} uses `{key}`", path.display());
            used += 1;
        }
    }
    assert!(used > 50);
}

#[test]
fn the_web_font_has_every_letter() {
    let font = FontRef::try_from_slice(include_bytes!("../../assets/font/Jua-subset.ttf")).unwrap();
    let letters = both().into_iter().flat_map(|texts| texts.entries()).flat_map(|entry| entry.1.chars());
    let letters = letters
        .chain("을를이가은는와과으로".chars())
        .chain('!'..='~')
        .filter(|letter| !letter.is_whitespace() && *letter != '`');
    let drawable = |letter| font.glyph_id(letter).0 != 0 && font.outline(font.glyph_id(letter)).is_some();
    let missing: BTreeSet<char> = letters.filter(|&letter| !drawable(letter)).collect();
    assert!(missing.is_empty(), "run `cargo xtask font`; the font lacks {missing:?}");
}

#[test]
fn the_desktop_draws_syllables_that_no_text_uses() {
    assert!("뽀삐쫑꿍".chars().all(|letter| text_width(&letter.to_string(), 1.0) > 1.2 * text_width("?", 1.0)));
}

#[test]
fn particles_agree_with_words_and_digits() {
    let template = "{x:을} {x:가} {x:은} {x:와} {x:으로}";
    let cases = [
        (["을", "이", "은", "과", "으로"], &["동전", "부엌", "0", "3", "6", "10", "100", "\"다락방\"", "Moon"][..]),
        (["를", "가", "는", "와", "로"], &["고양이", "복도", "2", "4", "5", "9", "12", "카드!", "Zoo"]),
        (["을", "이", "은", "과", "로"], &["침실", "별", "1", "7", "8", "21", "Owl"]),
    ];
    for (particles, words) in cases {
        for word in words {
            let expected = particles.map(|particle| format!("{word}{particle}")).join(" ");
            assert_eq!(Filled { template, values: &[("x", word)] }.to_string(), expected);
        }
    }
}

#[test]
fn no_korean_text_fixes_a_particle_after_a_blank() {
    for (key, text) in Texts::new(Language::Korean).entries() {
        let fixed =
            ["을", "를", "이", "가", "은", "는", "와", "과", "으로", "로"].map(|particle| format!("}}{particle} "));
        assert!(!fixed.iter().any(|fixed| format!("{text} ").contains(fixed)) && !text.contains("(를)"), "{key}");
    }
}

#[test]
fn wrapping_loses_nothing_and_stays_within_the_width() {
    let text = "a-very-long-name-with-no-spaces-in-it.toml:12: 알 수 없는 key\n\nsecond paragraph";
    let lines: Vec<_> = wrap(text, 16.0, 120.0).collect();
    assert!(lines.iter().all(|line| text_width(line, 16.0) <= 120.0));
    assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
}
