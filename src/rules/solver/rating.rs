//! How hard each coin is. A room's difficulty is the sum over its coins.

use super::board::Board;
use super::survey::{self, Group, Search, Survey};
use crate::rules::play::stage::Stage;

/// Puts the bedroom near 1.
const SCALE: f32 = 0.16;

#[derive(Clone)]
pub struct Appraisal {
    pub group: Group,
    /// The share of all places, settings and instants that take it.
    pub ease: f32,
    /// How many times that search must be halved to find an answer, weighted by how much of it disturbs a cat.
    pub difficulty: f32,
}

pub fn rate(groups: Vec<Group>, surveys: &[Survey]) -> Vec<Appraisal> {
    let count = surveys.len() as f32;
    let danger = surveys.iter().map(|survey| survey.danger).sum::<f32>() / count;
    let appraisal = |(index, group): (usize, Group)| {
        let ease = surveys.iter().map(|survey| survey.ease[index]).sum::<f32>() / count;
        Appraisal { group, ease, difficulty: -libm::log2f(ease) * (0.5 + danger) * SCALE }
    };
    groups.into_iter().enumerate().map(appraisal).collect()
}

/// Rates every coin as the solver would, in a fraction of the time, and proves nothing.
pub async fn appraise(stage: &mut Stage) -> Vec<Appraisal> {
    let board = Board::of(stage).await;
    let groups = survey::groups(&stage.room);
    let surveys = survey::every_setting(stage, &board, &groups, Search::Rough).await;
    rate(groups, &surveys)
}
