use nightglint::platform::Quality;

type Level = (f32, u32);

/// Runs the governor on a 60 Hz display whose frames cost `cost(level, time)` seconds, and lists the levels it uses.
fn levels_used(mut quality: Quality, seconds: f32, cost: impl Fn(Level, f32) -> f32) -> Vec<Level> {
    let (mut time, mut levels) = (0.0, Vec::new());
    while time < seconds {
        let level = (quality.pixel_ratio(), quality.map_divisor());
        levels.push(level);
        let frame = (cost(level, time) * 60.0).ceil() / 60.0;
        quality.observe(frame);
        time += frame;
    }
    levels.dedup();
    levels
}

#[test]
fn a_slow_phone_gives_up_pixel_ratio_and_then_light_map() {
    let levels = levels_used(Quality::new(3.0), 600.0, |_, _| 0.06);
    assert_eq!(levels, [(3.0, 2), (2.0, 2), (1.5, 2), (1.5, 3), (1.5, 4)]);
}

#[test]
fn a_plain_display_has_only_the_light_map_to_give_up() {
    assert_eq!(levels_used(Quality::new(1.0), 60.0, |_, _| 0.06), [(1.0, 2), (1.0, 3), (1.0, 4)]);
}

#[test]
fn a_phone_on_the_edge_tries_once_more_and_then_stays() {
    let levels = levels_used(Quality::new(3.0), 3600.0, |(ratio, _), _| 0.003 * ratio * ratio);
    assert_eq!(levels, [(3.0, 2), (2.0, 2), (3.0, 2), (2.0, 2)]);
}

#[test]
fn quality_returns_after_a_passing_load() {
    let levels = levels_used(Quality::new(2.0), 300.0, |_, time| if time < 2.0 { 0.06 } else { 0.01 });
    assert_eq!(levels, [(2.0, 2), (1.5, 2), (2.0, 2)]);
}

#[test]
fn a_stall_now_and_then_changes_nothing() {
    let levels = levels_used(Quality::new(3.0), 300.0, |_, time| if time % 3.0 < 0.02 { 1.0 } else { 0.01 });
    assert_eq!(levels, [(3.0, 2)]);
}

#[test]
fn a_display_held_at_30_hz_ends_at_full_quality() {
    let levels = levels_used(Quality::new(3.0), 3600.0, |_, _| 0.03);
    assert_eq!((levels.len(), levels.last()), (6, Some(&(3.0, 2))));
}

#[test]
fn pinning_restores_full_quality_and_holds_it() {
    let mut quality = Quality::new(3.0);
    (0..1000).for_each(|_| quality.observe(0.06));
    assert_eq!(quality.map_divisor(), 4);
    quality.pin(true);
    assert_eq!(levels_used(quality, 60.0, |_, _| 0.06), [(3.0, 2)]);
}
