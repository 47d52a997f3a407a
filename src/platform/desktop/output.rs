//! Feeds the mixer to the default sound device, if there is one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Mixer;

#[derive(Clone, Default)]
pub struct Output(Arc<Mutex<Mixer>>);

impl Output {
    /// Opens the device on a thread of its own, since a sound server can take long to answer.
    pub fn open() -> Self {
        let output = Self::default();
        let source = output.clone();
        std::thread::spawn(move || {
            if let Some(_playing) = start_device(source) {
                loop {
                    std::thread::park();
                }
            }
        });
        output
    }

    pub fn load(&self, id: usize, samples: Vec<f32>) {
        self.mixer().load(id, samples);
    }

    pub fn play(&self, id: usize) {
        self.mixer().play(id);
    }

    pub fn silence(&self) {
        self.mixer().silence();
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// miniaudio finds PulseAudio or ALSA at run time, so building needs no development package.
#[cfg(target_os = "linux")]
fn start_device(source: Output) -> Option<impl Sized> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    let alsa = quieten_alsa();
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, buffer| source.mixer().fill(buffer, 1, SampleRate::Sr44100.into()))
        .ok()?;
    device.device_start().ok()?;
    Some((device, alsa))
}

/// With no sound card ALSA would fill the terminal with complaints. It stays quiet while the library is held.
#[cfg(target_os = "linux")]
fn quieten_alsa() -> Option<libloading::Library> {
    extern "C" fn ignore() {}
    // SAFETY: this is ALSA's documented function, and a C caller may pass arguments that the handler never reads.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> i32>(b"snd_lib_error_set_handler").ok()?(ignore);
        Some(alsa)
    }
}

#[cfg(not(target_os = "linux"))]
fn start_device(source: Output) -> Option<impl Sized> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, sample_rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |buffer: &mut [f32], _: &_| source.mixer().fill(buffer, channels, sample_rate);
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
