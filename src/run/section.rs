//! One part of a run file: a value in CBOR, as a gzip member of its own.

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{self, Read, Write};

/// Unpacked: one section, and all of them together. Reading takes up to six times as much memory.
pub const MAX_SECTION_BYTES: usize = 12 << 20;
pub const MAX_UNPACKED_BYTES: usize = 24 << 20;
/// In all sections. Reading takes time by the value, and a value can be a single byte.
pub const MAX_VALUES: usize = 8_000_000;

#[derive(Clone, Debug)]
pub struct Section {
    pub packed: Vec<u8>,
    pub unpacked_bytes: usize,
    pub values: usize,
}

impl Section {
    pub fn of(value: &impl Serialize) -> io::Result<Self> {
        let mut plain = Vec::new();
        ciborium::into_writer(value, &mut plain).map_err(io::Error::other)?;
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(&plain)?;
        Ok(Self {
            packed: packer.finish()?,
            unpacked_bytes: plain.len(),
            values: count_values(&plain),
        })
    }
}

/// Reads sections in turn, and stops a decompression bomb at the limit.
pub struct Sections<'a> {
    rest: &'a [u8],
    room: usize,
    values: usize,
}

impl<'a> Sections<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, room: MAX_UNPACKED_BYTES, values: 0 }
    }

    pub fn are_all_read(&self) -> bool {
        self.rest.is_empty()
    }

    /// `what` names it in errors. `limit` is on its unpacked bytes.
    pub fn read<T: DeserializeOwned>(&mut self, what: &str, limit: usize) -> Result<T, String> {
        let (limit, mut plain) = (limit.min(self.room), Vec::new());
        (GzDecoder::new(&mut self.rest).take(limit as u64 + 1).read_to_end(&mut plain))
            .map_err(|why| format!("its {what} can't be unpacked: {why}"))?;
        self.values += count_values(&plain);
        if plain.len() > limit || self.values > MAX_VALUES {
            return Err(format!("its {what} would unpack to more than a run file may hold"));
        }
        self.room -= plain.len();
        ciborium::from_reader(&plain[..]).map_err(|error| match error {
            ciborium::de::Error::Semantic(_, why) => format!("its {what} can't be read: {why}"),
            _ => format!("its {what} can't be read: it is not whole CBOR"),
        })
    }
}

/// Hops from one CBOR header to the next, which is many times quicker than reading what they head.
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
