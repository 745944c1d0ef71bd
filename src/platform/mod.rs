//! The only code that names `sdl2`: the window, the renderer, the devices and the main loop.

mod desktop;
mod devices;
mod keyboard;
mod picture;
mod renderer;
mod screensaver;
mod sdl_ffi;
mod speaker;
mod window;

pub use desktop::Desktop;
pub use picture::screenshot;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
