//! Each rule, in the smallest room that shows it.

use crate::{house, room, wait};
use macroquad::prelude::{Vec2, vec2};
use nightglint::light::Probe;
use nightglint::rules::{Command::*, Event::*, *};

const CAT_AND_FAR_COIN: &str = "cats = [{ on = [400, 400] }]\ncoins = [{ at = [100, 100] }]\n";
const ON_CAT: Vec2 = vec2(400.0, 380.0);

fn aimed(body: &str, aim: Vec2) -> Play {
    let mut play = Play::new(room(body));
    play.apply(Aim(aim));
    assert_eq!(play.events().collect::<Vec<_>>(), [Started]);
    play
}

fn ring_after_a_tick(play: &mut Play, aim: Vec2) -> Ring {
    play.apply(Aim(aim));
    play.tick();
    play.coins()[0].ring
}

#[test]
fn nothing_counts_before_the_first_input() {
    let mut play = Play::new(Room::house(0).unwrap());
    assert_eq!(wait(&mut play, 100.0), []);
    assert_eq!((play.phase(), play.elapsed(), play.cats()[0].alarm), (Phase::Waiting, 0.0, 0.0));
    assert!(play.coins().iter().all(|coin| coin.fill == 0.0));
    assert!(play.aim().distance(vec2(280.0 + 200.0 * 70f32.sin(), 250.0 + 80.0 * 130f32.sin())) < 0.1);
}

#[test]
fn a_ring_fills_in_six_tenths_of_a_second_and_the_win_is_given_once() {
    let mut play = aimed(CAT_AND_FAR_COIN, vec2(100.0, 100.0));
    assert_eq!(wait(&mut play, 0.55), [RingStarted { coin: 0 }]);
    assert_eq!(play.take_outcome(), None);
    assert_eq!(wait(&mut play, 0.1), [CoinTaken { coin: 0 }, Won]);
    assert_eq!(play.take_outcome(), Some(Outcome { stars: Stars::ALL, coins: 1 }));
    play.apply(Aim(ON_CAT));
    assert_eq!((wait(&mut play, 5.0), play.take_outcome(), play.door()), (vec![], None, 1.0));
}

#[test]
fn full_light_wakes_the_cat_in_a_little_over_a_second_and_retry_starts_afresh() {
    let mut play = aimed(CAT_AND_FAR_COIN, ON_CAT);
    assert_eq!(wait(&mut play, 1.15), [CatNoticed { cat: 0 }, CatStirred { cat: 0 }]);
    assert_eq!(wait(&mut play, 0.1), [CatWoke { cat: 0 }]);
    play.apply(Aim(vec2(100.0, 100.0)));
    assert_eq!((wait(&mut play, 2.0), play.phase()), (vec![], Phase::Woke));
    play.retry();
    assert_eq!((play.phase(), play.cats()[0].alarm, play.time()), (Phase::Waiting, 0.0, 0.0));
}

#[test]
fn a_quick_sweep_is_forgiven_and_a_slow_one_costs_a_star() {
    for (seconds, quiet) in [(0.4, true), (0.8, false)] {
        let mut play = aimed(CAT_AND_FAR_COIN, ON_CAT);
        wait(&mut play, seconds);
        play.apply(Aim(vec2(400.0, 50.0)));
        wait(&mut play, 3.0);
        assert_eq!((play.cats()[0].alarm, play.stars().quiet), (0.0, quiet));
    }
}

#[test]
fn dawn_costs_a_star_and_never_the_round() {
    let mut play = aimed(&format!("dawn = 10\n{CAT_AND_FAR_COIN}"), vec2(400.0, 50.0));
    assert_eq!(wait(&mut play, 300.0), [Dawn]);
    play.apply(Aim(vec2(100.0, 100.0)));
    wait(&mut play, 1.0);
    assert_eq!(play.stars(), Stars { before_dawn: false, ..Stars::ALL });
}

#[test]
fn a_ring_waits_while_the_cat_is_lit_and_drains_in_the_dark() {
    let mut play = aimed("cats = [{ on = [400, 400] }]\ncoins = [{ at = [300, 380] }]", vec2(255.0, 380.0));
    wait(&mut play, 0.3);
    let fill = play.coins()[0].fill;
    play.apply(Aim(vec2(320.0, 380.0)));
    wait(&mut play, 0.4);
    assert!(fill > 0.4 && play.coins()[0].fill == fill && play.coins()[0].ring == Ring::CatIsLit);
    play.apply(Aim(vec2(50.0, 50.0)));
    wait(&mut play, 0.4);
    assert_eq!(play.coins()[0].fill, 0.0);
}

#[test]
fn ambient_light_never_counts() {
    let mut play = aimed(&format!("ambient = 1\n{CAT_AND_FAR_COIN}"), vec2(400.0, 50.0));
    assert_eq!(wait(&mut play, 5.0), []);
}

#[test]
fn twins_fill_only_together() {
    let mut play =
        aimed("cats = []\ncoins = [{ at = [100, 100], twin = 1 }, { at = [200, 100], twin = 1 }]", Vec2::ZERO);
    assert_eq!(ring_after_a_tick(&mut play, vec2(90.0, 100.0)), Ring::TwinIsDark);
    play.apply(Aim(vec2(150.0, 100.0)));
    assert!(wait(&mut play, 0.7).ends_with(&[CoinTaken { coin: 0 }, CoinTaken { coin: 1 }, Won]));
}

