//! The rules of the game. The same mission, seed and inputs give the same world, bit for bit.
//! Nothing here knows of drawing, sound, files or clocks. Start reading at [`step`].

pub mod attack;
mod damage;
pub mod event;
mod firing;
pub mod gun;
pub mod id;
pub mod input;
pub mod motion;
pub mod orders;
pub mod placement;
pub mod refusal;
pub mod seat;
pub mod shot;
pub mod soundness;
pub mod spatial;
mod spawn;
pub mod special;
pub mod status;
pub mod step;
mod systems;
pub mod targeting;
pub mod timer;
pub mod tower;
pub mod unit;
pub mod units;
pub mod waves;
pub mod world;

pub use seat::{Seat, SeatCount};
pub use step::Sim;
pub use systems::hauling;
