//! Runs to test with, and a reader of run files that goes by docs/saves.md alone.

use ciborium::Value;
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use starpicket::{
    bot::BotKind,
    content::load::sandbox,
    run::{
        Run,
        driver::Driver,
        file,
        recording::Recording,
        setup::{Setup, Stage},
    },
    sim::seat::PerSeat,
};
use std::{
    io::{Read, Write},
    path::{Path, PathBuf},
};
use xxhash_rust::xxh3::xxh3_64;

pub const HEADER_BYTES: usize = 28;
/// Indices of the sections.
pub const LABEL: usize = 0;
pub const DEFINITIONS: usize = 1;
pub const MISSION: usize = 2;
pub const INPUTS: usize = 3;
pub const END: usize = 5;

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub fn ace() -> Driver {
    Driver::bot(BotKind::Ace, 1)
}

pub fn played(stage: Stage, ticks: u32) -> Run {
    let mut run = Run::start(Setup::new(stage, 1), ace()).unwrap();
    run.fast_forward(ticks);
    run
}

/// A bot in each seat that names one, and a person in each other.
pub fn team(bots: &[Option<BotKind>]) -> Driver {
    Driver::players(&PerSeat::try_from(bots.to_vec()).unwrap(), 1)
}

/// The menagerie, as an ace and two rookies play it.
pub fn played_by_three(ticks: u32) -> Run {
    let mut run = Run::start(Setup::new(menagerie(), 1), three_bots()).unwrap();
    run.fast_forward(ticks);
    run
}

pub fn three_bots() -> Driver {
    team(&[BotKind::Ace, BotKind::Rookie, BotKind::Rookie].map(Some))
}

/// Every tower, enemy and boss within a few seconds, so that a short run holds every kind of state.
pub fn menagerie() -> Stage {
    menagerie_with(sandbox().unwrap().rules.roster.towers)
}

pub fn menagerie_with(towers: impl IntoIterator<Item = String>) -> Stage {
    let roster = sandbox().unwrap().rules.roster;
    let mut text = "name = 'Menagerie'\nhull = 900\nscrap = 900\n".to_owned();
    for (place, kind) in towers.into_iter().enumerate() {
        let cell = [14 + 4 * (place / 2 % 4), [3, 10, 0, 13][place % 2 + place / 8 * 2]];
        text += &format!("[[place]]\nkind = '{kind}'\ncell = {cell:?}\n");
    }
    for kinds in [&roster.enemies, &roster.bosses, &roster.enemies] {
        text += "[[wave]]\ndelay = 1\ntime = 3\n";
        for kind in kinds {
            text += &format!("[[wave.group]]\nkind = '{kind}'\n");
        }
    }
    Stage::Text(text)
}

pub fn bytes_of(run: &Run) -> Vec<u8> {
    file::encode(&run.snapshot()).unwrap()
}

/// As it would be after being written and read again.
pub fn reloaded(run: &Run) -> Recording {
    file::decode(&bytes_of(run)).unwrap()
}

/// A run file taken apart, to be put together again with a right checksum.
#[derive(Clone)]
pub struct Dissected(pub Vec<Vec<u8>>);

impl Dissected {
    pub fn of(bytes: &[u8]) -> Self {
        let (mut rest, mut sections) = (&bytes[HEADER_BYTES..], Vec::new());
        while !rest.is_empty() {
            let before = rest;
            GzDecoder::new(&mut rest).read_to_end(&mut Vec::new()).unwrap();
            sections.push(before[..before.len() - rest.len()].to_vec());
        }
        Self(sections)
    }

    pub fn read(&self, section: usize) -> Value {
        ciborium::from_reader(GzDecoder::new(&self.0[section][..])).unwrap()
    }

    pub fn write(&mut self, section: usize, value: &Value) {
        let mut plain = Vec::new();
        ciborium::into_writer(value, &mut plain).unwrap();
        self.0[section] = packed(&plain);
    }

    /// Changes what lies at a path such as `world.units.list.0.pos`.
    pub fn edit(&mut self, section: usize, path: &str, change: impl FnOnce(&mut Value)) {
        let mut whole = self.read(section);
        change(path.split_terminator('.').fold(&mut whole, |value, step| match value {
            Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
            Value::Map(fields) => {
                let field = fields.iter_mut().find(|(key, _)| key.as_text() == Some(step));
                &mut field.unwrap_or_else(|| panic!("no {step} in {path}")).1
            }
            _ => panic!("no {step} in {path}"),
        }));
        self.write(section, &whole);
    }

    pub fn sealed(&self) -> Vec<u8> {
        let body = self.0.concat();
        let checksum = xxh3_64(&body).to_le_bytes();
        [&b"Star Picket run\n"[..], &file::FORMAT.to_le_bytes(), &checksum, &body].concat()
    }
}

pub fn packed(plain: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(plain).unwrap();
    packer.finish().unwrap()
}
