use macroquad::math::{Vec2, vec2};
use nightglint::platform::{Input, Key, Touch};

const HERE: Vec2 = vec2(10.0, 20.0);
const THERE: Vec2 = vec2(200.0, 300.0);

#[test]
fn a_tap_shorter_than_a_frame_is_pressed_and_released() {
    let mut input = Input::default();
    input.tap(HERE);
    assert_eq!((input.pressed, input.released, input.down, input.finger), (Some(HERE), Some(HERE), false, true));
    input.start_frame();
    assert_eq!((input.pressed, input.released, input.pointer), (None, None, Some(HERE)));
    assert!(input.is_idle());
}

#[test]
fn a_second_finger_never_becomes_the_pointer() {
    let mut input = Input::default();
    input.touch(Touch::Began, 1, HERE);
    input.start_frame();
    input.touch(Touch::Began, 2, THERE);
    input.mouse_move(THERE);
    assert_eq!((input.pointer, input.pressed, input.down), (Some(HERE), None, true));

    input.touch(Touch::Ended, 1, HERE);
    input.touch(Touch::Moved, 2, THERE);
    input.touch(Touch::Ended, 2, THERE);
    assert_eq!((input.pointer, input.released, input.down), (Some(HERE), Some(HERE), false));
}

#[test]
fn a_cancelled_touch_neither_sticks_nor_clicks() {
    let mut input = Input::default();
    input.touch(Touch::Began, 1, HERE);
    input.touch(Touch::Cancelled, 1, HERE);
    assert_eq!((input.pressed, input.released, input.down, input.cancelled), (None, None, false, true));
    input.touch(Touch::Began, 2, THERE);
    assert_eq!((input.pointer, input.down), (Some(THERE), true));
}

#[test]
fn an_interruption_lets_go_of_everything() {
    let mut input = Input::default();
    input.mouse_button(true, HERE);
    input.key(Key::Left, true);
    input.start_frame();
    input.interrupt();
    assert_eq!((input.down, input.released, input.direction()), (false, None, Vec2::ZERO));
    input.mouse_button(false, HERE);
    assert_eq!(input.released, None);
}

#[test]
fn only_direction_keys_repeat() {
    let mut input = Input::default();
    for key in [Key::Enter, Key::Enter, Key::Down, Key::Down, Key::Right] {
        input.key(key, true);
    }
    assert_eq!(input.keys, [Key::Enter, Key::Down, Key::Down, Key::Right]);
    input.start_frame();
    assert!(input.direction().abs_diff_eq(Vec2::ONE.normalize(), 1e-6));
}
