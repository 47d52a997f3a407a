use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::rc::Rc;

use nightglint::platform::{Save, SaveNotice, Shelf, Store};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub coins: u32,
    pub cards: BTreeSet<u32>,
}

impl Save for Purse {
    const VERSION: u32 = 1;

    fn keep_earned(&mut self, from: &Self) {
        self.cards.extend(&from.cards);
    }
}

#[derive(Default)]
struct Storage {
    save: Option<Vec<u8>>,
    set_aside: Vec<Vec<u8>>,
    full: bool,
}

/// Storage that several stores can share, and that can fill up.
#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Storage>>);

impl Shared {
    fn holding(save: &[u8]) -> Self {
        Self(Rc::new(RefCell::new(Storage { save: Some(save.to_vec()), ..Storage::default() })))
    }

    fn open(&self) -> Store<Purse> {
        Store::on(self.clone())
    }

    fn room(&self) -> io::Result<std::cell::RefMut<'_, Storage>> {
        Some(self.0.borrow_mut()).filter(|storage| !storage.full).ok_or(io::ErrorKind::StorageFull.into())
    }
}

impl Shelf for Shared {
    fn lock(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn unlock(&mut self) {}

    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().save.clone())
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.room().map(|mut storage| storage.save = Some(text.into()))
    }

    fn set_aside(&mut self) -> io::Result<()> {
        let mut storage = self.room()?;
        let save = storage.save.take();
        storage.set_aside.extend(save);
        Ok(())
    }

    fn may_have_changed(&mut self) -> bool {
        true
    }
}

const GOOD: &str = "version = 1\ncoins = 12\ncards = [3, 5]\n";

#[test]
fn a_save_begins_with_its_version_and_comes_back() {
    let storage = Shared::default();
    storage.open().update(|purse| *purse = Purse { coins: 12, cards: [3, 5].into() });
    assert_eq!(storage.0.borrow().save.as_deref(), Some(GOOD.as_bytes()));
    assert_eq!(storage.open().get().coins, 12);
}

#[test]
fn a_save_from_a_windows_editor_reads_like_a_clean_one() {
    let mut store = Shared::holding(format!("\u{feff}{}", GOOD.replace('\n', "\r\n")).as_bytes()).open();
    assert_eq!((store.get().coins, store.take_notice()), (12, None));
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_the_player_is_told() {
    let nested = format!("version = 1\ncoins = {}", "[".repeat(100_000));
    let huge = format!("{GOOD}#{}", " ".repeat(1 << 20));
    let damaged = ["", "coins = 12", "version = 1\ncoins = -1\ncards = []", &GOOD[..30], "\0\u{1}", &nested, &huge];
    let cases = damaged.map(|save| (save, SaveNotice::Damaged));
    for (save, notice) in cases.into_iter().chain([("version = 2\ncoins = \"many\"", SaveNotice::Newer)]) {
        let storage = Shared::holding(save.as_bytes());
        let mut store = storage.open();
        store.update(|purse| purse.coins += 1);
        assert_eq!((store.take_notice(), store.take_notice()), (Some(notice), None));
        assert_eq!(storage.0.borrow().set_aside, [save.as_bytes()]);
        assert_eq!(storage.open().get().coins, 1);
    }
}

#[test]
fn a_save_that_cannot_be_set_aside_is_left_alone() {
    let storage = Shared::holding(b"version = 9");
    storage.0.borrow_mut().full = true;
    let mut store = storage.open();
    store.update(|purse| purse.coins += 1);
    assert_eq!((store.get().coins, store.take_notice()), (1, Some(SaveNotice::CannotWrite)));
    assert_eq!(storage.0.borrow().save.as_deref(), Some(&b"version = 9"[..]));
}

#[test]
fn full_storage_is_told_once_and_loses_nothing_when_room_returns() {
    let storage = Shared::holding(GOOD.as_bytes());
    let mut store = storage.open();
    storage.0.borrow_mut().full = true;
    (0..3).for_each(|_| store.update(|purse| purse.coins += 1));
    assert_eq!((store.take_notice(), store.take_notice()), (Some(SaveNotice::CannotWrite), None));
    storage.0.borrow_mut().full = false;
    store.update(|purse| purse.coins += 1);
    assert_eq!(storage.open().get().coins, 16);
}

#[test]
fn a_window_puts_back_what_another_wrote_over() {
    let storage = Shared::default();
    let mut store = storage.open();
    store.update(|purse| purse.cards.insert(7));
    storage.0.borrow_mut().save = Some(GOOD.into());
    store.refresh();
    assert_eq!(storage.open().get(), &Purse { coins: 12, cards: [3, 5, 7].into() });
}

#[test]
fn any_damage_gives_a_value_or_a_notice_and_keeps_the_bytes() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..5000 {
        let mut save = GOOD.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..save.len());
            match random.u8(..3) {
                0 => save[at] = random.u8(..),
                1 => save.insert(at, random.choice(*b"[]{}\"'=.,-9e\n").unwrap()),
                _ => save.truncate(at + 1),
            }
        }
        let storage = Shared::holding(&save);
        let told = storage.open().take_notice().is_some();
        let storage = storage.0.borrow();
        assert_eq!(if told { storage.set_aside.first() } else { storage.save.as_ref() }, Some(&save));
    }
}
