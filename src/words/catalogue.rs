//! Loads the Fluent files, and formats messages with them.

use super::{
    language::Language,
    message::{Argument, Message},
    pseudo,
};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use std::{collections::HashMap, fmt, sync::LazyLock};

type Bundle = FluentBundle<&'static FluentResource>;

static ENGLISH_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/words/en");

static RESOURCES: LazyLock<Vec<FluentResource>> = LazyLock::new(|| {
    let texts = ENGLISH_FILES.files().map(|file| String::from_utf8_lossy(file.contents()));
    let parse = |text| FluentResource::try_new(text).expect("a test parses the catalogue");
    texts.map(String::from).map(parse).collect()
});

static ENGLISH: LazyLock<Bundle> = LazyLock::new(english_bundle);

static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = english_bundle();
    bundle.set_transform(Some(pseudo::transform));
    bundle
});

/// The id of each description of a built-in kind, by its English text.
static DESCRIPTIONS: LazyLock<HashMap<String, Message>> = LazyLock::new(|| {
    let entries = RESOURCES.iter().flat_map(FluentResource::entries);
    let ids = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    let descriptions = ids.filter(|id| id.starts_with("kind-") && id.ends_with("-about"));
    descriptions.map(Message::new).map(|message| (message.to_string(), message)).collect()
});

fn english_bundle() -> Bundle {
    let mut bundle = Bundle::new_concurrent("en".parse().into_iter().collect());
    // The marks that isolate right-to-left arguments would end up in the terminal.
    bundle.set_use_isolating(false);
    for resource in RESOURCES.iter() {
        bundle.add_resource(resource).expect("a test checks that ids are unique");
    }
    bundle
}

impl Message {
    pub fn translated(&self) -> String {
        format(self, Language::current())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&format(self, Language::English))
    }
}

impl std::error::Error for Message {}

fn format(message: &Message, language: Language) -> String {
    let bundle = match language {
        Language::English => &*ENGLISH,
        Language::Pseudo => &*PSEUDO,
    };
    let pattern = bundle.get_message(&message.id).and_then(|entry| entry.value());
    debug_assert!(pattern.is_some(), "the catalogue has no `{}`", message.id);
    let Some(pattern) = pattern else { return message.id.to_string() };

    let mut arguments = FluentArgs::with_capacity(message.arguments.len());
    for (name, argument) in &message.arguments {
        let value: FluentValue = match argument {
            Argument::Text(text) => text.into(),
            Argument::Integer(integer) => integer.into(),
            Argument::Message(inner) => format(inner, language).into(),
        };
        arguments.set(*name, value);
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "`{}`: {errors:?}", message.id);
    text
}

/// Translates a name or a briefing from the built-in content. If a mission file has put other
/// text in its place, or the catalogue has no such id, the text stays as it was written.
pub fn built_in_text(id: String, written: &str) -> String {
    let message = ENGLISH.has_message(&id).then(|| Message::new(id));
    let unchanged = message.filter(|message| message.to_string() == written);
    unchanged.map_or_else(|| written.to_owned(), |message| message.translated())
}

/// The same for a kind's description. It is found by its text, because any kind can inherit it.
pub fn built_in_description(written: &str) -> String {
    DESCRIPTIONS.get(written).map_or_else(|| written.to_owned(), Message::translated)
}
