//! Which of the bosses' attacks the player has met, and has come through untouched.

use crate::{
    content::{
        mission::Mission,
        practice::{self, BossAttack},
    },
    run::Run,
    sim::event::Event,
    storage::progress::Progress,
};

/// Enters the attacks that began or ended in the run's last tick.
pub fn record(run: &Run, progress: &mut Progress) {
    // A mission file can give an attack's id to something quite different.
    let is_built_in = || run.setup().stage.id().is_some();
    let kinds = &run.sim.mission.kinds;
    for event in &run.events {
        match *event {
            Event::AttackBegan { unit, attack }
                if kinds.is_announced(unit.form, attack) && is_built_in() =>
            {
                progress.meet_attack(&kinds.attacks[attack].key);
            }
            Event::AttackEnded { attack, bonus: 1.., .. } if is_built_in() => {
                // A run that was taken over may not have been the player's when the attack began.
                progress.meet_attack(&kinds.attacks[attack].key);
                progress.record_untouched(&kinds.attacks[attack].key);
            }
            _ => {}
        }
    }
}

/// The attacks that the player may practise, as indices for `Stage::Practice`. `content` must hold
/// the built-in kinds.
pub fn met(content: &Mission, progress: &Progress) -> Vec<usize> {
    let kinds = &content.kinds;
    let is_met = |it: &BossAttack| {
        progress.has_met_attack(&kinds[it.boss].key, &kinds.attacks[it.attack].key)
    };
    practice::boss_attacks(content)
        .enumerate()
        .filter(|(_, it)| is_met(it))
        .map(|it| it.0)
        .collect()
}
