//! Rewards, purchases, and the merge of two windows' progress.

use fastrand::Rng;
use nightglint::rules::*;
use std::collections::HashSet;

const FINISHED: Stars = Stars { finished: true, quiet: false, before_dawn: false };

fn win(progress: &mut Progress, place: Place, stars: Stars) -> Reward {
    progress.reward(place, Outcome { stars, coins: 4 })
}

fn act_at_random(progress: &mut Progress, rng: &mut Rng) {
    let stars = Stars { finished: true, quiet: rng.bool(), before_dawn: rng.bool() };
    match rng.u8(..6) {
        0 => _ = win(progress, Place::House(rng.usize(..14)), stars),
        1 => _ = win(progress, Place::Tonight { day: rng.u32(..40) }, stars),
        2 => _ = win(progress, Place::Run { seed: 1, depth: rng.u32(..9) }, stars),
        3 => _ = progress.buy_pack(rng.u64(..)),
        4 => _ = progress.buy_hint(),
        _ => progress.change_settings(|settings| settings.look = rng.choice([Look::Candle, Look::Moon]).unwrap()),
    }
}

fn played(seed: u64) -> Progress {
    let (mut progress, mut rng) = (Progress::default(), Rng::with_seed(seed));
    (0..rng.u32(..80)).for_each(|_| act_at_random(&mut progress, &mut rng));
    progress
}

#[test]
fn a_card_and_each_stars_bonus_are_given_once() {
    let mut progress = Progress::default();
    let rewards = [FINISHED, FINISHED, Stars::ALL, Stars::ALL].map(|stars| win(&mut progress, Place::House(0), stars));
    assert_eq!(rewards.map(|reward| reward.card), [Some(Card::SleepyCat), None, None, None]);
    assert_eq!(rewards.map(|reward| reward.coins), [4 + STAR_BONUS, 4, 4 + 2 * STAR_BONUS, 4]);
    assert_eq!(progress.coins(), 16 + 3 * STAR_BONUS);
    assert_eq!((progress.is_open(1), progress.is_open(2), progress.next_room()), (true, false, Some(1)));
    assert_eq!(win(&mut progress, Place::File, Stars::ALL).coins, 0);
}

#[test]
fn rooms_and_packs_fill_the_album_with_no_duplicate() {
    let mut progress = Progress::default();
    assert_eq!((progress.buy_pack(0), progress.buy_hint()), (Err(Refusal::TooFewCoins), Err(Refusal::TooFewCoins)));
    let rooms = (0..10 * ROOM_COUNT).map(|round| Place::House(round % ROOM_COUNT));
    let mut cards: Vec<Card> = rooms.filter_map(|room| win(&mut progress, room, Stars::ALL).card).collect();
    let coins = progress.coins();
    cards.extend((0..12).map(|luck| progress.buy_pack(luck).unwrap()));
    assert_eq!(progress.buy_pack(0), Err(Refusal::SoldOut));
    assert_eq!(progress.coins(), coins - 12 * PACK_PRICE);
    cards.sort();
    assert_eq!(cards, Card::ALL);
    assert_eq!(cards.iter().map(|card| card.rarity()).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_look_needs_its_card() {
    for progress in (0..200).map(played) {
        let look = progress.settings().look;
        assert!(look == Look::Torch || progress.cards().any(|card| card.look() == Some(look)));
    }
}

#[test]
fn a_merge_keeps_the_cards_and_stars_of_both_and_pays_nothing_twice() {
    for seed in 0..300 {
        let (mine, theirs) = (played(seed), played(seed + 1000));
        let mut merged = mine.clone();
        merged.keep_earned(&theirs);
        for card in Card::ALL {
            assert_eq!(merged.owns(card), mine.owns(card) || theirs.owns(card));
        }
        for place in (0..ROOM_COUNT).map(Place::House).chain((0..40).map(|day| Place::Tonight { day })) {
            assert_eq!(merged.stars(place), mine.stars(place).union(theirs.stars(place)));
        }
        assert!(merged.coins() <= mine.coins().max(theirs.coins()));
        let once = merged.clone();
        merged.keep_earned(&theirs);
        merged.keep_earned(&mine);
        assert_eq!(merged, once);
    }
}

#[test]
fn years_of_nights_keep_the_save_small() {
    let mut progress = Progress::default();
    for day in 20_000..24_000 {
        win(&mut progress, Place::Tonight { day }, Stars::ALL);
    }
    assert_eq!(progress.stars(Place::Tonight { day: 23_999 }), Stars::ALL);
    assert!(toml::to_string(&progress).unwrap().len() < 2000);
}

#[test]
fn a_save_reads_back_whole_and_a_damaged_one_is_an_error_or_still_playable() {
    let mut rng = Rng::with_seed(4);
    for seed in 0..2000 {
        let progress = played(seed);
        let mut bytes = toml::to_string(&progress).unwrap().into_bytes();
        assert_eq!(toml::from_slice::<Progress>(&bytes).unwrap(), progress);
        crate::files::damage(&mut bytes, &mut rng);
        if let Ok(mut damaged) = toml::from_slice::<Progress>(&bytes) {
            (0..20).for_each(|_| act_at_random(&mut damaged, &mut rng));
            damaged.keep_earned(&progress);
            assert!(progress.cards().all(|card| damaged.owns(card)));
        }
    }
}
