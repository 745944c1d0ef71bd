//! The missions in the data folder.

use super::{
    menu::{Go, Menu, PAGE},
    pages::Pages,
};
use crate::{
    art::Sprite,
    content::{
        error::counted,
        fingerprint::Fingerprint,
        load::{Inspection, inspect},
        mission::Mission,
        source::Source,
    },
    draw::{SpriteDraw, text::grouped},
    editor::{folder, watch},
    geometry::collision::Rect,
    run::setup::Stage,
    storage::{Profile, progress::Progress},
    ui::{
        game::Game,
        widgets::{BODY, SMALL, SUBHEADING, Ui},
    },
    view::{backdrop, theme},
};
use glam::{Vec2, vec2};
use std::{
    borrow::Cow,
    cell::OnceCell,
    cmp::Reverse,
    path::{Path, PathBuf},
};

const PITCH: f32 = 105.0;
/// The width of the stars and the best score.
const BEST: f32 = 100.0;

pub struct Custom {
    folder: Option<PathBuf>,
    /// Newest first.
    files: Vec<File>,
    pages: Pages,
}

struct File {
    path: PathBuf,
    stamp: watch::FileStamp,
    /// Made when it is first shown, so that a full folder opens as fast as an empty one.
    inspection: OnceCell<(Inspection, Option<Fingerprint>)>,
}

impl Custom {
    pub fn new(profile: &mut Profile) -> Self {
        let folder = profile.data_folder.as_deref().map(folder::folder);
        // It is there to be copied into. If it can't be made, the first save will say why.
        let _ = folder.as_ref().map(std::fs::create_dir_all);
        let mut custom = Self { folder, files: Vec::new(), pages: Pages { to_a_page: 5, open: 0 } };
        custom.look_outside(profile);
        custom
    }
}

impl Menu for Custom {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        ui.heading("Custom", &counted(self.files.len(), "mission").to_uppercase());
        let corner = vec2(PAGE.max.x, 46.0);
        self.pages.buttons(ui, self.files.len(), corner, ["Newer", "Older"]);
        let mut go = None;
        for (row, file) in self.pages.of(&self.files).iter().enumerate() {
            let y = PAGE.min.y + PITCH * row as f32;
            let area = Rect::new(PAGE.min.x, y, PAGE.size().x, PITCH - 7.0);
            go = go.or(file.show(ui, area, &profile.progress));
        }
        if self.files.is_empty() {
            let words = "No missions yet. Make one, or put a friend's file in the folder below.";
            ui.sheet(PAGE);
            ui.canvas.text(words, PAGE.centre(), BODY.centred());
        }

        go = go.or(ui
            .button(Rect::new(240.0, 650.0, 170.0, 40.0), "New mission")
            .then_some(Go::Edit(None)));
        let folder = self.folder.as_ref().map(|folder| folder.display().to_string());
        let folder = folder.unwrap_or("There is no home folder to keep missions in.".into());
        ui.canvas.text_within(&folder, vec2(430.0, 661.0), 770.0, SMALL.coloured(theme::TEXT));
        ui.canvas.text(
            "Or drop a mission file on this window to play it.",
            vec2(430.0, 680.0),
            SMALL,
        );
        ui.back_button().or(go)
    }

    fn first_focus(&self) -> usize {
        self.pages.button_count(self.files.len())
    }

    fn look_outside(&mut self, _: &mut Profile) -> bool {
        let paths = self.folder.iter().flat_map(|folder| folder::files(folder, "toml"));
        let found =
            |path: PathBuf| File { stamp: watch::stamp(&path), path, inspection: OnceCell::new() };
        let mut files: Vec<_> = paths.map(found).collect();
        files.sort_by_key(|file| Reverse(file.stamp));
        let has_changed =
            files.iter().map(File::identity).ne(self.files.iter().map(File::identity));
        if has_changed {
            // Only the files that have changed are read again.
            for file in &mut files {
                if let Some(old) =
                    self.files.iter_mut().find(|old| old.identity() == file.identity())
                {
                    file.inspection = std::mem::take(&mut old.inspection);
                }
            }
            self.files = files;
        }
        has_changed
    }
}

impl File {
    fn identity(&self) -> (&Path, watch::FileStamp) {
        (&self.path, self.stamp)
    }

    fn show(&self, ui: &mut Ui, area: Rect, progress: &Progress) -> Option<Go> {
        let (Inspection { mission, errors, .. }, fingerprint) =
            self.inspection.get_or_init(|| read(&self.path));
        let card = Rect { max: area.max - Vec2::X * 116.0, ..area };
        let spot = ui.spot(card);
        ui.frame(card, spot.is_lit);

        let picture = Rect::new(card.min.x + 14.0, card.centre().y - 37.5, 160.0, 75.0);
        let file_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let (text, width) = (card.min + vec2(196.0, 22.0), card.size().x - 212.0);
        let name = mission.as_ref().map_or(&*file_name, |mission| &mission.name);
        ui.canvas.text_within(name, text, width - 300.0, SUBHEADING);
        if let Some(mission) = mission {
            backdrop::thumbnail(ui.canvas, &mission.map, picture);
            let facts = format!("{} · {file_name}", length(mission));
            ui.canvas.text_within(&facts, text + Vec2::X * width, 290.0, SMALL.right());
        }
        let (words, colour) = match errors.first() {
            Some(error) => {
                let warning = SpriteDraw::new(Sprite::Warning, picture.centre()).sized(44.0);
                ui.canvas.sprite(warning.tinted(theme::RED));
                let line = error.line.as_ref().map(|(line, text)| format!("\nLine {line}: {text}"));
                let words = format!("Can't be played: {}{}", error.cause, line.unwrap_or_default());
                (Cow::from(words), theme::RED.mixed(theme::TEXT, 0.3))
            }
            None => (mission.as_ref().map_or("", |it| &it.briefing).into(), theme::MUTED),
        };
        let best = fingerprint.and_then(|it| progress.best_on_any_difficulty(&it.record_name()));
        if let Some(best) = best {
            let centre = vec2(card.max.x - 16.0 - BEST / 2.0, text.y + 28.0);
            ui.stars(centre, 18.0, best.stars);
            let score = format!("Best {}", grouped(best.score));
            ui.canvas.text_within(&score, centre + Vec2::Y * 24.0, BEST, SMALL.centred());
        }
        ui.canvas.paragraph(
            &words,
            Rect::new(text.x, text.y + 18.0, width - best.map_or(0.0, |_| BEST + 12.0), 44.0),
            BODY.coloured(colour),
        );

        let edits = ui.button(Rect { min: area.min.with_x(card.max.x + 7.0), ..area }, "Edit");
        let stage = || Stage::File(self.path.clone());
        match errors.is_empty() {
            true if spot.is_pressed => Some(Go::Briefing(stage())),
            _ => (edits || spot.is_pressed).then(|| Go::Edit(Some(stage()))),
        }
    }
}

fn read(path: &Path) -> (Inspection, Option<Fingerprint>) {
    match Source::read(path) {
        Err(error) => (Inspection::refused(error), None),
        Ok(source) => {
            let inspection = inspect(&source);
            let fingerprint = inspection.errors.is_empty().then(|| Fingerprint::of(&source.text));
            (inspection, fingerprint)
        }
    }
}

fn length(mission: &Mission) -> String {
    if mission.waves.is_empty() { "Sandbox".into() } else { counted(mission.waves.len(), "wave") }
}
