//! The catalogue and the code agree: every message that is used exists, with its arguments.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use starpicket::{
    msg, tr,
    words::{Language, numbers},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};
use walkdir::WalkDir;

/// Ids that the code puts together at run time. The tests of each part check that they exist.
const COMPUTED_PREFIXES: [&str; 8] =
    ["kind-", "ship-", "special-", "attack-", "mission-", "sector-", "action-", "key-"];

type Arguments = BTreeSet<String>;

fn files_in(folder: &str) -> impl Iterator<Item = (String, String)> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|file| (file.path().display().to_string(), fs::read_to_string(file.path()).unwrap()))
}

/// Each message's id, and the arguments that it reads.
fn catalogue() -> BTreeMap<String, Arguments> {
    let mut messages = BTreeMap::new();
    for (file, text) in files_in("content/words/en") {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{file}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let arguments = variables(&message.value.unwrap());
            let earlier = messages.insert(message.id.name.to_owned(), arguments);
            assert!(earlier.is_none(), "{file} defines `{}` again", message.id.name);
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> Arguments {
    let mut found = Arguments::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
    }
    found
}

/// The id and the arguments of each `tr!` and `msg!` in some code.
fn uses(code: TokenStream) -> Vec<(String, Arguments)> {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(uses(group.stream()));
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..index]
            && (name == "tr" || name == "msg")
            && let Some(TokenTree::Literal(id)) = inside.first()
        {
            let names = inside.windows(2).filter(|pair| pair[0].to_string() == ",");
            let id = id.to_string().trim_matches('"').to_owned();
            found.push((id, names.map(|pair| pair[1].to_string()).collect()));
        }
    }
    found
}

#[test]
fn every_message_that_the_code_uses_exists_and_gets_its_arguments() {
    let catalogue = catalogue();
    let mut unused: BTreeSet<_> = catalogue.keys().collect();
    let mut mismatches = Vec::new();
    for (file, code) in files_in("src") {
        for (id, given) in uses(code.parse().unwrap()) {
            unused.remove(&id);
            match catalogue.get(&id) {
                None => mismatches.push(format!("{file}: `{id}` is not in the catalogue")),
                Some(needed) if *needed == given => {}
                Some(needed) => {
                    mismatches.push(format!("{file}: `{id}` needs {needed:?}, not {given:?}"));
                }
            }
        }
    }
    unused.retain(|id| !COMPUTED_PREFIXES.iter().any(|prefix| id.starts_with(prefix)));
    mismatches.extend(unused.iter().map(|id| format!("`{id}` is never used")));
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn a_message_is_translated_for_the_window_and_stays_english_for_the_terminal() {
    Language::Pseudo.make_current();
    let message = msg!("verbatim", text = msg!("number-thousands", number = 2));
    assert_eq!(message.translated(), "2ķķ");
    assert_eq!(message.to_string(), "2k");
}

#[test]
fn a_players_text_is_never_read_as_part_of_a_message() {
    Language::Pseudo.make_current();
    assert_eq!(tr!("verbatim", text = "{ $text } Gun"), "{ $text } Gun");
}

#[test]
fn numbers_are_grouped_abbreviated_and_rounded() {
    assert_eq!(
        [0_u32, 999, 1_005, 48_250_000].map(numbers::grouped),
        ["0", "999", "1,005", "48,250,000"]
    );
    assert_eq!(
        [0, 999, 1_999, 48_250, 1_290_000, u64::MAX].map(numbers::abbreviated),
        ["0", "999", "1.9k", "48k", "1.2M", "18446744T"]
    );
    assert_eq!([2.0, 0.1, 1.256].map(numbers::decimal), ["2", "0.1", "1.26"]);
    assert_eq!([7, 247, 3_847].map(numbers::clock), ["0:07", "4:07", "1:04:07"]);
}
