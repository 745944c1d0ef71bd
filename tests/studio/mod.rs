//! Records the mixer offline, for the tests and for examples/mix.rs.

use starpicket::{
    audio::{Mixer, Output, SAMPLE_RATE, Situation, Volumes, cue::Cue},
    content::{
        load::load, look::Music, quantity::TICKS_PER_SECOND, sector::Sector, source::Source,
    },
    sim::{Sim, input::Controls},
};

/// In one second of a recording, which has the left and right channels in turn.
pub const SECOND: usize = 2 * SAMPLE_RATE as usize;
pub const TICK: usize = SECOND / TICKS_PER_SECOND as usize;

pub const FULL: Volumes = Volumes { master: 1.0, music: 1.0, effects: 1.0 };
pub const EFFECTS_ONLY: Volumes = Volumes { music: 0.0, ..Volumes::DEFAULT };

pub struct Studio {
    pub mixer: Mixer,
    pub output: Output,
}

impl Studio {
    /// Has every effect ready, and nothing playing.
    pub fn new(volumes: Volumes) -> Self {
        let (mut mixer, output) = Mixer::new().unwrap();
        mixer.set_volumes(volumes);
        let mut studio = Self { mixer, output };
        studio.record(Situation::Paused, 0.1);
        studio
    }

    /// A scene in which nothing happens.
    pub fn record(&mut self, scene: Situation, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; ticks(seconds) * TICK];
        for frame in samples.chunks_mut(TICK) {
            self.mixer.follow_when_ready(scene).unwrap();
            self.output.fill(frame);
        }
        samples
    }

    /// Whatever is playing, until it has died away or the time is up.
    pub fn ring_out(&mut self, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; ticks(seconds) * TICK];
        samples.chunks_mut(TICK).for_each(|frame| self.output.fill(frame));
        let audible = samples.iter().rposition(|sample| sample.abs() > 1e-4).unwrap_or(0);
        samples.truncate(audible.next_multiple_of(2));
        samples
    }

    /// One effect by itself. One that loops is stopped after a while.
    pub fn audition(&mut self, cue: Cue) -> Vec<f32> {
        self.mixer.play(cue.into());
        let mut samples = self.ring_out(4.2);
        self.mixer.follow(Situation::Paused);
        samples.extend(self.ring_out(1.5));
        samples
    }

    pub fn play(&mut self, sim: &mut Sim, controls: Controls, seconds: f32) -> Vec<f32> {
        let mut samples = Vec::new();
        for _ in 0..ticks(seconds) {
            sim.events.clear();
            sim.step(&[controls]);
            self.mixer.play_events(&sim.events, sim);
            samples.extend(self.record(Situation::Mission(sim), 1.0 / TICKS_PER_SECOND as f32));
        }
        samples
    }

    /// A piece with all its layers, which a crowd of bosses brings in.
    pub fn record_piece(&mut self, music: Music, seconds: f32) -> Vec<f32> {
        let crowd = place("soloist", "at = [25, 7]").repeat(20);
        let soloist = format!("[unit.soloist]\nlike = 'harrow'\nlook.music = '{}'", music.name());
        let sim = mission(&format!("name = 'Stage'\n{crowd}{soloist}"));
        self.record(Situation::Mission(&sim), seconds)
    }

    /// A sector's piece between fights.
    pub fn record_calm(&mut self, sector: Sector, seconds: f32) -> Vec<f32> {
        let sim = mission(&format!("name = 'Stage'\nsector = '{}'", sector.key()));
        self.record(Situation::Mission(&sim), seconds)
    }
}

pub fn mission(text: &str) -> Sim {
    Sim::new(load(&Source::new("studio", text)).unwrap(), 1)
}

pub fn place(kind: &str, spot: &str) -> String {
    format!("[[place]]\nkind = '{kind}'\n{spot}\n")
}

/// A hundred towers against five hundred enemies, already under way, and the trigger held.
pub fn busy_fight() -> (Sim, Controls) {
    let kinds = ["gatling", "flak", "arc", "gun", "mortar", "longshot", "stasis"];
    let tower = |index: usize| {
        let (column, row) = (8 + 2 * (index / 10), 2 + index % 10);
        let kind = if index.is_multiple_of(17) { "rail" } else { kinds[index % kinds.len()] };
        place(kind, &format!("cell = [{column}, {row}]"))
    };
    let towers: String = (0..100).map(tower).collect();
    let mut sim = mission(&format!("{}{towers}", include_str!("busy.toml")));
    let controls = Controls { fire: true, ..Controls::default() };
    (0..ticks(6.0)).for_each(|_| sim.step(&[controls]));
    (sim, controls)
}

fn ticks(seconds: f32) -> usize {
    (seconds * TICKS_PER_SECOND as f32).round() as usize
}
