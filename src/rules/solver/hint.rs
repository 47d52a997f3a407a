//! The faint marker that shows what to do next.

use super::board::{Board, Route};
use super::survey::{self, Groups, Spot};
use crate::rules::{Job, Play, RING_SECONDS};
use macroquad::prelude::Vec2;

/// The way to the easiest coin that is left.
#[derive(Clone, Debug)]
pub struct Hint {
    /// The coin that it leads to.
    pub coin: usize,
    spot: Spot,
    board: Board,
    route: Route,
}

impl Hint {
    /// The switch to tap before the light is held, as the switches now stand.
    pub fn switch(&self, play: &Play) -> Option<usize> {
        self.route.taps[self.board.setting_of(play)]
    }

    /// Where the shadow comes and goes: seconds until it is time to hold the light there, and 0 while it is.
    pub fn due_in(&self, play: &Play) -> Option<f32> {
        let period = play.room().period;
        let since = (play.time() - self.spot.from.filter(|_| self.switch(play).is_none())?).rem_euclid(period);
        Some(if since <= RING_SECONDS { 0.0 } else { period - since })
    }

    /// Where to show the marker: on the next switch to tap, and then where to hold the light.
    /// `None` once the coin is taken.
    pub fn marker(&self, play: &Play) -> Option<Vec2> {
        let place = self.switch(play).map_or(self.spot.aim, |prop| play.switch_area(prop).center());
        play.coins()[self.coin].taken.is_none().then_some(place)
    }
}

impl Play {
    /// Looks for a hint. It finds none if no coin that is left can be taken. A hint stays good after a retry.
    pub fn hint(&self) -> Job<Option<Hint>> {
        let mut stage = self.stage().clone();
        let mut groups = survey::groups(self.room());
        groups.retain(|group| self.coins()[group[0]].taken.is_none());
        let stops: Vec<usize> = (0..self.room().props.len()).map(|prop| self.switch(prop).stop).collect();
        Job::new(async move {
            let board = Board::of(&mut stage).await;
            for setting in board.nearest_first(board.setting_with(|prop| stops[prop])) {
                let survey = survey::survey(&mut stage, &board, setting, &groups, Groups::MAX).await;
                let found = (0..groups.len()).filter_map(|group| Some((group, survey.spots[group]?)));
                if let Some((group, spot)) = found.max_by(|a, b| survey.ease[a.0].total_cmp(&survey.ease[b.0])) {
                    return Some(Hint { coin: groups[group][0], spot, route: board.route_to(setting), board });
                }
            }
            None
        })
    }
}
