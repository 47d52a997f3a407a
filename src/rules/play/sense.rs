//! What coins and cats make of the light that reaches them.

use crate::light::Illumination;
use crate::rules::CoinKind;

/// The faintest glow that a cat notices.
pub const CAT_NOTICES: f32 = 0.08;
/// The light that a coin needs.
pub const COIN_NEEDS: f32 = 0.35;
/// The most light that a moon coin bears.
const MOON_BEARS: f32 = 0.12;
/// How bright a coloured coin's other channels may be, as a share of the dimmest that it wants.
const STRAY_COLOUR: f32 = 0.5;

pub fn brightness(light: Illumination) -> f32 {
    light.direct.max_element()
}

/// Whether this is the light that such a coin wants.
pub fn pleases(kind: CoinKind, light: Illumination) -> bool {
    match kind.channels() {
        Some(wanted) => {
            let channels = || wanted.into_iter().zip(light.direct.to_array());
            let dimmest = channels().filter(|channel| channel.0).fold(f32::MAX, |least, channel| least.min(channel.1));
            dimmest >= COIN_NEEDS && channels().all(|(wanted, amount)| wanted || amount <= dimmest * STRAY_COLOUR)
        }
        None if kind == CoinKind::Moon => light.blocked.max_element() >= COIN_NEEDS && brightness(light) <= MOON_BEARS,
        None => brightness(light) >= COIN_NEEDS,
    }
}
