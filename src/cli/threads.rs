//! Gives Mesa's software renderer more threads, on a machine with only two cores.
//!
//! It starts a thread to a core, and in one frame out of five Linux wakes both on the same one,
//! which doubles that frame's time. With four, each core always gets some.

use std::{env, os::unix::process::CommandExt, process::Command, thread};

const VARIABLE: &str = "LP_NUM_THREADS";

/// Mesa takes the number only from the environment, which a program can't safely change for
/// itself. So this starts the program over, and must be called before anything is read or opened.
pub fn start_over_with_more() {
    let has_two_cores = thread::available_parallelism().is_ok_and(|cores| cores.get() == 2);
    if has_two_cores
        && env::var_os(VARIABLE).is_none()
        && let Ok(program) = env::current_exe()
    {
        // It returns only if it fails, and the game then plays as it would have.
        let _ = Command::new(program).args(env::args_os().skip(1)).env(VARIABLE, "4").exec();
    }
}
