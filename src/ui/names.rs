//! What the game's things are called in the player's language.

use crate::{
    content::{
        attack::AttackDef,
        difficulty::Difficulty,
        error::FileError,
        practice,
        quantity::TICKS_PER_SECOND,
        sector::Sector,
        ship::{ShipType, Special},
        unit::UnitDef,
    },
    field::board::{Blocker, Obstacle},
    run::{marks::Marks, recording::Recording},
    sim::refusal::Refusal,
    tr, view,
    words::{self, Message, numbers},
};
use itertools::Itertools;

pub fn kind(def: &UnitDef) -> String {
    words::built_in_text(format!("kind-{}", def.key), &def.name)
}

pub fn description(def: &UnitDef) -> String {
    words::built_in_description(&def.about)
}

pub fn ship(ship: &ShipType) -> String {
    words::built_in_text(format!("ship-{}", ship.id), &ship.name)
}

pub fn ship_description(ship: &ShipType) -> String {
    words::built_in_text(format!("ship-{}-about", ship.id), &ship.about)
}

/// A special has no id of its own, so its message is named after it.
pub fn special_id(special: &Special) -> String {
    format!("special-{}", special.name.to_lowercase().replace(' ', "-"))
}

pub fn special(special: &Special) -> String {
    words::built_in_text(special_id(special), &special.name)
}

pub fn special_description(special: &Special) -> String {
    words::built_in_text(special_id(special) + "-about", &special.about)
}

pub fn attack(def: &AttackDef) -> String {
    words::built_in_text(format!("attack-{}", def.key), def.name.as_deref().unwrap_or_default())
}

pub fn attack_description(def: &AttackDef) -> String {
    words::built_in_text(format!("attack-{}-about", def.key), &def.about)
}

/// `id` is that of a built-in mission. Any other mission's name stays as it was written.
pub fn mission(id: Option<&str>, name: &str) -> String {
    let Some(id) = id else { return name.to_owned() };
    let prefix = if practice::ids().any(|attack| attack == id) { "attack" } else { "mission" };
    words::built_in_text(format!("{prefix}-{id}"), name)
}

pub fn briefing(id: Option<&str>, text: &str) -> String {
    let translate = |id| words::built_in_text(format!("mission-{id}-briefing"), text);
    id.map_or_else(|| text.to_owned(), translate)
}

/// Such as "First Watch · Normal".
pub fn mission_and_difficulty(Recording { setup, mission: loaded, .. }: &Recording) -> String {
    list([mission(setup.stage.id(), &loaded.name), difficulty(setup.difficulty)])
}

/// Such as "First Watch · Normal · Picket". A run of 0.1.0 has no ship to name.
pub fn mission_difficulty_and_ship(recording: &Recording) -> String {
    let (rules, id) = (&recording.mission.rules, recording.setup.ship.as_deref());
    let flown = id.map_or(rules.ships.first(), |id| rules.ship_named(id).ok());
    list([mission_and_difficulty(recording)].into_iter().chain(flown.map(ship)))
}

/// Separate facts on one line.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().join(" · ")
}

pub fn sector(sector: Sector) -> String {
    Message::new(format!("sector-{}", sector.key())).translated()
}

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => tr!("difficulty-easy"),
        Difficulty::Normal => tr!("difficulty-normal"),
        Difficulty::Hard => tr!("difficulty-hard"),
        Difficulty::Brutal => tr!("difficulty-brutal"),
    }
}

/// One kind of help that a run had.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkName {
    pub name: String,
    /// The letter that stands for it in a table.
    pub letter: String,
}

pub fn marks(Marks { bot, taken_over, rewound, slowed }: Marks) -> Vec<MarkName> {
    let all = [
        (bot, tr!("mark-bot"), tr!("mark-bot-letter")),
        (taken_over, tr!("mark-taken-over"), tr!("mark-taken-over-letter")),
        (rewound, tr!("mark-rewound"), tr!("mark-rewound-letter")),
        (slowed, tr!("mark-slowed"), tr!("mark-slowed-letter")),
    ];
    let marked = all.into_iter().filter(|&(is_marked, ..)| is_marked);
    marked.map(|(_, name, letter)| MarkName { name, letter }).collect()
}

/// A length of play, as 4:07.
pub fn duration(ticks: u32) -> String {
    numbers::clock(ticks / TICKS_PER_SECOND)
}

pub fn error_line(error: &FileError) -> Option<String> {
    let (number, text) = error.line.as_ref()?;
    Some(tr!("file-error-line", number = *number, text))
}

/// The trace has its own wording, which is the same in every language.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Obstacle(obstacle) => self::obstacle(obstacle),
        Refusal::TooExpensive { short } => tr!("refusal-too-expensive", short),
        Refusal::NotOnOffer => tr!("refusal-not-on-offer"),
        Refusal::NoRoom => tr!("refusal-no-room"),
        Refusal::NoTower => tr!("refusal-no-tower"),
        Refusal::StillBuilding => tr!("refusal-still-building"),
        Refusal::BeingSold => tr!("refusal-being-sold"),
        Refusal::NoSuchUpgrade => tr!("refusal-no-such-upgrade"),
        Refusal::NoWeapon => tr!("refusal-no-weapon"),
        Refusal::NoSentries => tr!("refusal-no-sentries"),
        Refusal::BadRoute => tr!("refusal-bad-route"),
        Refusal::NoWaveToCall => tr!("refusal-no-wave"),
        Refusal::MissionOver => tr!("refusal-mission-over"),
        Refusal::NoSuchSeat => tr!("refusal-no-such-seat"),
        Refusal::NoShip => tr!("refusal-no-ship"),
        Refusal::NoSpecial => tr!("refusal-no-special"),
        Refusal::SpecialNotReady => tr!("refusal-special-not-ready"),
        Refusal::NothingToLift => tr!("refusal-nothing-to-lift"),
    }
}

fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::OffField => tr!("refusal-off-field"),
        Obstacle::Blocked(Blocker::Void) => tr!("refusal-void"),
        Obstacle::Blocked(Blocker::Wreck) => tr!("refusal-wreck"),
        Obstacle::Blocked(Blocker::Core) => tr!("refusal-core"),
        Obstacle::Blocked(Blocker::Gate) => tr!("refusal-gate"),
        Obstacle::Blocked(Blocker::Tower) => tr!("refusal-tower"),
        Obstacle::Blocked(Blocker::Crawler) => tr!("refusal-crawler"),
        Obstacle::SealsGate => tr!("refusal-seals-gate"),
        Obstacle::TrapsCrawler => tr!("refusal-traps-crawler"),
        Obstacle::NoRoute => tr!("refusal-no-route"),
    }
}

/// The few words that are drawn on the field itself.
pub fn field_text(message: view::FieldCaption) -> String {
    match message {
        view::FieldCaption::ScrapGained(scrap) => format!("+{scrap}"),
        view::FieldCaption::PowerUp => tr!("field-power-up"),
        view::FieldCaption::HullLost(hull) => tr!("field-hull-lost", hull),
        view::FieldCaption::TooMuchToDraw => tr!("field-too-much"),
    }
}
