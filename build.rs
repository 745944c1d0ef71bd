//! Finds SDL2, and packs `gfx/` into the one atlas that the binary embeds.

#[path = "build/atlas.rs"]
mod atlas;
#[path = "build/sdl.rs"]
mod sdl;

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=gfx");
    println!("cargo::rerun-if-changed=content");
    sdl::find()?;
    atlas::pack(Path::new("gfx"), Path::new(&env::var("OUT_DIR")?))
}
