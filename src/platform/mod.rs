//! The only code that names `sdl2`: the window, the renderer, the devices and the main loop.

mod desktop;
mod devices;
mod picture;
mod renderer;
mod speaker;
mod window;

pub use desktop::Desktop;
pub use picture::screenshot;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;
