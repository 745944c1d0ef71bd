//! `starpicket edit`.

use super::{Failure, play, stage_named};
use crate::{
    app::App,
    platform,
    storage::{Folders, Profile},
};
use std::path::Path;

pub fn run(file: Option<&Path>) -> Result<(), Failure> {
    let stage = file.map(stage_named).transpose()?;
    let mut app = App::in_editor(Profile::open(Folders::of_user()), stage)?;
    play::show(platform::Desktop::open()?, &mut app)
}
