//! Every tower and enemy that the player has met.

use super::menu::{Go, Menu, PAGE};
use crate::{
    content::{
        error::FileError,
        load::sandbox,
        mission::Mission,
        unit::{Role, UnitDef},
    },
    draw::Colour,
    geometry::collision::Rect,
    storage::Profile,
    ui::{
        figures,
        game::Game,
        widgets::{BODY, HEADING, LABEL, SMALL, Ui},
    },
    view::{theme, units::portrait},
};
use glam::{Vec2, vec2};

const ENTRY: Rect = Rect::new(730.0, PAGE.min.y, 470.0, 520.0);
const TO_A_ROW: usize = 8;
const PITCH: f32 = 79.0;

pub struct Codex {
    content: Mission,
    shown: usize,
}

impl Codex {
    pub fn new() -> Result<Self, FileError> {
        Ok(Self { content: sandbox()?, shown: 0 })
    }

    fn entry(&self, ui: &mut Ui, def: &UnitDef) {
        let (kinds, inner) = (&self.content.kinds, ENTRY.grown(-24.0));
        portrait(ui.canvas, def, Rect::new(inner.min.x, inner.min.y, 100.0, 100.0), Colour::WHITE);
        ui.canvas.text(&def.name, inner.min + vec2(120.0, 20.0), HEADING);
        ui.canvas.paragraph(
            &def.about,
            Rect::new(inner.min.x + 120.0, inner.min.y + 44.0, 300.0, 66.0),
            BODY.coloured(theme::MUTED),
        );
        let mut rows = figures::of(def, kinds);
        if def.role == Role::Tower {
            rows.push(("Cost", def.cost.0.to_string()));
        }
        let mut y = inner.min.y + 116.0;
        y += ui.table(
            Rect { min: inner.min.with_y(y), ..inner },
            &rows,
            SMALL.coloured(theme::TEXT),
        ) + 22.0;

        let branches =
            def.upgrades.iter().flat_map(|next| &kinds[next.id].upgrades).map(|form| form.id);
        let mut related: Vec<_> =
            branches.chain(def.parts.iter().map(|part| part.kind.id)).collect();
        related.dedup();
        if !related.is_empty() {
            ui.canvas.text(
                if def.role == Role::Tower { "SPECIALISATIONS" } else { "PARTS" },
                vec2(inner.min.x, y),
                LABEL,
            );
        }
        for (row, def) in related.into_iter().map(|kind| &kinds[kind]).enumerate() {
            let pos = vec2(inner.min.x, y + 42.0 + 56.0 * row as f32);
            let about = if def.role == Role::Tower {
                def.about.clone()
            } else {
                format!("{} health", def.health.0)
            };
            portrait(
                ui.canvas,
                def,
                Rect::around(pos + Vec2::X * 26.0, vec2(26.0, 23.0)),
                Colour::WHITE,
            );
            ui.canvas.text(&def.name, pos + vec2(66.0, -10.0), BODY.bold());
            ui.canvas.text_within(&about, pos + vec2(66.0, 10.0), inner.size().x - 66.0, SMALL);
        }
    }
}

impl Menu for Codex {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let Mission { kinds, rules, .. } = &self.content;
        let sections = [
            ("TOWERS", &rules.roster.towers),
            ("ENEMIES", &rules.roster.enemies),
            ("BOSSES", &rules.roster.bosses),
        ];
        let mut entries = Vec::new();
        let mut top = PAGE.min.y;
        for (title, keys) in sections {
            ui.canvas.text(title, vec2(PAGE.min.x, top + 8.0), LABEL);
            for (place, def) in
                keys.iter().filter_map(|key| kinds.find(key).ok()).map(|id| &kinds[id]).enumerate()
            {
                let corner = vec2(PAGE.min.x, top + 24.0)
                    + vec2((place % TO_A_ROW) as f32, (place / TO_A_ROW) as f32) * PITCH;
                let area = Rect { min: corner, max: corner + PITCH - 7.0 };
                let (spot, is_met) = (ui.spot(area), profile.progress.met.contains(&def.key));
                ui.frame(area, spot.is_lit);
                portrait(
                    ui.canvas,
                    def,
                    area.grown(-10.0),
                    if is_met { Colour::WHITE } else { Colour::BLACK.faded(0.7) },
                );
                if spot.is_lit {
                    self.shown = entries.len();
                }
                entries.push(is_met.then_some(def));
            }
            top += 50.0 + PITCH * keys.len().div_ceil(TO_A_ROW) as f32;
        }
        ui.heading(
            "Codex",
            &format!("{} OF {} MET", entries.iter().flatten().count(), entries.len()),
        );
        ui.sheet(ENTRY);
        match entries[self.shown] {
            Some(def) => self.entry(ui, def),
            None => {
                ui.canvas.text(
                    "You have not met this yet.",
                    ENTRY.centre(),
                    BODY.coloured(theme::FAINT).centred(),
                );
            }
        }
        ui.back_button()
    }
}
