//! The game's words, from `assets/text/`.

mod particles;

use crate::rules::Language;
use std::fmt::{self, Display, Write};
use std::sync::LazyLock;
use toml::de::{DeTable, DeValue};

/// Pairs of key and text, sorted by key.
type Entries = Vec<(String, String)>;

macro_rules! language {
    ($folder:literal) => {
        LazyLock::new(|| {
            read(&[
                ("ui", include_str!(concat!("../../../assets/text/", $folder, "/ui.toml"))),
                ("cards", include_str!(concat!("../../../assets/text/", $folder, "/cards.toml"))),
                ("lab", include_str!(concat!("../../../assets/text/", $folder, "/lab.toml"))),
            ])
        })
    };
}

static ENGLISH: LazyLock<Entries> = language!("en");
static KOREAN: LazyLock<Entries> = language!("ko");

/// The texts of one language. A key is the file's name and the path within it: `ui.pause.title`.
#[derive(Clone, Copy)]
pub struct Texts {
    pub language: Language,
    entries: &'static Entries,
}

impl Texts {
    pub fn new(language: Language) -> Self {
        let entries = match language {
            Language::English => &*ENGLISH,
            Language::Korean => &*KOREAN,
        };
        Self { language, entries }
    }

    /// The text for `key`, or the key itself if there is none, which the tests look out for.
    pub fn get<'a>(&self, key: &'a str) -> &'a str {
        self.find(&[key]).unwrap_or(key)
    }

    /// The text whose key is `parts` joined by dots, as in `find(&["cards.name", id])`. Allocates nothing.
    pub fn find(&self, parts: &[&str]) -> Option<&'static str> {
        let key = || parts.iter().flat_map(|part| ".".bytes().chain(part.bytes())).skip(1);
        let entries = self.entries;
        entries.binary_search_by(|entry| entry.0.bytes().cmp(key())).ok().map(|index| entries[index].1.as_str())
    }

    /// The text for `key` with each `{name}` filled in. `{name:을}` adds that particle, in the form that agrees.
    pub fn fill<'a>(&self, key: &'a str, values: &'a [(&'a str, &'a dyn Display)]) -> Filled<'a> {
        Filled { template: self.get(key), values }
    }

    /// Every key with its text.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.entries.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }
}

fn read(files: &[(&str, &str)]) -> Entries {
    let mut entries = Entries::new();
    for (name, source) in files {
        flatten(name, DeTable::parse(source).expect("the embedded texts are valid TOML").get_ref(), &mut entries);
    }
    entries
}

fn flatten(path: &str, table: &DeTable, entries: &mut Entries) {
    for (name, value) in table {
        let key = format!("{path}.{}", name.get_ref());
        match value.get_ref() {
            DeValue::Table(inner) => flatten(&key, inner, entries),
            DeValue::String(text) => {
                entries.insert(entries.partition_point(|entry| entry.0 < key), (key, text.to_string()));
            }
            _ => {}
        }
    }
}

/// A template with its values, written out only when shown. Braces in a value stay as they are.
pub struct Filled<'a> {
    pub template: &'a str,
    pub values: &'a [(&'a str, &'a dyn Display)],
}

impl Display for Filled<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.template;
        while let Some((before, opened)) = rest.split_once('{')
            && let Some((blank, after)) = opened.split_once('}')
        {
            out.write_str(before)?;
            let (name, particle) = blank.split_once(':').unwrap_or((blank, ""));
            let mut word = Word { out, last: ' ' };
            match self.values.iter().find(|value| value.0 == name) {
                Some((_, value)) => write!(word, "{value}")?,
                None => write!(word, "{{{name}}}")?,
            }
            let particle = particles::agreeing(particle, word.last).unwrap_or(particle);
            out.write_str(particle)?;
            rest = after;
        }
        out.write_str(rest)
    }
}

/// Passes text on and remembers its last letter or digit.
struct Word<'a> {
    out: &'a mut dyn Write,
    last: char,
}

impl Write for Word<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let spoken = |letter: &char| letter.is_ascii_alphanumeric() || ('가'..='힣').contains(letter);
        self.last = text.chars().rfind(spoken).unwrap_or(self.last);
        self.out.write_str(text)
    }
}
