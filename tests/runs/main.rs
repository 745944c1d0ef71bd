//! Run files: going on from them, verifying them, and surviving the ones that strangers send.

mod commands;
mod continuing;
mod fuzz;
mod golden;
mod largest;
mod outliving;
mod refusing;
mod released;
mod seats;
mod specimens;