#[test]
fn a_moon_coin_wants_a_shadow_and_not_mere_dark() {
    let body = "flashlight = 300\ncats = []\ncoins = [{ at = [260, 200], kind = 'moon' }]
        props = [{ kind = 'crate', at = [200, 200] }]";
    let mut play = aimed(body, Vec2::ZERO);
    let rings =
        [vec2(150.0, 200.0), vec2(300.0, 200.0), vec2(10.0, 200.0)].map(|aim| ring_after_a_tick(&mut play, aim));
    assert_eq!(rings, [Ring::Filling, Ring::WrongLight, Ring::Dark]);
}

#[test]
fn a_coloured_coin_wants_its_own_mix_and_white_spoils_it() {
    let body = "cats = []\ncoins = [{ at = [260, 200], kind = 'yellow' }]\nprops = [
        { kind = 'lantern', at = [200, 200], light = { colors = ['red'] } },
        { kind = 'lantern', at = [320, 200], light = { colors = ['blue', 'green'] } }]";
    let mut play = aimed(body, Vec2::ZERO);
    assert_eq!(ring_after_a_tick(&mut play, Vec2::ZERO), Ring::WrongLight);
    play.apply(Tap(1));
    assert_eq!(ring_after_a_tick(&mut play, Vec2::ZERO), Ring::Filling);
    assert_eq!(ring_after_a_tick(&mut play, vec2(260.0, 200.0)), Ring::WrongLight);
}

#[test]
fn a_switch_steps_round_and_its_light_stays_hooded_when_it_slides_away() {
    let body = format!("{CAT_AND_FAR_COIN}props = [{{ kind = 'block', on = [320, 400], slide = [[200, 400]] }}]");
    let mut play = aimed(&body, vec2(330.0, 370.0));
    assert_eq!((play.switch_at(play.aim()), play.nearest_switch()), (Some(0), Some(0)));
    play.apply(Tap(0));
    assert_eq!(wait(&mut play, 3.0), [Switched { prop: 0 }]);
    assert_eq!(play.prop(0).pose.position, vec2(200.0, 367.0));
    play.apply(Aim(vec2(330.0, 330.0)));
    assert_eq!(wait(&mut play, 0.1), [CatNoticed { cat: 0 }]);
    play.apply(Tap(0));
    assert_eq!(play.switch(0).stop, 0);
}

#[test]
fn the_hood_opens_by_itself_where_no_cat_would_mind() {
    let body = format!("{CAT_AND_FAR_COIN}props = [{{ kind = 'block', at = [100, 150], slide = [[300, 150]] }}]");
    let mut play = aimed(&body, vec2(100.0, 150.0));
    play.apply(Tap(0));
    assert!(wait(&mut play, 1.0).ends_with(&[Won]));
}

#[test]
fn lightning_is_announced_and_spares_a_cat_under_cover() {
    let storm = format!("storm = {{ every = 10, x = 400 }}\n{CAT_AND_FAR_COIN}");
    let mut play = aimed(&format!("{storm}props = [{{ kind = 'umbrella', on = [400, 400] }}]"), vec2(400.0, 50.0));
    assert_eq!(wait(&mut play, 6.5), [Thunder]);
    assert_eq!(wait(&mut play, 14.0), [Lightning, Thunder, Lightning]);
    let mut play = aimed(&storm, vec2(400.0, 50.0));
    assert_eq!(wait(&mut play, 9.9), [Thunder]);
    assert_eq!(wait(&mut play, 0.2), [Lightning, CatWoke { cat: 0 }]);
}

#[test]
fn play_is_the_same_at_any_frame_rate_and_a_stall_is_short() {
    let woke_after = |rate: u32| {
        let mut play = aimed(CAT_AND_FAR_COIN, ON_CAT);
        (0..2 * rate).for_each(|_| play.advance(1.0 / rate as f32));
        (play.elapsed(), play.time())
    };
    assert_eq!([woke_after(30), woke_after(144)], [woke_after(60); 2]);
    let mut play = aimed(CAT_AND_FAR_COIN, ON_CAT);
    [3600.0, f32::NAN, -1.0].into_iter().for_each(|seconds| play.advance(seconds));
    assert!(play.elapsed() < 0.3 && play.stars().quiet);
}

#[test]
fn nonsense_commands_are_ignored() {
    let mut play = Play::new(room(CAT_AND_FAR_COIN));
    [Aim(Vec2::NAN), Aim(Vec2::INFINITY), Tap(0), Tap(usize::MAX)].into_iter().for_each(|command| play.apply(command));
    assert_eq!(play.phase(), Phase::Waiting);
}

#[test]
fn the_light_that_a_coin_feels_is_the_light_in_the_scene_that_is_drawn() {
    let mut rng = fastrand::Rng::with_seed(3);
    for room in house().filter(|room| room.pointer != Pointer::Sun) {
        let mut play = Play::new(room.clone());
        play.set_reduced_motion(true);
        for _ in 0..40 {
            play.apply(Aim(vec2(rng.f32(), rng.f32()) * room.size));
            rng.choice(room.switches().collect::<Vec<_>>()).into_iter().for_each(|prop| play.apply(Tap(prop)));
            wait(&mut play, 0.1);
            let probe = Probe::new(play.scene()).unwrap();
            for coin in play.coins().iter().filter(|coin| coin.taken.is_none()) {
                assert!((probe.at(coin.position).direct.max_element() - coin.light).abs() < 0.02, "{}", room.name);
            }
        }
    }
}
