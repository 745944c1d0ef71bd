//! A draw list: tinted quads from one atlas, in a few layers. It knows nothing of the game or SDL.
//! Everything is drawn in the pixels of a 1280x720 screen, whatever the window's real size.

pub mod budget;
pub mod canvas;
pub mod colour;
mod layer;
pub mod masks;
pub mod quad;
mod shapes;
mod shaping;
pub mod text;
pub mod transcript;
pub mod viewport;

pub use canvas::{Canvas, SpriteDraw};
pub use colour::Colour;
pub use layer::Layer;
pub use text::TextStyle;
