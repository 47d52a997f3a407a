use nightglint::platform::Mixer;
use nightglint::sound::SAMPLE_RATE;

fn ramp_mixer() -> Mixer {
    let mut mixer = Mixer::default();
    mixer.load(0, vec![0.0, 0.25, 0.5, 0.75, 0.0]);
    mixer
}

#[test]
fn a_clip_is_resampled_to_the_device_on_every_channel() {
    let mut mixer = ramp_mixer();
    mixer.play(0);
    let mut buffer = [9.0; 8];
    mixer.fill(&mut buffer, 2, 2 * SAMPLE_RATE);
    assert_eq!(buffer, [0.0, 0.0, 0.125, 0.125, 0.25, 0.25, 0.375, 0.375]);
    mixer.fill(&mut buffer, 2, SAMPLE_RATE);
    assert_eq!(buffer, [0.5, 0.5, 0.75, 0.75, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn clips_add_up_to_full_scale_and_no_further() {
    let mut mixer = ramp_mixer();
    mixer.play(0);
    mixer.play(0);
    let mut buffer = [0.0; 4];
    mixer.fill(&mut buffer, 1, SAMPLE_RATE);
    assert_eq!(buffer, [0.0, 0.5, 1.0, 1.0]);
}

#[test]
fn silence_cuts_a_clip_off() {
    let mut mixer = ramp_mixer();
    mixer.play(0);
    mixer.silence();
    let mut buffer = [9.0; 4];
    mixer.fill(&mut buffer, 1, SAMPLE_RATE);
    assert_eq!(buffer, [0.0; 4]);
}
