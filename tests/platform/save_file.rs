use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use nightglint::platform::{SaveFile, SaveNotice, Store};

use crate::store::Purse;

fn open(folder: &Path) -> Store<Purse> {
    Store::on(SaveFile::in_folder(folder.to_owned()))
}

#[test]
fn killed_while_saving_200_times_the_save_is_always_whole() {
    const VICTIM: &str = "NIGHTGLINT_TEST_SAVE_FOREVER";
    // A whole save has a run of cards that starts at its number of coins.
    let cards_for = |coins: u32| (coins..coins + 500).collect();
    if let Some(folder) = std::env::var_os(VICTIM) {
        loop {
            let coins = open(folder.as_ref()).update(|purse| {
                *purse = Purse { coins: purse.coins + 1, cards: cards_for(purse.coins + 1) };
                purse.coins
            });
            println!("\nsaved {coins}");
        }
    }

    let folder = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(200);
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["killed_while_saving", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut confirmed = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = confirmed.next().expect("the victim saves");
        std::thread::sleep(Duration::from_micros(random.u64(..4000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = confirmed.last().unwrap_or(first);

        let mut store = open(folder.path());
        assert_eq!(store.take_notice(), None);
        let purse = store.get();
        assert!([last, last + 1].contains(&purse.coins), "{} after {last} was confirmed", purse.coins);
        assert_eq!(purse.cards, cards_for(purse.coins));
    }
    assert!(fs::read_dir(folder.path()).unwrap().count() <= 3, "kills left litter");
}

#[test]
fn two_windows_saving_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let folder = folder.path();
            scope.spawn(move || {
                let mut store = open(folder);
                for card in 0..20 {
                    store.update(|purse| {
                        purse.coins += 1;
                        purse.cards.insert(2 * card + window);
                    });
                }
            });
        }
    });
    assert_eq!(open(folder.path()).get(), &Purse { coins: 40, cards: (0..40).collect() });
}

#[test]
fn each_unreadable_save_keeps_a_name_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let saves = ["first", "version = 2"];
    for save in saves {
        fs::write(folder.path().join("save.toml"), save).unwrap();
        open(folder.path()).update(|purse| purse.coins = 1);
    }
    let kept = [1, 2].map(|n| fs::read_to_string(folder.path().join(format!("save-set-aside-{n}.toml"))).unwrap());
    assert_eq!(kept, saves);
}

#[test]
fn a_folder_that_cannot_be_written_still_gives_its_save() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).update(|purse| purse.coins = 5);
    // Permissions do not stop root, but a folder in the lock's place stops anyone.
    let lock = folder.path().join("save.lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();

    let mut store = open(folder.path());
    store.update(|purse| purse.coins += 1);
    assert_eq!((store.get().coins, store.take_notice()), (6, Some(SaveNotice::CannotWrite)));
    assert_eq!(open(folder.path()).get().coins, 5);
}
