//! The ground that a mission is fought over: its cells, what blocks them, and the routes across.

pub mod board;
pub mod grid;
pub mod map;
pub mod routes;
