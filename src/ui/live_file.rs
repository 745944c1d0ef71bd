//! The mission file that is being played, followed as its author saves it.

use super::widgets::{BODY, SMALL};
use crate::{
    content::{error::FileError, mission::Mission},
    draw::{Canvas, Layer},
    editor::watch::Watch,
    geometry::collision::Rect,
    run::{Run, driver::Driver, setup::Stage},
    view::theme,
};
use glam::{Vec2, vec2};

/// Makes the bot or the script anew for a mission and a seed.
pub type Recast = Box<dyn Fn(&Mission, u64) -> Result<Driver, FileError>>;

pub struct LiveFile {
    watch: Watch,
    /// What is wrong with the file as it now is.
    error: Option<FileError>,
}

impl LiveFile {
    pub fn of(run: &Run) -> Option<Self> {
        match &run.setup().stage {
            Stage::File(path) if !run.is_replay() => {
                Some(Self { watch: Watch::new(path.clone()), error: None })
            }
            _ => None,
        }
    }

    pub fn is_broken(&self) -> bool {
        self.error.is_some()
    }

    pub fn has_changed(&mut self) -> bool {
        self.watch.has_changed()
    }

    /// The same run from the start, on the file as it now is, unless that has a problem.
    pub fn restart(&mut self, old: &Run, recast: Option<&Recast>) -> Option<Run> {
        let started = Run::start(old.setup().clone(), Driver::people()).and_then(|mut run| {
            if let Some(recast) = recast.filter(|_| !old.has_person()) {
                run.driver = recast(&run.sim.mission, run.setup().seed)?;
            }
            Ok(run)
        });
        started.map_err(|error| self.error = Some(error)).ok()
    }

    /// Whether its notice lies over this point.
    pub fn covers(&self, point: Vec2, has_menu: bool) -> bool {
        self.is_broken() && notice_area(has_menu).contains(point)
    }

    /// It stays until the file is mended.
    pub fn draw(&self, canvas: &mut Canvas, has_menu: bool) {
        let Some(FileError { file, line, cause }) = &self.error else { return };
        let area = notice_area(has_menu);
        let fill = theme::NIGHT.mixed(theme::RED, 0.12).faded(0.94);
        canvas.on(Layer::Interface).panel(area, 8.0, fill, theme::RED);
        let place = match line {
            Some((number, text)) => format!("Line {number}:  {text}"),
            None => String::new(),
        };
        let sequel = format!("The last good version goes on, until you save {file} again.");
        let lines = [(cause, BODY), (&place, SMALL.coloured(theme::GOLD)), (&sequel, SMALL)];
        for ((words, style), y) in lines.into_iter().zip([20.0, 42.0, 62.0]) {
            canvas.text_within(words, area.min + vec2(16.0, y), area.size().x - 32.0, style);
        }
    }
}

/// It keeps clear of the build bar in play, and of a menu's buttons otherwise.
fn notice_area(has_menu: bool) -> Rect {
    Rect::new(190.0, if has_menu { 636.0 } else { 552.0 }, 900.0, 80.0)
}
