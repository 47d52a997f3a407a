//! What the player has won and chosen. Every count only grows, so that two saves always merge.

mod card;
mod settings;

pub use card::{Card, Look, Rarity};
pub use settings::{Language, Settings};

use super::{Outcome, ROOM_COUNT, Stars};
use serde::{Deserialize, Serialize};

pub const PACK_PRICE: u32 = 40;
pub const HINT_PRICE: u32 = 5;
/// What a star pays the first time that it is won.
pub const STAR_BONUS: u32 = 5;
/// How many of the latest nights keep their stars.
const NIGHTS_KEPT: usize = 60;

/// Which room is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// One of the twelve, counted from 0.
    House(usize),
    /// The room of a date, given as days since 1 January 1970.
    Tonight { day: u32 },
    /// A room of an endless run; the first has depth 0.
    Run { seed: u64, depth: u32 },
    /// A room file, which pays nothing.
    File,
}

/// What a win gave. It is already part of the [`Progress`], so showing or claiming it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// The stars of this round.
    pub stars: Stars,
    pub coins: u32,
    /// The room's card, the first time.
    pub card: Option<Card>,
}

/// Why something cannot be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooFewCoins,
    /// Every card that comes in packs is in the album.
    SoldOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    earned: u32,
    spent: u32,
    longest_run: u32,
    rooms: [Stars; ROOM_COUNT],
    /// Days and their stars, oldest first.
    nights: Vec<(u32, Stars)>,
    cards: Vec<Card>,
    settings: Settings,
}

impl Progress {
    /// The version of the saved form.
    pub const VERSION: u32 = 1;

    pub fn coins(&self) -> u32 {
        self.earned.saturating_sub(self.spent)
    }

    pub fn owns(&self, card: Card) -> bool {
        self.cards.contains(&card)
    }

    /// The album, in order.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = Card> {
        self.cards.iter().copied()
    }

    /// Every star ever won there. Runs and files keep none.
    pub fn stars(&self, place: Place) -> Stars {
        match place {
            Place::House(room) => self.rooms.get(room).copied(),
            Place::Tonight { day } => self.nights.iter().find(|night| night.0 == day).map(|night| night.1),
            Place::Run { .. } | Place::File => None,
        }
        .unwrap_or_default()
    }

    /// Whether one of the twelve rooms may be played: the first always, the rest after the one before.
    pub fn is_open(&self, room: usize) -> bool {
        room == 0 || room < ROOM_COUNT && self.rooms[room - 1].finished
    }

    /// The first of the twelve rooms that is not finished.
    pub fn next_room(&self) -> Option<usize> {
        self.rooms.iter().position(|stars| !stars.finished)
    }

    /// The most rooms finished in one endless run.
    pub fn longest_run(&self) -> u32 {
        self.longest_run
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// A look that no card in the album unlocks is ignored.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings;
        change(&mut self.settings);
        if !self.has_look(self.settings.look) {
            self.settings.look = before.look;
        }
    }

    pub fn has_look(&self, look: Look) -> bool {
        look == Look::default() || self.cards().any(|card| card.look() == Some(look))
    }

    /// Banks a win. A round yields one [`Outcome`] and this uses it up, so no win pays twice.
    pub fn reward(&mut self, place: Place, outcome: Outcome) -> Reward {
        let stars = outcome.stars;
        let before = self.stars(place);
        let new_stars = before.union(stars).count() - before.count();
        let mut card = None;
        let coins = match place {
            Place::House(room) if room < ROOM_COUNT => {
                self.rooms[room] = before.union(stars);
                card = Some(Card::ALL[room]).filter(|&card| self.add_card(card));
                outcome.coins + new_stars * STAR_BONUS
            }
            Place::Tonight { day } => {
                self.add_night(day, stars);
                outcome.coins + new_stars * STAR_BONUS
            }
            Place::Run { depth, .. } => {
                self.longest_run = self.longest_run.max(depth.saturating_add(1));
                outcome.coins + stars.count()
            }
            Place::House(_) | Place::File => 0,
        };
        self.earned = self.earned.saturating_add(coins);
        Reward { stars, coins, card }
    }

    /// The cards that a pack may still hold.
    pub fn cards_in_packs(&self) -> impl Iterator<Item = Card> {
        Card::ALL.into_iter().filter(|&card| card.room().is_none() && !self.owns(card))
    }

    /// Buys a pack of one card that the album lacks; `luck` is a random number. Rarer cards tend to come later.
    pub fn buy_pack(&mut self, luck: u64) -> Result<Card, Refusal> {
        let tickets = |card: Card| std::iter::repeat_n(card, 8 >> card.rarity() as usize);
        let urn: Vec<_> = self.cards_in_packs().flat_map(tickets).collect();
        let card = *urn.get((luck % urn.len().max(1) as u64) as usize).ok_or(Refusal::SoldOut)?;
        self.spend(PACK_PRICE)?;
        self.add_card(card);
        Ok(card)
    }

    pub fn buy_hint(&mut self) -> Result<(), Refusal> {
        self.spend(HINT_PRICE)
    }

    /// Takes in another window's progress, losing no card or star of either. The settings stay as they are.
    pub fn keep_earned(&mut self, other: &Progress) {
        self.earned = self.earned.max(other.earned);
        self.spent = self.spent.max(other.spent);
        self.longest_run = self.longest_run.max(other.longest_run);
        other.cards().for_each(|card| _ = self.add_card(card));
        for (mine, theirs) in self.rooms.iter_mut().zip(other.rooms) {
            *mine = mine.union(theirs);
        }
        for &(day, stars) in &other.nights {
            self.add_night(day, stars);
        }
    }

    fn spend(&mut self, price: u32) -> Result<(), Refusal> {
        if self.coins() < price {
            return Err(Refusal::TooFewCoins);
        }
        self.spent += price;
        Ok(())
    }

    /// Whether it is new.
    fn add_card(&mut self, new: Card) -> bool {
        let is_new = !self.owns(new);
        self.cards = Card::ALL.into_iter().filter(|&card| card == new || self.owns(card)).collect();
        is_new
    }

    fn add_night(&mut self, day: u32, stars: Stars) {
        let index = self.nights.partition_point(|night| night.0 < day);
        match self.nights.get_mut(index) {
            Some(night) if night.0 == day => night.1 = night.1.union(stars),
            _ => self.nights.insert(index, (day, stars)),
        }
        self.nights.drain(..self.nights.len().saturating_sub(NIGHTS_KEPT));
    }
}
