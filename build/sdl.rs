//! Sets `cfg(window)` where SDL2 can be linked. Without it, everything but the window still builds.

use std::{env, error::Error};

const MISSING: &str = "SDL2 (2.0.18 or later) or pkg-config was not found. Run `make setup`, \
    or on Debian and Ubuntu: sudo apt-get install libsdl2-dev pkg-config";

pub fn find() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-check-cfg=cfg(window)");
    // MSVC has no pkg-config; its linker finds SDL2.lib through the LIB variable.
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" || probe().is_ok() {
        println!("cargo::rustc-cfg=window");
    } else if env::var("PROFILE")? == "release" {
        println!("cargo::error={MISSING}");
    } else {
        println!("cargo::warning=building without the window. {MISSING}");
        // A path that never exists, so that the next build looks again.
        println!("cargo::rerun-if-changed=build/sdl2-is-missing");
    }
    Ok(())
}

fn probe() -> Result<(), pkg_config::Error> {
    let library = pkg_config::Config::new()
        .atleast_version("2.0.18")
        .cargo_metadata(false)
        .print_system_libs(false)
        .probe("sdl2")?;
    for folder in library.link_paths {
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
    let folder = pkg_config::get_variable("sdl2", "pcfiledir")?;
    println!("cargo::rerun-if-changed={folder}/sdl2.pc");
    Ok(())
}
