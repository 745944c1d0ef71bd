//! Text files that people type, and errors that point into them.

mod spelling;

use itertools::Itertools;
use std::{fmt, fs::File, io::Read, path::Path};

/// The largest mission or script that is read.
pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// In bytes. A message may quote a name, and a name may be as long as its file.
const LONGEST_CAUSE: usize = 600;

#[derive(Clone, Debug)]
pub struct Source {
    /// What errors call it: a path, as it was typed.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let mut text = String::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_string(&mut text))
            .map_err(|why| Problem::in_file(&name, format!("can't be read: {why}")))?;
        if text.len() as u64 > MAX_FILE_BYTES {
            let cause = format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            return Err(Problem::in_file(name, cause));
        }
        Ok(Self::new(name, text.trim_start_matches('\u{feff}')))
    }

    /// A problem on the line that holds this byte.
    pub fn problem_at(&self, byte: usize, cause: impl Into<String>) -> Problem {
        let before = self.text.bytes().take(byte);
        self.problem_on_line(before.filter(|&byte| byte == b'\n').count(), cause)
    }

    /// A problem on this line, counted from 0.
    pub fn problem_on_line(&self, line: usize, cause: impl Into<String>) -> Problem {
        let text = self.text.lines().nth(line).unwrap_or_default().trim();
        Problem {
            line: Some((line + 1, text.chars().take(120).collect())),
            ..Problem::in_file(&self.name, cause)
        }
    }
}

/// A fault that is known by its place in a text, before it is known which file that is.
#[derive(Debug)]
pub struct Fault {
    pub byte: usize,
    pub cause: String,
}

impl Fault {
    pub fn at(byte: usize, cause: impl Into<String>) -> Self {
        Self { byte, cause: abridged(&cause.into(), LONGEST_CAUSE) }
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        Self::at(error.span().map_or(0, |span| span.start), reword(error.message()))
    }
}

#[derive(Debug)]
pub struct Problem {
    pub file: String,
    /// The line's number, from 1, and its text.
    pub line: Option<(usize, String)>,
    pub cause: String,
}

impl Problem {
    pub fn in_file(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: abridged(&cause.into(), LONGEST_CAUSE) }
    }

    /// Where it is and what it is.
    pub fn headline(&self) -> String {
        let Self { file, line, cause } = self;
        match line {
            Some((number, _)) => format!("{file}:{number}: {cause}"),
            None => format!("{file}: {cause}"),
        }
    }

    /// The line at fault, to show under the headline.
    pub fn excerpt(&self) -> Option<String> {
        self.line.as_ref().map(|(number, text)| format!(" {number:>4} | {text}"))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.headline())?;
        self.excerpt().iter().try_for_each(|excerpt| write!(out, "\n{excerpt}"))
    }
}

impl std::error::Error for Problem {}

/// "1 wave", or "2 waves".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A text of more than `most` bytes loses its middle.
fn abridged(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(most / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - most / 2)..];
    format!("{head}…{tail}")
}

/// Says that `name` is not known, with the nearest name that is, or else some of the choices.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 16;
    const LONGEST_NAME: usize = 120;
    let shown = |name: &str| abridged(name, LONGEST_NAME);
    let known: Vec<_> = known.into_iter().collect();
    let unknown = format!("unknown {what} `{}`", shown(name));
    match spelling::nearest(name, &known) {
        Some(nearest) => format!("{unknown}; did you mean `{}`?", shown(nearest)),
        None if (1..=LISTED).contains(&known.len()) => {
            format!("{unknown}; there are: {}", known.into_iter().map(shown).join(", "))
        }
        None => unknown,
    }
}

/// Serde answers a misspelling with every name that it knows; the nearest is more use.
pub fn reword(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (message.split(" `").next(), quoted.next()) {
        (Some("unknown field"), Some(name)) => unknown("key", name, quoted),
        (Some("unknown variant"), Some(name)) => unknown("name", name, quoted),
        (Some("missing field"), Some(name)) => format!("the key `{name}` is missing"),
        (
            Some("invalid basic string, expected" | "invalid literal string, expected"),
            Some(quote),
        ) => {
            format!("this text needs a closing {quote}")
        }
        _ if message.contains("map, expected a sequence") => {
            "expected a list, not a table; a heading that repeats has double brackets".to_owned()
        }
        _ => match message.split_once("expected struct ") {
            Some((found, _)) => format!("{found}expected a table"),
            None => message.trim().replace("expected a sequence", "expected a list"),
        },
    }
}
