//! Screens by name, for `shot`, `bench` and links, and the screen that the game starts on.

use super::play::{PlayScreen, enter};
use super::{Context, MapScreen, Screen, SettingsScreen, lab, rewards};
use crate::rules::{Outcome, Place, Progress, ROOM_COUNT, Room, Stars, generate};

const TARGETS: &[&str] =
    &["room/1 to room/12", "tonight", "run/SEED", "run/SEED/N", "pause", "map", "map/N", "settings"];
/// How many rooms `map` shows as finished.
const ROOMS_DONE: usize = 6;

/// Straight into a room: the endless run of `seed`, or else the first that is not finished.
pub fn first_screen(cx: &Context, seed: Option<u64>) -> Box<dyn Screen> {
    enter(match seed {
        Some(seed) => Place::Run { seed, depth: 0 },
        None => Place::House(cx.progress().next_room().unwrap_or(0)),
    })
}

/// The screen that `target` names. It may fill the context's progress so that the screen has something to show.
pub fn open_target(target: &str, cx: &mut Context) -> Result<Box<dyn Screen>, String> {
    let name = target.to_ascii_lowercase();
    let screen = own_target(&name, cx).or_else(|| lab::target(&name)).or_else(|| rewards::target(&name, cx));
    screen.ok_or_else(|| {
        let targets = [TARGETS, rewards::TARGETS, lab::TARGETS].concat().join(", ");
        format!("there is no target `{target}`; give a room file, or one of {targets}")
    })
}

fn own_target(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let generated = |place| Some(PlayScreen::new(place, generate(place)?.finish().room).into());
    let house = |index| Some(PlayScreen::new(Place::House(index), Room::house(index)?));
    let mut map = |done| {
        cx.store.update(|progress| finish_rooms(progress, done));
        MapScreen::default().into()
    };
    match *name.split('/').collect::<Vec<_>>() {
        ["room", number] => Some(house(number.parse::<usize>().ok()?.checked_sub(1)?)?.into()),
        ["pause"] => Some(house(0)?.paused().into()),
        ["run", seed] => generated(Place::Run { seed: seed.parse().ok()?, depth: 0 }),
        ["run", seed, number] => {
            generated(Place::Run { seed: seed.parse().ok()?, depth: number.parse::<u32>().ok()?.checked_sub(1)? })
        }
        ["map"] => Some(map(ROOMS_DONE)),
        ["map", done] => done.parse().ok().filter(|&done| done <= ROOM_COUNT).map(map),
        ["tonight"] => generated(Place::Tonight { day: cx.surroundings.day }),
        ["settings"] => Some(SettingsScreen.into()),
        _ => None,
    }
}

fn finish_rooms(progress: &mut Progress, count: usize) {
    for room in 0..count {
        let stars = Stars { finished: true, quiet: room % 4 != 2, before_dawn: room % 3 != 2 };
        progress.reward(Place::House(room), Outcome { stars, coins: 4 });
    }
}
