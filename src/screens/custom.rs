//! The list of the missions in the data folder.

use super::{
    briefing::Briefing,
    menu::PAGE,
    screen::{Context, Go, Poll, Screen},
};
use crate::{
    art::Sprite,
    content::{
        error::FileError,
        fingerprint::Fingerprint,
        load::{Inspection, inspect},
        mission::Mission,
        source::Source,
    },
    draw::SpriteDraw,
    editor::{folder, watch},
    geometry::collision::Rect,
    run::setup::Stage,
    storage::progress::Progress,
    tr,
    ui::{
        names,
        pages::{Pages, newer_and_older},
        widgets::{BODY, SMALL, SUBHEADING, Ui},
    },
    view::{backdrop, theme},
    words::numbers::grouped,
};
use glam::{Vec2, vec2};
use itertools::Itertools;
use std::{
    cell::OnceCell,
    cmp::Reverse,
    path::{Path, PathBuf},
};

const ROW_PITCH: f32 = 105.0;
/// The width of the column that has the stars and the best score.
const BEST_WIDTH: f32 = 100.0;

pub struct Custom {
    folder: Option<PathBuf>,
    /// Newest first.
    files: Vec<MissionFile>,
    pages: Pages,
}

struct MissionFile {
    path: PathBuf,
    stamp: watch::FileStamp,
    /// It is read when it is first shown, so that a full folder opens as fast as an empty one.
    contents: OnceCell<(Inspection, Option<Fingerprint>)>,
}

impl Custom {
    pub fn new(context: &mut Context) -> Result<Self, FileError> {
        let folder = context.profile.data_folder.as_deref().map(folder::folder);
        // Players copy files into it. If it can't be made, the first save will report why.
        let _ = folder.as_ref().map(std::fs::create_dir_all);
        let mut custom = Self { folder, files: Vec::new(), pages: Pages::new(5) };
        custom.poll(context);
        Ok(custom)
    }
}

impl Screen for Custom {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let count = self.files.len();
        ui.heading(&tr!("custom"), &tr!("custom-count", count));
        self.pages.buttons(ui, count, vec2(PAGE.max.x, 46.0), newer_and_older());
        let mut go = None;
        for (row, file) in self.pages.visible(&self.files).iter().enumerate() {
            let y = PAGE.min.y + ROW_PITCH * row as f32;
            let area = Rect::new(PAGE.min.x, y, PAGE.size().x, ROW_PITCH - 7.0);
            go = go.or(file.show(ui, area, &context.profile.progress));
        }
        if self.files.is_empty() {
            ui.sheet(PAGE);
            ui.canvas.text(&tr!("custom-empty"), PAGE.centre(), BODY.centred());
        }
        if ui.button(Rect::new(240.0, 650.0, 170.0, 40.0), &tr!("custom-new")) {
            go = Some(Go::Edit(None));
        }
        let folder = self.folder.as_ref().map(|folder| folder.display().to_string());
        let folder = folder.unwrap_or_else(|| tr!("custom-no-folder"));
        ui.canvas.text_within(&folder, vec2(430.0, 661.0), 770.0, SMALL.coloured(theme::TEXT));
        ui.canvas.text(&tr!("custom-drop"), vec2(430.0, 680.0), SMALL);
        ui.back_button().or(go)
    }

    fn first_focus(&self) -> usize {
        self.pages.button_count(self.files.len())
    }

    fn poll(&mut self, _: &mut Context) -> Poll {
        let paths = self.folder.iter().flat_map(|path| folder::files(path, "toml"));
        let mut files: Vec<_> = paths.map(MissionFile::at).collect();
        files.sort_by_key(|file| Reverse(file.stamp));
        if files.iter().map(MissionFile::version).eq(self.files.iter().map(MissionFile::version)) {
            return Poll::Unchanged;
        }
        // Only the files that have changed are read again.
        for file in &mut files {
            if let Some(old) = self.files.iter_mut().find(|old| old.version() == file.version()) {
                file.contents = std::mem::take(&mut old.contents);
            }
        }
        self.files = files;
        Poll::Changed
    }
}

impl MissionFile {
    fn at(path: PathBuf) -> Self {
        Self { stamp: watch::stamp(&path), path, contents: OnceCell::new() }
    }

    fn version(&self) -> (&Path, watch::FileStamp) {
        (&self.path, self.stamp)
    }

    fn show(&self, ui: &mut Ui, area: Rect, progress: &Progress) -> Option<Go> {
        let (Inspection { mission, errors, .. }, fingerprint) =
            self.contents.get_or_init(|| read(&self.path));
        let card = Rect { max: area.max - Vec2::X * 116.0, ..area };
        let response = ui.focusable(card);
        ui.frame(card, response.is_highlighted);

        let picture = Rect::new(card.min.x + 14.0, card.centre().y - 37.5, 160.0, 75.0);
        let file_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let (pos, width) = (card.min + vec2(196.0, 22.0), card.size().x - 212.0);
        let name = mission.as_ref().map_or(&*file_name, |mission| &mission.name);
        ui.canvas.text_within(name, pos, width - 300.0, SUBHEADING);
        if let Some(mission) = mission {
            backdrop::thumbnail(ui.canvas, &mission.map, picture);
            let facts = names::list([length(mission), file_name.to_string()]);
            ui.canvas.text_within(&facts, pos + Vec2::X * width, 290.0, SMALL.right());
        }
        let best = fingerprint.and_then(|it| progress.best_on_any_difficulty(&it.score_key()));
        if let Some(best) = best {
            let centre = vec2(card.max.x - 16.0 - BEST_WIDTH / 2.0, pos.y + 28.0);
            ui.stars(centre, 18.0, best.stars);
            let score = tr!("custom-best", score = grouped(best.score));
            ui.canvas.text_within(&score, centre + Vec2::Y * 24.0, BEST_WIDTH, SMALL.centred());
        }
        let text_width = width - best.map_or(0.0, |_| BEST_WIDTH + 12.0);
        let text_area = Rect::new(pos.x, pos.y + 18.0, text_width, 44.0);
        if let Some(error) = errors.first() {
            let warning = SpriteDraw::new(Sprite::Warning, picture.centre()).sized(44.0);
            ui.canvas.sprite(warning.tinted(theme::RED));
            let cause = tr!("custom-broken", cause = error.translated_cause());
            let text = [cause].into_iter().chain(names::error_line(error)).join("\n");
            ui.canvas.paragraph(
                &text,
                text_area,
                BODY.coloured(theme::RED.mixed(theme::TEXT, 0.3)),
            );
        } else if let Some(mission) = mission {
            ui.canvas.paragraph(&mission.briefing, text_area, BODY.coloured(theme::MUTED));
        }

        let edit_area = Rect { min: area.min.with_x(card.max.x + 7.0), ..area };
        let wants_edit = ui.button(edit_area, &tr!("custom-edit"));
        let stage = || Stage::File(self.path.clone());
        if response.is_pressed && errors.is_empty() {
            Some(Briefing::go_to(stage()))
        } else {
            (wants_edit || response.is_pressed).then(|| Go::Edit(Some(stage())))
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
    match mission.waves.len() {
        0 => tr!("sandbox"),
        count => tr!("custom-waves", count),
    }
}
