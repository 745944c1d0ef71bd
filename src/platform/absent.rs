//! Stands in for the platform in a build without SDL2, where everything else still works.

use crate::{app::App, draw::Canvas, storage::settings::Settings};
use std::{error::Error, path::Path};

const MISSING: &str = "this build can't draw, because SDL2 was missing when it was made. \
    `make run` installs SDL2 and builds again; `starpicket sim` works as it is";

pub enum Desktop {}

impl Desktop {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        Err(MISSING.into())
    }

    pub fn run(self, _: &mut App) -> Result<(), Box<dyn Error>> {
        match self {}
    }
}

pub fn screenshot(
    _: &Path,
    _: &Settings,
    _: impl FnOnce(&mut Canvas),
) -> Result<(), Box<dyn Error>> {
    Err(MISSING.into())
}
