//! WAV files from `assets/sound/` that stand in for the sounds made by code.

use super::{Cue, SAMPLE_RATE};
use hound::{Error, SampleFormat, WavReader};
use macroquad::logging::warn;

/// Each file's name, without its extension and in lower case, and its bytes.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
const LONGEST_SECONDS: u32 = 10;

/// The samples of the file that replaces `cue`, if there is one and it can be read.
pub fn samples(cue: Cue) -> Option<Vec<f32>> {
    // With no files this is constant, and the WAV decoder stays out of the web build.
    let (name, bytes) = FILES.first().and_then(|_| file_for(cue, FILES))?;
    decode(bytes).inspect_err(|cause| warn!("assets/sound/{}.wav is not used: {}", name, cause)).ok()
}

/// `CoinPop(2)` takes `coin-pop-2`, or failing that `coin-pop`.
fn file_for<'a>(cue: Cue, files: &[(&'a str, &'a [u8])]) -> Option<(&'a str, &'a [u8])> {
    let plain = |name: &str| name.replace(|letter: char| !letter.is_alphanumeric(), "").to_ascii_lowercase();
    let name = plain(&format!("{cue:?}"));
    let find = |name: &str| files.iter().find(|file| plain(file.0) == name).copied();
    find(&name).or_else(|| find(name.trim_end_matches(char::is_numeric)))
}

fn decode(bytes: &[u8]) -> Result<Vec<f32>, Error> {
    let reader = WavReader::new(bytes)?;
    let spec = reader.spec();
    if !(8_000..=192_000).contains(&spec.sample_rate) {
        return Err(Error::FormatError("its rate must be from 8 to 192 kHz"));
    }
    if reader.duration() > LONGEST_SECONDS * spec.sample_rate {
        return Err(Error::FormatError("it is longer than 10 seconds"));
    }
    let full_scale = (f32::from(spec.bits_per_sample) - 1.0).exp2();
    let interleaved: Vec<f32> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect::<Result<_, _>>()?,
        SampleFormat::Int => {
            reader.into_samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect::<Result<_, Error>>()?
        }
    };
    if !interleaved.iter().all(|sample| sample.is_finite()) {
        return Err(Error::FormatError("it has a sample that is not a number"));
    }
    let mean = |frame: &[f32]| (frame.iter().sum::<f32>() / frame.len() as f32).clamp(-1.0, 1.0);
    let mono: Vec<f32> = interleaved.chunks(spec.channels.into()).map(mean).collect();
    Ok(resampled(&mono, f64::from(spec.sample_rate) / f64::from(SAMPLE_RATE)))
}

/// Reads `samples` in strides of `step`, along straight lines between them.
fn resampled(samples: &[f32], step: f64) -> Vec<f32> {
    let read = |index: usize| {
        let place = index as f64 * step;
        let at = |offset| samples.get(place as usize + offset).copied().unwrap_or(0.0);
        at(0) + (at(1) - at(0)) * place.fract() as f32
    };
    (0..(samples.len() as f64 / step).round().max(1.0) as usize).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use hound::{Sample, WavSpec, WavWriter};

    fn wav(sample_rate: u32, bits: u16, format: SampleFormat, frame: &[impl Sample + Copy], frames: u32) -> Vec<u8> {
        let spec = WavSpec { channels: frame.len() as u16, sample_rate, bits_per_sample: bits, sample_format: format };
        let mut bytes = std::io::Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
        (0..frames).flat_map(|_| frame).for_each(|&sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    #[test]
    fn every_format_gives_the_same_level_and_length() {
        for bytes in [
            wav(8_000, 8, SampleFormat::Int, &[32_i8], 800),
            wav(22_050, 16, SampleFormat::Int, &[16_384_i16, 0], 2_205),
            wav(96_000, 24, SampleFormat::Int, &[1_i32 << 21], 9_600),
            wav(48_000, 32, SampleFormat::Float, &[0.25_f32, 0.25], 4_800),
        ] {
            let samples = decode(&bytes).unwrap();
            assert_eq!((samples.len(), samples[2_000]), (4_410, 0.25));
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let cause = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(cause(&wav(8_000, 8, SampleFormat::Int, &[0_i8], 80_001)).contains("10 seconds"));
        assert!(cause(&wav(1, 8, SampleFormat::Int, &[0_i8], 4)).contains("rate"));
        assert!(cause(&wav(8_000, 32, SampleFormat::Float, &[f32::NAN], 4)).contains("not a number"));
        assert!(cause(b"ID3 and then an MP3").contains("RIFF"));
        let whole = wav(8_000, 16, SampleFormat::Int, &[7_i16], 20);
        assert!((0..whole.len()).all(|length| decode(&whole[..length]).is_err()));
    }

    #[test]
    fn a_step_takes_its_own_file_before_the_shared_one() {
        let files = ["coin-pop", "coin-pop-2", "thunder-warning"].map(|name| (name, &[][..]));
        let found = |cue| file_for(cue, &files).map(|file| file.0);
        assert_eq!(found(Cue::CoinPop(2)), Some("coin-pop-2"));
        assert_eq!(found(Cue::CoinPop(3)), Some("coin-pop"));
        assert_eq!(found(Cue::Thunder), None);
    }

    #[test]
    fn every_file_in_the_folder_is_used() {
        for &(name, bytes) in FILES {
            assert!(Cue::all().any(|cue| file_for(cue, &[(name, bytes)]).is_some()), "no sound is called {name}");
            assert_eq!(decode(bytes).err().map(|cause| cause.to_string()), None, "{name}.wav");
        }
    }
}
