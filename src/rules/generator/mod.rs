//! Tonight's room and the rooms of an endless run: furnished at random, given coins to suit, and solved.

mod dice;
mod furnish;

use super::play::sense;
use super::play::stage::Stage;
use super::solver::{self, Appraisal};
use super::{COIN_RADIUS, Coin, CoinKind, Command, Job, Place, Play, Ring, Room, Solution, Stars, job::pause};
use dice::Dice;
use furnish::Furnished;
use macroquad::prelude::{Rect, Vec2};
use std::ops::Range;
use std::rc::Rc;

/// Tonight's room is as hard as this room of a run.
const TONIGHT_DEPTH: u32 = 6;
const MOONS_FROM: u32 = 2;
const TWINS_FROM: u32 = 3;
const COINS: Range<usize> = 3..9;
/// How many sets of coins are tried before a room is given up and another furnished.
const SHUFFLES: u32 = 600;
/// A coin is left out if fewer of the places and settings than this light it.
const LEAST_EASE: f32 = 0.004;

/// A generated room, and the proof that it can be won.
pub struct Generated {
    pub room: Rc<Room>,
    pub solution: Solution,
}

/// The room of a date, or of a run's seed and depth. There is none for any other place.
pub fn generate(place: Place) -> Option<Job<Generated>> {
    let (dice, style, depth) = match place {
        Place::Tonight { day } => (Dice::new(day.into(), u64::MAX), day.into(), TONIGHT_DEPTH),
        Place::Run { seed, depth } => (Dice::new(seed, depth.into()), seed.wrapping_add(3 * u64::from(depth)), depth),
        Place::House(_) | Place::File => return None,
    };
    Some(Job::new(make(dice, style, depth)))
}

/// The difficulty of a room at this depth. The bands climb without overlapping for a hundred rooms, then level off.
fn band(depth: u32) -> Range<f32> {
    let floor = |depth: f32| 2.0 + 4.5 * depth / (depth + 14.0);
    let depth = depth.min(100) as f32;
    floor(depth)..floor(depth + 1.0)
}

async fn make(mut dice: Dice, style: u64, depth: u32) -> Generated {
    loop {
        pause().await;
        let furnished = furnish::furnish(&mut dice, style, depth);
        let Some(room) = add_coins(furnished, &mut dice, depth).await else { continue };
        let room = Rc::new(room);
        if pointing_wins(&room) {
            continue;
        }
        match solver::solution(room.clone()).await {
            Ok(solution) if solution.stars == Stars::ALL => return Generated { room, solution },
            _ => continue,
        }
    }
}

/// Tries a coin on every perch at once, then keeps a few that add up to the difficulty wanted.
async fn add_coins(furnished: Furnished, dice: &mut Dice, depth: u32) -> Option<Room> {
    let Furnished { mut room, mut perches, glass } = furnished;
    let mut stage = Stage::new(Rc::new(room.clone()));
    dice.shuffle(&mut perches);
    perches.retain(|&perch| stage.clearance(perch) >= COIN_RADIUS - 1.0 && !is_covered(&room, perch));
    let mut kinds = vec![CoinKind::Gold; 3];
    kinds.extend((depth >= MOONS_FROM).then_some(CoinKind::Moon).into_iter().chain(glass).chain(glass));
    let coin = |&position: &Vec2| Coin { position, kind: dice.pick(&kinds), twin: None, moth: None };
    room.coins = perches.iter().take(20).map(coin).collect();
    if depth >= TWINS_FROM {
        let gold = room.coins.iter_mut().filter(|coin| coin.kind == CoinKind::Gold);
        gold.take(2).for_each(|coin| coin.twin = Some(1));
    }
    stage.room = Rc::new(room.clone());

    let start = stage.point(room.start, false);
    if stage.lights_a_cat(start.as_ref()) {
        return None;
    }
    let is_free = |coin: &Coin| sense::pleases(coin.kind, stage.light_on(coin.position, start.as_ref()));
    let free: Vec<bool> = room.coins.iter().map(is_free).collect();

    let mut options = solver::appraise(&mut stage).await;
    options.retain(|option| option.ease >= LEAST_EASE && !option.group.iter().all(|&coin| free[coin]));
    let coins = (0..SHUFFLES).find_map(|_| {
        dice.shuffle(&mut options);
        let chosen = choose(&options, band(depth))?;
        let coins: Vec<Coin> = chosen.iter().flat_map(|option| &option.group).map(|&coin| room.coins[coin]).collect();
        let obvious = chosen.iter().filter(|option| option.obvious).count();
        (COINS.contains(&coins.len()) && 2 * obvious <= chosen.len()).then_some(coins)
    })?;
    Some(Room { coins, ..room })
}

/// The first few options, if their difficulties add up to something within the band.
fn choose(options: &[Appraisal], band: Range<f32>) -> Option<&[Appraisal]> {
    let mut total = 0.0;
    let last = options.iter().position(|option| {
        total += option.difficulty;
        total >= band.start
    })?;
    (total < band.end).then(|| &options[..=last])
}

/// Whether pointing at each coin in turn would do, counting the neighbours that this lights as well.
fn pointing_wins(room: &Rc<Room>) -> bool {
    let mut play = Play::new(room.clone());
    let mut filled = vec![false; room.coins.len()];
    for coin in &room.coins {
        play.apply(Command::Aim(coin.position));
        play.tick();
        filled.iter_mut().zip(play.coins()).for_each(|(filled, coin)| *filled |= coin.ring == Ring::Filling);
    }
    !filled.contains(&false)
}

/// Whether a coin here would overlap a cat or lie in a sliding block's way.
fn is_covered(room: &Room, perch: Vec2) -> bool {
    let coin = Rect::new(perch.x - COIN_RADIUS, perch.y - COIN_RADIUS, 2.0 * COIN_RADIUS, 2.0 * COIN_RADIUS);
    let blocks = room.switches().map(|prop| &room.props[prop]);
    let tracks =
        blocks.flat_map(|b| b.stops.iter().map(|stop| b.rect().offset(stop.pose.position - b.pose().position)));
    room.cats.iter().map(|cat| cat.rect()).chain(tracks).any(|rect| rect.overlaps(&coin))
}
