//! The choice of ship, weapon and difficulty, and the card that describes a ship.

use crate::{
    content::{difficulty::Difficulty, mission::Mission, ship::ShipType, unit::UnitDef},
    draw::{Canvas, Colour, SpriteDraw},
    geometry::collision::Rect,
    storage::settings::Settings,
    tr,
    ui::{
        names,
        widgets::{BODY, SMALL, Ui},
    },
    view::{theme, units::portrait},
    words::numbers::percent,
};
use glam::{Vec2, vec2};

pub fn choose_ship<'a>(
    ui: &mut Ui,
    area: Rect,
    mission: &'a Mission,
    settings: &mut Settings,
) -> &'a ShipType {
    let ships = &mission.rules.ships;
    let labels: Vec<_> = ships.iter().map(names::ship).collect();
    let mut chosen = ships.iter().position(|ship| ship.id == settings.ship).unwrap_or(0);
    ui.stepper(area, &tr!("status-ship"), &mut chosen, &labels);
    settings.ship.clone_from(&ships[chosen].id);
    &ships[chosen]
}

/// Gives the form of the ship that carries the chosen weapon.
pub fn choose_weapon<'a>(
    ui: &mut Ui,
    area: Rect,
    Mission { kinds, rules, .. }: &'a Mission,
    settings: &mut Settings,
) -> &'a UnitDef {
    let weapons = &rules.roster.weapons;
    let forms = weapons.iter().filter_map(|(_, form)| kinds.get(form));
    let forms: Vec<_> = forms.map(|form| &kinds[form]).collect();
    let labels: Vec<_> = forms.iter().map(|form| names::kind(form)).collect();
    let mut chosen = weapons.iter().position(|(name, _)| *name == settings.weapon).unwrap_or(0);
    ui.stepper(area, &tr!("briefing-weapon"), &mut chosen, &labels);
    settings.weapon.clone_from(&weapons[chosen].0);
    forms[chosen]
}

pub fn choose_difficulty(ui: &mut Ui, area: Rect, difficulty: &mut Difficulty) {
    let (mut chosen, labels) = (*difficulty as usize, Difficulty::ALL.map(names::difficulty));
    ui.stepper(area, &tr!("briefing-difficulty"), &mut chosen, &labels);
    *difficulty = Difficulty::ALL[chosen];
}

/// `form` is the ship before it is refitted.
pub fn ship_portrait(canvas: &mut Canvas, ship: &ShipType, form: &UnitDef, area: Rect) {
    let mut def = form.clone();
    ship.refit(&mut def);
    portrait(canvas, &def, area, Colour::WHITE);
}

/// A ship's picture, figures and special, in an area that is 170 high.
pub fn ship_card(canvas: &mut Canvas, ship: &ShipType, form: &UnitDef, area: Rect) {
    let Vec2 { x: left, y: top } = area.min;
    let about = names::ship_description(ship);
    canvas.text_within(&about, vec2(area.centre().x, top + 9.0), area.size().x, SMALL.centred());
    ship_portrait(canvas, ship, form, Rect::new(left, top + 24.0, 96.0, 76.0));
    let figures = [
        (tr!("figure-health"), ship.health.0),
        (tr!("figure-speed"), ship.speed.0),
        (tr!("figure-damage"), ship.damage.0),
        (tr!("figure-uplink"), ship.uplink.0),
    ];
    for (row, (name, multiple)) in figures.into_iter().enumerate() {
        let y = top + 33.0 + 19.0 * row as f32;
        let colour = match multiple {
            ..1.0 => theme::AMBER,
            1.0 => theme::MUTED,
            _ => theme::CYAN,
        };
        canvas.text_within(&name, vec2(left + 110.0, y), 74.0, SMALL);
        let bar = Rect::new(left + 190.0, y - 3.0, area.size().x - 238.0, 6.0);
        canvas.meter(bar, multiple / 2.0, colour, theme::RAISED);
        canvas.text(&percent(multiple), vec2(area.max.x, y), SMALL.coloured(colour).right());
    }

    let (special, text_left) = (&ship.special, left + 46.0);
    canvas.sprite(SpriteDraw::new(special.icon, vec2(left + 18.0, top + 130.0)).sized(34.0));
    let (name, width) =
        (tr!("loadout-special", name = names::special(special)), area.max.x - text_left);
    canvas.text_within(&name, vec2(text_left, top + 117.0), width, BODY.coloured(theme::GOLD));
    let about = Rect::new(text_left, top + 127.0, width, 3.0 * SMALL.line_height());
    canvas.paragraph(&names::special_description(special), about, SMALL);
}
