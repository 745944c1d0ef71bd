//! The notices that the licences of the game's crates ask for, from the crates' own files.

use itertools::Itertools;
use serde::Deserialize;
use std::{collections::BTreeSet, fs, path::PathBuf, process::Command};

/// The system that is packaged. Others link a few crates more.
const TARGET: &str = "x86_64-unknown-linux-gnu";
/// Longer lines are wrapped, so that they fit in the credits.
const COLUMNS: usize = 100;

const PREAMBLE: &str = "\
Third-party notices

Star Picket needs SDL2, which is under the zlib licence and is not part of it. Built for Linux, it
contains Rust's standard library and the crates below, all unchanged. Each entry says where the
source code is, and gives the number of its licence's text, which follows the list. Where a crate
offers a choice of licences, Star Picket takes MIT.
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
}

struct Notice {
    title: String,
    source: String,
    copyrights: Vec<String>,
    terms: String,
}

pub fn text() -> String {
    let standard_library = Notice {
        title: "Rust's standard library: MIT OR Apache-2.0".into(),
        source: "https://github.com/rust-lang/rust".into(),
        copyrights: vec!["Copyright (c) The Rust Project Contributors".into()],
        terms: plain_mit(),
    };
    let (mut list, mut texts) = (vec![PREAMBLE.to_owned()], Vec::<String>::new());
    for notice in [standard_library].into_iter().chain(linked().iter().map(Package::notice)) {
        let Notice { title, source, copyrights, terms } = notice;
        let is_same = |text: &String| text.split_whitespace().eq(terms.split_whitespace());
        let index = texts.iter().position(is_same).unwrap_or_else(|| {
            texts.push(terms);
            texts.len() - 1
        });
        let details = copyrights.iter().chain([&source]).join("\n    ");
        list.push(format!("{title} (text {})\n    {details}", index + 1));
    }
    let texts =
        (1..).zip(texts).map(|(number, text)| format!("\n\n=== Text {number} ===\n\n{text}"));
    list.into_iter().chain(texts).join("\n").lines().map(wrapped).collect()
}

/// The crates in the binary: not those that only build it or test it.
fn linked() -> Vec<Package> {
    let tree = cargo(&format!("tree --edges normal,no-proc-macro --prefix none --target {TARGET}"));
    // The first line is the game itself.
    let names: BTreeSet<_> =
        tree.lines().skip(1).map(|line| line.split(' ').take(2).join(" ")).collect();
    let metadata = cargo(&format!("metadata --format-version 1 --filter-platform {TARGET}"));
    let mut packages = serde_json::from_str::<Metadata>(&metadata).unwrap().packages;
    packages.retain(|it| names.contains(&format!("{} v{}", it.name, it.version)));
    assert_eq!(packages.len(), names.len());
    packages
}

fn cargo(arguments: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(arguments.split(' ')).args(["--locked", "--color=never"]).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

impl Package {
    fn notice(&self) -> Notice {
        let Self { name, version, license, repository, authors, .. } = self;
        let licence = license.as_deref().unwrap_or("a licence of its own");
        let text = self.licence_text().unwrap_or_else(|| {
            assert!(licence.contains("MIT"), "{name} has no licence file");
            plain_mit()
        });
        let (mut copyrights, terms) = split(&text);
        if copyrights.is_empty() {
            let names = authors.iter().filter_map(|author| author.split(" <").next()).join(", ");
            let holders = if names.is_empty() { format!("the authors of {name}") } else { names };
            copyrights.push(format!("By {holders}"));
        }
        let source = repository.clone().unwrap_or_else(|| panic!("{name} names no source"));
        Notice { title: format!("{name} {version}: {licence}"), source, copyrights, terms }
    }

    /// None if the crate was published without one.
    fn licence_text(&self) -> Option<String> {
        let read = |name: &str| fs::read_to_string(self.manifest_path.with_file_name(name)).ok();
        if self.name == "sdl2-sys" {
            // It is "MIT AND Zlib", because its declarations are made from SDL's headers.
            return Some(format!("{}\n\n{}", plain_mit(), read("SDL/LICENSE.txt").unwrap()));
        }
        let names = ["LICENSE-MIT", "LICENSE", "LICENSE-APACHE"]
            .into_iter()
            .cartesian_product(["", ".md", ".txt"]);
        names.map(|(stem, ending)| format!("{stem}{ending}")).find_map(|name| read(&name))
    }
}

/// Takes the copyright lines from the head of a licence, since many share all the rest.
fn split(text: &str) -> (Vec<String>, String) {
    const HEAD: usize = 4;
    let (mut copyrights, mut terms) = (Vec::new(), Vec::new());
    for (number, line) in text.trim().lines().enumerate() {
        match line.trim() {
            line if number < HEAD && line.starts_with("Copyright") => copyrights.push(line.into()),
            "MIT License" | "The MIT License (MIT)" if number == 0 => {}
            _ => terms.push(line.trim_end()),
        }
    }
    (copyrights, terms.join("\n").trim().to_owned())
}

/// The terms that the game itself is under.
fn plain_mit() -> String {
    split(include_str!("../../LICENSE")).1
}

fn wrapped(line: &str) -> String {
    let fitting = &line[..line.floor_char_boundary(COLUMNS + 1)];
    match fitting.trim_end().rfind(' ').filter(|_| line.len() > COLUMNS) {
        Some(space) => format!("{}\n{}", line[..space].trim_end(), wrapped(&line[space + 1..])),
        None => format!("{line}\n"),
    }
}
