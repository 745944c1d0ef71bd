//! Each boss's health and shield, and the named attack that it is making.

use super::notices::opacity_over_ship;
use crate::{
    art::Sprite,
    content::{kinds::Kinds, unit::Role},
    draw::{Canvas, SpriteDraw, TextStyle},
    geometry::collision::Rect,
    sim::{Sim, attack::Attack, unit::Unit},
    tr,
    ui::{
        names,
        widgets::{SMALL, Ui},
    },
    view::theme::{self, GOLD, NIGHT, RED},
};
use glam::vec2;

const MAX_BOSSES: usize = 3;
/// The bars share this, which lies between the cards, the callouts and the toasts.
const STRIP: Rect = Rect::new(350.0, 66.0, 580.0, 9.0);
const GAP: f32 = 18.0;
const TITLE_Y: f32 = 54.0;
const TITLE: TextStyle = SMALL.coloured(theme::TEXT).bold();

pub fn draw(ui: &mut Ui, sim: &Sim) {
    let kinds = &sim.mission.kinds;
    let bosses = sim.world.enemies().filter(|unit| kinds[unit.form].role == Role::Boss);
    let bosses: Vec<_> = bosses.take(MAX_BOSSES).collect();
    let pitch = (STRIP.size().x + GAP) / bosses.len() as f32;
    for (index, boss) in bosses.iter().enumerate() {
        let bar = Rect::new(STRIP.min.x + pitch * index as f32, STRIP.min.y, pitch - GAP, 9.0);
        let area = Rect { min: bar.min - vec2(6.0, 22.0), max: bar.max + vec2(6.0, 8.0) };
        ui.block_pointer(area);
        let canvas = &mut *ui.canvas;
        canvas.opacity = opacity_over_ship(area, sim);
        canvas.rounded(area, 6.0, NIGHT.faded(0.7));
        health_and_shield(canvas, boss, kinds, bar);

        let attack = boss.gun.attack.as_deref().filter(|attack| attack.is_announced(kinds));
        let is_alone = bosses.len() == 1;
        // A shared strip has room for only one name over each bar.
        let name_width = if is_alone { 170.0 } else { bar.size().x };
        if is_alone || attack.is_none() {
            let name = names::kind(&kinds[boss.form]);
            canvas.text_within(&name, bar.min.with_y(TITLE_Y), name_width, TITLE.capitals());
        }
        if let Some(attack) = attack {
            named_attack(canvas, attack, sim, bar, is_alone);
        }
        canvas.opacity = 1.0;
    }
}

fn health_and_shield(canvas: &mut Canvas, boss: &Unit, kinds: &Kinds, bar: Rect) {
    let def = &kinds[boss.form];
    // A boss that is finishing its attacks can't be hurt further.
    let colour = if boss.health < boss.phase_health(def) { theme::ICE } else { RED };
    canvas.meter(bar, boss.health / boss.full_health(def), colour, RED.faded(0.2));
    for phase in kinds.family(boss.kind).into_iter().filter_map(|form| kinds[form].phase.as_ref()) {
        let x = bar.min.x + bar.size().x * phase.below.unwrap_or_default().0;
        canvas.fill(Rect::new(x - 1.0, bar.min.y, 2.0, bar.size().y), NIGHT);
    }
    // A shield is tiny beside a boss's health, so it is drawn as a share of the most that it can be.
    let auras = kinds[boss.kind].parts.iter().filter_map(|part| kinds[part.kind.id].aura);
    let capacity = auras.map(|aura| aura.shield.0).fold(def.shield.0, f32::max) * boss.toughness;
    if boss.shield > 0.0 {
        let width = bar.size().x * (boss.shield / capacity).min(1.0);
        canvas.fill(Rect::new(bar.min.x, bar.min.y - 2.0, width, 5.0), theme::ICE);
    }
}

fn named_attack(canvas: &mut Canvas, attack: &Attack, sim: &Sim, bar: Rect, is_alone: bool) {
    let def = &sim.mission.kinds.attacks[attack.id];
    let (pos, width, style) = if is_alone {
        (bar.centre(), 220.0, TITLE.centred())
    } else {
        (bar.min, bar.size().x - 20.0, TITLE)
    };
    canvas.text_within(&names::attack(def), pos.with_y(TITLE_Y), width, style);
    let is_untouched = attack.hits_before == sim.world.station.hits;
    let colour = if is_untouched { GOLD } else { theme::MUTED };
    let timer = Rect::new(bar.min.x, bar.max.y + 3.0, bar.size().x, 2.0);
    canvas.meter(timer, 1.0 - attack.progress(def), colour, theme::BORDER);
    if def.bonus.0 == 0 {
        return;
    }
    let medal = SpriteDraw::new(Sprite::Medal, vec2(bar.max.x - 7.0, TITLE_Y)).sized(14.0);
    canvas.sprite(medal.tinted(if is_untouched { GOLD } else { theme::BORDER }));
    if is_alone {
        let text = if is_untouched { tr!("untouched") } else { tr!("boss-bonus-lost") };
        let pos = vec2(bar.max.x - 18.0, TITLE_Y);
        canvas.text_within(&text, pos, 150.0, SMALL.coloured(colour).right());
    }
}
