//! Keeps the save: written whole, shared safely between windows, and never written over when it cannot be read.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, Deserializer};

use super::host;

/// A real save is about a kilobyte.
pub(super) const MAX_SAVE_BYTES: usize = 256 * 1024;

/// What the store keeps: a struct that serialises to a TOML table.
pub trait Save: Default + Serialize + DeserializeOwned {
    /// The format version, written as the first line.
    const VERSION: u32;

    /// Adds whatever `from` has earned and this lacks. Called when another window has written the save.
    fn keep_earned(&mut self, from: &Self);
}

/// Something about the save that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    /// The save could not be understood. It was set aside.
    Damaged,
    /// A later version of the game wrote the save. It was set aside.
    Newer,
    /// Storage is full, blocked or read-only, so progress lasts only until the game closes.
    CannotWrite,
}

/// The place where the save's bytes lie.
pub trait Shelf {
    /// Keeps other windows out until `unlock`.
    fn lock(&mut self) -> io::Result<()>;
    fn unlock(&mut self);
    /// `None` if there is no save.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the save whole, or not at all.
    fn write(&mut self, text: &str) -> io::Result<()>;
    /// Moves the save to a name that is not in use.
    fn set_aside(&mut self) -> io::Result<()>;
    /// Whether another window may have written. Cheap enough for every frame.
    fn may_have_changed(&mut self) -> bool;
}

pub struct Store<T> {
    value: T,
    shelf: Option<Box<dyn Shelf>>,
    /// What the shelf held when this window last read or wrote it.
    seen: Option<Vec<u8>>,
    notices: Vec<SaveNotice>,
    told: Vec<SaveNotice>,
}

impl<T: Save> Store<T> {
    /// The player's own save, in the system's data folder or the browser's `localStorage`.
    pub fn open() -> Self {
        Self::on(host::shelf())
    }

    pub fn on(shelf: impl Shelf + 'static) -> Self {
        let mut store = Self { shelf: Some(Box::new(shelf)), ..Self::in_memory(T::default()) };
        store.transact(None);
        store
    }

    /// A store that touches no storage.
    pub fn in_memory(value: T) -> Self {
        Self { value, shelf: None, seen: None, notices: Vec::new(), told: Vec::new() }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Applies `change` to the latest save and writes it, with other windows kept out meanwhile.
    /// If it cannot be written, the change still holds in memory.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let (mut change, mut result) = (Some(change), None);
        self.transact(Some(&mut |value| result = change.take().map(|change| change(value))));
        result.expect("a transaction applies its change once")
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        if self.shelf.as_mut().is_some_and(|shelf| shelf.may_have_changed()) {
            self.transact(None);
        }
    }

    /// The next thing to tell the player. Each kind comes once.
    pub fn take_notice(&mut self) -> Option<SaveNotice> {
        (!self.notices.is_empty()).then(|| self.notices.remove(0))
    }

    fn transact(&mut self, change: Option<&mut dyn FnMut(&mut T)>) {
        let Some(mut shelf) = self.shelf.take() else {
            return change.map_or((), |change| change(&mut self.value));
        };
        // A read-only folder gives no lock, but its save can still be read.
        let locked = shelf.lock();
        let caught_up = self.catch_up(&mut *shelf);
        let changed = change.map(|change| change(&mut self.value)).is_some();
        let outcome = caught_up.and_then(|shelf_is_behind| {
            if changed || shelf_is_behind { locked.and_then(|()| self.write(&mut *shelf)) } else { Ok(()) }
        });
        if outcome.is_err() {
            self.tell(SaveNotice::CannotWrite);
        }
        shelf.unlock();
        self.shelf = Some(shelf);
    }

    /// Reads the shelf, and says whether it lacks something that this window has earned.
    fn catch_up(&mut self, shelf: &mut dyn Shelf) -> io::Result<bool> {
        let stored = shelf.read()?;
        if stored == self.seen {
            return Ok(false);
        }
        let mut shelf_is_behind = false;
        match stored.as_deref().map(decode::<T>) {
            Some(Ok(mut theirs)) => {
                let before = encode(&theirs)?;
                theirs.keep_earned(&self.value);
                shelf_is_behind = encode(&theirs)? != before;
                self.value = theirs;
                self.seen = stored;
            }
            Some(Err(notice)) => {
                shelf.set_aside()?;
                self.tell(notice);
                shelf_is_behind = self.seen.take().is_some();
            }
            None => self.seen = None,
        }
        Ok(shelf_is_behind)
    }

    fn write(&mut self, shelf: &mut dyn Shelf) -> io::Result<()> {
        let text = encode(&self.value)?;
        if self.seen.as_deref() != Some(text.as_bytes()) {
            shelf.write(&text)?;
            self.seen = Some(text.into_bytes());
        }
        Ok(())
    }

    fn tell(&mut self, notice: SaveNotice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.notices.push(notice);
        }
    }
}

fn encode<T: Save>(value: &T) -> io::Result<String> {
    let body = toml::to_string(value).map_err(|_| io::ErrorKind::InvalidData)?;
    Ok(format!("version = {}\n{body}", T::VERSION))
}

fn decode<T: Save>(bytes: &[u8]) -> Result<T, SaveNotice> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(SaveNotice::Damaged);
    }
    let table = str::from_utf8(bytes).ok().and_then(|text| DeTable::parse(text).ok()).ok_or(SaveNotice::Damaged)?;
    let version = table.get_ref().get("version").and_then(|version| version.get_ref().as_integer());
    match version.and_then(|version| u32::from_str_radix(version.as_str(), version.radix()).ok()) {
        Some(version) if version > T::VERSION => Err(SaveNotice::Newer),
        Some(version) if version == T::VERSION => {
            T::deserialize(Deserializer::from(table)).or(Err(SaveNotice::Damaged))
        }
        _ => Err(SaveNotice::Damaged),
    }
}
