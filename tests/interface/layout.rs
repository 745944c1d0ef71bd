//! Checks a frame's text: that it fits where it is drawn, and that it came from the catalogue.

use crate::player::Player;
use itertools::Itertools;
use starpicket::{
    draw::{
        transcript::{Line, Transcript},
        viewport::SCREEN,
    },
    geometry::collision::Rect,
    words::Language,
};

const MIN_FONT_SIZE: f32 = 8.0;

/// `own_text` is whatever the game must show as it is, such as a mission file's text or a path.
/// That may be cut short, and needs no translation.
#[track_caller]
pub fn assert_fits(player: &Player, own_text: &[&str]) {
    let faults = faults(player, own_text);
    assert!(faults.is_empty(), "on {}:\n{}", player.app.screen_name(), faults.join("\n"));
}

pub fn faults(player: &Player, own_text: &[&str]) -> Vec<String> {
    let transcript = player.app.canvas.transcript.as_ref().unwrap();
    let own_text = own_text.join("\n").to_lowercase();
    let is_visible = |line: &&Line| !line.text.trim().is_empty() && !is_covered(line, transcript);
    let lines: Vec<_> = transcript.lines.iter().filter(is_visible).collect();
    let mut faults = Vec::new();
    for line in &lines {
        let fault = line_fault(line, transcript, &own_text);
        faults.extend(fault.map(|fault| format!("{:?} {fault}", line.text)));
    }
    for (first, second) in lines.iter().tuple_combinations() {
        // A banner is drawn twice, for its shadow.
        if first.text != second.text && first.area.overlaps(second.area) {
            faults.push(format!("{:?} overlaps {:?}", first.text, second.text));
        }
    }
    faults
}

fn line_fault(line: &Line, transcript: &Transcript, own_text: &str) -> Option<&'static str> {
    let touched = || transcript.panels.iter().filter(|(area, _)| area.overlaps(line.area));
    let container = touched().filter(|it| it.1 < line.depth).max_by_key(|it| it.1);
    let is_own = |word: &str| own_text.contains(&word.to_lowercase());
    // The pseudo-language has no plain letters. A single one is the name of a key.
    let plain_words = line.text.split(|it: char| !it.is_ascii_alphabetic());
    let (own_words, other_words): (Vec<_>, Vec<_>) =
        plain_words.filter(|word| word.len() > 1).partition(|word| is_own(word));
    let may_be_cut = is_own(&line.text) || !own_words.is_empty();

    if !holds(SCREEN, line.area) {
        Some("leaves the screen")
    } else if container.is_some_and(|&(area, _)| !holds(area, line.area)) {
        Some("crosses the edge of its box")
    } else if touched().any(|it| it.1 > line.depth) {
        Some("runs under another box")
    } else if line.is_cut_short && !may_be_cut {
        Some("is cut short")
    } else if line.font_size < MIN_FONT_SIZE {
        Some("is too small to read")
    } else if Language::current() == Language::Pseudo && !other_words.is_empty() {
        Some("does not come from the catalogue")
    } else {
        None
    }
}

/// A dialog or a toast is meant to hide what is beneath it.
fn is_covered(line: &Line, transcript: &Transcript) -> bool {
    let above = transcript.panels.iter().filter(|&&(_, depth)| depth > line.depth);
    above.map(|&(area, _)| area).any(|area| {
        let is_dialog = area.size().x > 300.0 && area.size().y > 60.0;
        holds(area, line.area) || (is_dialog && area.overlaps(line.area))
    })
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.min) && outer.contains(inner.max)
}

#[test]
fn it_finds_each_kind_of_fault() {
    use glam::vec2;
    use starpicket::{ui::widgets::BODY, view::theme};
    Language::Pseudo.make_current();
    let mut player = Player::in_mission("name = 'Empty'");
    let canvas = &mut player.app.canvas;
    canvas.clear();
    canvas.text("111", vec2(1270.0, 20.0), BODY);
    canvas.panel(Rect::new(0.0, 40.0, 20.0, 20.0), 0.0, theme::PANEL, theme::PANEL);
    canvas.text("2222", vec2(5.0, 50.0), BODY);
    canvas.text("3333", vec2(5.0, 90.0), BODY);
    canvas.panel(Rect::new(20.0, 80.0, 90.0, 20.0), 0.0, theme::PANEL, theme::PANEL);
    canvas.text_within("4444444444", vec2(5.0, 130.0), 20.0, BODY);
    canvas.text("5", vec2(5.0, 170.0), BODY.scaled(0.4));
    canvas.text("Plain", vec2(5.0, 210.0), BODY);
    canvas.text("Mine", vec2(5.0, 250.0), BODY);
    canvas.text("66", vec2(5.0, 290.0), BODY);
    canvas.text("77", vec2(9.0, 290.0), BODY);
    assert_eq!(
        faults(&player, &["Mine"]),
        [
            r#""111" leaves the screen"#,
            r#""2222" crosses the edge of its box"#,
            r#""3333" runs under another box"#,
            r#""4…" is cut short"#,
            r#""5" is too small to read"#,
            r#""Plain" does not come from the catalogue"#,
            r#""66" overlaps "77""#,
        ]
    );
}
