//! Every way that a room's switches can be set, and the way from one to another.

use crate::rules::job::pause;
use crate::rules::play::stage::Stage;
use crate::rules::{Play, Room};

/// How many taps it is worth going round to avoid a setting whose lamps or beams reach a cat.
const DETOUR: u32 = 8;

/// One way to set all the switches, as a number with a digit for each.
pub type Setting = usize;

#[derive(Clone, Debug)]
struct Switch {
    prop: usize,
    stops: usize,
    /// The worth of its digit.
    place: usize,
}

#[derive(Clone, Debug)]
pub struct Board {
    switches: Vec<Switch>,
    /// For each setting, whether the room's own light reaches a cat.
    disturbs: Vec<bool>,
    /// For each setting, whether lightning misses every cat.
    pub shelters: Vec<bool>,
}

/// The easiest way to one setting from every other.
#[derive(Clone, Debug)]
pub struct Route {
    costs: Vec<u32>,
    /// The prop to tap next; `None` on arrival.
    pub taps: Vec<Option<usize>>,
}

impl Board {
    pub async fn of(stage: &mut Stage) -> Board {
        let room = stage.room.clone();
        let mut count = 1;
        let switch = |prop: usize| {
            let switch = Switch { prop, stops: room.props[prop].stops.len(), place: count };
            count *= switch.stops;
            switch
        };
        let switches = room.switches().map(switch).collect();
        let mut board = Board { switches, disturbs: Vec::new(), shelters: Vec::new() };
        for setting in 0..count {
            board.arrange(stage, &room, setting, 0.0);
            stage.point(room.start, true);
            board.disturbs.push(stage.lights_a_cat(None));
            board.shelters.push(room.cats.iter().all(|cat| stage.is_sheltered(cat)));
            if setting % 8 == 7 {
                pause().await;
            }
        }
        board
    }

    pub fn count(&self) -> usize {
        self.disturbs.len()
    }

    pub fn arrange(&self, stage: &mut Stage, room: &Room, setting: Setting, time: f32) {
        stage.arrange(time, |prop| {
            let switch = self.switches.iter().find(|switch| switch.prop == prop);
            room.props[prop].stops[switch.map_or(0, |switch| switch.digit(setting))]
        });
    }

    pub fn setting_of(&self, play: &Play) -> Setting {
        self.setting_with(|prop| play.switch(prop).stop)
    }

    pub fn setting_with(&self, stop_of: impl Fn(usize) -> usize) -> Setting {
        self.switches.iter().map(|switch| stop_of(switch.prop) * switch.place).sum()
    }

    /// The fewest taps from one setting to another.
    pub fn distance(&self, from: Setting, to: Setting) -> usize {
        self.switches.iter().map(|switch| (switch.digit(to) + switch.stops - switch.digit(from)) % switch.stops).sum()
    }

    pub fn nearest_first(&self, from: Setting) -> Vec<Setting> {
        let at = |taps: usize| (0..self.count()).filter(move |&setting| self.distance(from, setting) == taps);
        (0..).flat_map(at).take(self.count()).collect()
    }

    pub fn route_to(&self, goal: Setting) -> Route {
        let mut route = Route { costs: vec![u32::MAX; self.count()], taps: vec![None; self.count()] };
        route.costs[goal] = 0;
        let mut improved = std::collections::VecDeque::from([goal]);
        while let Some(setting) = improved.pop_front() {
            let cost = route.costs[setting] + if self.disturbs[setting] { DETOUR } else { 1 };
            for switch in &self.switches {
                let before = switch.before(setting);
                if cost < route.costs[before] {
                    (route.costs[before], route.taps[before]) = (cost, Some(switch.prop));
                    improved.push_back(before);
                }
            }
        }
        route
    }
}

impl Switch {
    fn digit(&self, setting: Setting) -> usize {
        setting / self.place % self.stops
    }

    /// The setting from which a tap on this switch leads to `setting`.
    fn before(&self, setting: Setting) -> Setting {
        if self.digit(setting) == 0 { setting + (self.stops - 1) * self.place } else { setting - self.place }
    }
}
