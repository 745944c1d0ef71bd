//! The rules of the game, each proved on small units that the tests define.

mod attacks;
mod bounds;
mod clock;
mod collision;
mod common;
mod heights;
mod homing;
mod in_view;
mod missions;
mod patrol;
mod placement;
mod raiders;
mod reach;
mod routes;
mod seats;
mod slows;
mod specials;
mod swoops;
mod targeting;
mod traits;
mod waves;
