//! Plays the attack that the Text page's caret is in, on the field behind the text.

use crate::{
    content::load::Inspection,
    draw::Canvas,
    editor::{
        attack_sim::{
            AttackSim,
            loader::{Job, Loaded, Loader},
            subject::Subject,
        },
        document::Document,
        edit::Edit,
    },
    run::clock::Clock,
    screens::{field::MAX_WORK_PER_FRAME, screen::Frame},
    storage::settings::Settings,
    tr,
    ui::names,
    view::{EffectSettings, Scene},
    words::numbers::decimal,
};
use glam::Vec2;
use std::rc::Rc;

/// The Text page's selected line.
pub struct Caret {
    pub inspection: Rc<Inspection>,
    pub line: usize,
    /// The line as it has been typed so far, if that differs from the document's.
    pub typed: Option<String>,
}

impl PartialEq for Caret {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.inspection, &other.inspection)
            && (self.line, &self.typed) == (other.line, &other.typed)
    }
}

#[derive(Default)]
pub struct AttackPreview {
    caret: Option<Caret>,
    loader: Loader,
    playing: Option<Playing>,
    /// Why the text, as it has been typed, doesn't load.
    errors: Option<Box<Inspection>>,
}

struct Playing {
    subject: Subject,
    preview: Box<AttackSim>,
    scene: Scene,
    clock: Clock,
}

impl AttackPreview {
    /// Asks for a new preview if the caret's table or the text has changed. None stops it.
    pub fn follow(&mut self, caret: Option<Caret>, document: &Document) {
        if self.caret != caret {
            let job = caret.as_ref().and_then(|caret| job_for(caret, document));
            if job.is_none() {
                (self.playing, self.errors) = (None, None);
            }
            self.loader.ask_for(job);
            self.caret = caret;
        }
        match self.loader.poll() {
            Some(Loaded::Playable(subject, preview)) => {
                let (scene, clock) = Default::default();
                self.playing = Some(Playing { subject, preview, scene, clock });
                self.errors = None;
            }
            Some(Loaded::NothingToShow) => (self.playing, self.errors) = (None, None),
            Some(Loaded::Broken(errors)) => self.errors = Some(errors),
            None => {}
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn is_animating(&self) -> bool {
        self.is_playing() || self.loader.is_busy()
    }

    /// The errors of a line that is still being typed, which the document doesn't have yet.
    pub fn typed_errors(&self) -> Option<&Inspection> {
        self.caret.as_ref()?.typed.as_ref().and(self.errors.as_deref())
    }

    pub fn advance(&mut self, frame: &Frame, ship_pos: Option<Vec2>, settings: &Settings) {
        let Some(Playing { preview, scene, clock, .. }) = &mut self.playing else { return };
        // The field must not shake behind text that is being read.
        let (flashes, density) = (settings.flashes.fraction(), settings.effect_density.fraction());
        let (effects, mut work) = (EffectSettings { shake: 0.0, flashes, density }, 0);
        scene.advance(frame.seconds());
        for _ in 0..clock.advance(frame.elapsed, 1.0) {
            preview.tick(ship_pos);
            scene.after_tick(&preview.sim);
            scene.add_events(&preview.sim.events, &preview.sim, effects);
            work += preview.sim.tick_cost();
            if work > MAX_WORK_PER_FRAME {
                break;
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(Playing { preview, scene, clock, .. }) = &self.playing {
            scene.draw(canvas, &preview.sim, clock.blend(), &names::field_text);
        }
    }

    /// What is playing, how long it lasts and how many shots it has.
    pub fn caption(&self) -> Option<String> {
        let Playing { subject, preview, .. } = self.playing.as_ref()?;
        let (name, count) = (subject.name(), preview.peak);
        let shots = if preview.is_peak_known {
            tr!("editor-preview-peak", count)
        } else {
            tr!("editor-preview-peak-so-far", count)
        };
        let figures = match preview.seconds() {
            Some(seconds) => {
                let seconds = decimal(seconds);
                tr!("editor-preview-attack", name, seconds, shots)
            }
            None => tr!("editor-preview-pattern", name, shots),
        };
        Some(if preview.is_cut_short { tr!("editor-preview-cut-short", figures) } else { figures })
    }
}

fn job_for(caret: &Caret, document: &Document) -> Option<Job> {
    let text = match &caret.typed {
        Some(typed) => Edit::Line(caret.line, vec![typed.clone()]).applied_to(document.text())?,
        None => document.text().to_owned(),
    };
    // The preview goes on while a heading is half typed.
    let subject =
        Subject::at(&text, caret.line).or_else(|| Subject::at(document.text(), caret.line))?;
    Some(Job { subject, text })
}
