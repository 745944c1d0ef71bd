//! One part of a run file: a value in CBOR, as a gzip member of its own.

use super::{
    migration::{self, FORMAT},
    section_kind::SectionKind,
};
use ciborium::Value;
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{self, Read, Write};

/// How much more may be decompressed. Values are limited as well as bytes, because each value takes
/// time to read and may be a single byte.
pub struct UnpackLimit {
    bytes: usize,
    values: usize,
}

impl UnpackLimit {
    pub fn of_format(format: u32) -> Self {
        match format {
            1 => Self { bytes: 24 << 20, values: 8_000_000 },
            _ => Self { bytes: 320 << 20, values: 100_000_000 },
        }
    }

    fn for_kind(&self, kind: SectionKind) -> usize {
        self.bytes.min(kind.max_bytes())
    }

    pub fn take(&mut self, kind: SectionKind, size: Size) -> Result<(), String> {
        if size.bytes > self.for_kind(kind) || size.values > self.values {
            return Err(format!(
                "its {} would unpack to more than a run file may hold",
                kind.name()
            ));
        }
        (self.bytes, self.values) = (self.bytes - size.bytes, self.values - size.values);
        Ok(())
    }
}

/// The size of a section when it is decompressed.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    bytes: usize,
    values: usize,
}

impl Size {
    fn of(cbor: &[u8]) -> Self {
        Self { bytes: cbor.len(), values: count_values(cbor) }
    }
}

#[derive(Clone, Debug)]
pub struct Section {
    pub packed: Vec<u8>,
    pub size: Size,
}

impl Section {
    pub fn of(value: &impl Serialize) -> io::Result<Self> {
        let mut plain = Vec::new();
        ciborium::into_writer(value, &mut plain).map_err(io::Error::other)?;
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(&plain)?;
        Ok(Self { packed: packer.finish()?, size: Size::of(&plain) })
    }
}

/// Reads sections in turn, upgrades those of an older format, and stops a decompression bomb.
pub struct Sections<'a> {
    rest: &'a [u8],
    format: u32,
    limit_left: UnpackLimit,
}

impl<'a> Sections<'a> {
    pub fn new(bytes: &'a [u8], format: u32) -> Self {
        Self { rest: bytes, format, limit_left: UnpackLimit::of_format(format) }
    }

    pub fn are_all_read(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn read<T: DeserializeOwned>(&mut self, kind: SectionKind) -> Result<T, String> {
        let (name, limit, mut plain) = (kind.name(), self.limit_left.for_kind(kind), Vec::new());
        (GzDecoder::new(&mut self.rest).take(limit as u64 + 1).read_to_end(&mut plain))
            .map_err(|why| format!("its {name} can't be unpacked: {why}"))?;
        self.limit_left.take(kind, Size::of(&plain))?;
        let value = match self.format {
            FORMAT => parse(&plain),
            older => parse(&plain).and_then(|mut value: Value| {
                migration::upgrade(older, kind, &mut value);
                value.deserialized().map_err(|ciborium::value::Error::Custom(why)| why)
            }),
        };
        value.map_err(|why| format!("its {name} can't be read: {why}"))
    }
}

fn parse<T: DeserializeOwned>(cbor: &[u8]) -> Result<T, String> {
    ciborium::from_reader(cbor).map_err(|error| match error {
        ciborium::de::Error::Semantic(_, why) => why,
        _ => "it is not whole CBOR".into(),
    })
}

/// Counts values by skipping from one CBOR header to the next, which is many times quicker than
/// parsing them.
fn count_values(cbor: &[u8]) -> usize {
    let (mut at, mut count) = (0, 0);
    while let Some(&head) = cbor.get(at) {
        let (is_string, small) = (matches!(head >> 5, 2 | 3), usize::from(head & 31));
        let width = if (24..28).contains(&small) { 1 << (small - 24) } else { 0 };
        let first = if small < 24 { small } else { 0 };
        let argument = cbor.iter().skip(at + 1).take(width);
        let number = argument.fold(first, |number, &byte| number << 8 | usize::from(byte));
        at = (at + 1 + width).saturating_add(if is_string { number } else { 0 });
        count += 1;
    }
    count
}
