//! Files that are made from the code and the content. `make generated` writes them, and these
//! tests fail when one is out of date.

mod content_words;
mod guide;
mod notices;

use clap_complete::Shell;
use clap_mangen::Man;
use starpicket::cli;
use std::{env, fs, io};

fn keep_current(path: &str, expected: &str) {
    if env::var_os("REGENERATE").is_some() {
        fs::write(path, expected).unwrap();
    }
    let found = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(found == expected, "{path} is out of date: run `make generated`");
}

#[test]
fn the_guides_tables_match_the_content() {
    const MARK: &str = "<!-- Everything below is written by `make generated`, from content/. -->\n";
    let guide = fs::read_to_string("docs/guide.md").unwrap().replace("\r\n", "\n");
    let (prose, _) = guide.split_once(MARK).unwrap();
    keep_current("docs/guide.md", &format!("{prose}{MARK}{}", guide::tables()));
}

#[test]
fn the_catalogues_names_and_briefings_match_the_content() {
    keep_current("content/words/en/content.ftl", &content_words::text());
}

#[test]
fn the_third_party_notices_match_the_crates_in_the_binary() {
    keep_current("licences/libraries.txt", &notices::text());
}

#[test]
fn the_shell_completions_match_the_command_line() {
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut cli::command(), "starpicket", &mut script);
        keep_current(&format!("dist/starpicket.{shell}"), &String::from_utf8(script).unwrap());
    }
}

#[test]
fn the_man_page_matches_the_command_line() -> io::Result<()> {
    let (mut page, mut command) = (Vec::new(), cli::command().disable_help_subcommand(true));
    command.build();
    let man = Man::new(command.clone()).section("6");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    // One page for all of it, where clap would make a page for each command.
    for subcommand in command.get_subcommands() {
        let mut options = Vec::new();
        Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let about = subcommand.get_about().unwrap_or_default();
        let heading = format!(".SH \"starpicket {}\"\n{about}.", subcommand.get_name());
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).bytes());
    }
    keep_current("dist/starpicket.6", &String::from_utf8_lossy(&page));
    Ok(())
}
