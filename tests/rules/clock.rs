//! The loop's clock, fed with made-up frames.

use starpicket::run::clock::{Clock, FrameLimiter};
use std::time::Duration;

/// The ticks that each frame runs, and how far the picture has got, in ticks, after it.
fn play(frames: impl Iterator<Item = f64>, speed: f32) -> Vec<(u32, f64)> {
    let (mut clock, mut total) = (Clock::default(), 0);
    let frame = |seconds| {
        let ticks = clock.advance(Duration::from_secs_f64(seconds), speed);
        total += ticks;
        (ticks, f64::from(total) + f64::from(clock.blend()))
    };
    frames.map(frame).collect()
}

/// A minute of a display's frames, each measured up to 0.4 ms early or late.
fn minute_at(hertz: f64) -> impl Iterator<Item = f64> {
    let error = |frame: u32| f64::from(frame * 7919 % 17) / 16.0 * 0.0008 - 0.0004;
    (0..(60.0 * hertz) as u32).map(move |frame| hertz.recip() + error(frame + 1) - error(frame))
}

#[test]
fn the_game_runs_at_the_same_speed_on_every_display() {
    for hertz in [30.0, 59.94, 60.0, 75.0, 144.0, 240.0] {
        let ticks: u32 = play(minute_at(hertz), 1.0).iter().map(|frame| frame.0).sum();
        assert!((3599..=3601).contains(&ticks), "{ticks} ticks in a minute at {hertz} Hz");
    }
}

#[test]
fn motion_is_smooth_on_every_display() {
    for hertz in [30.0, 59.94, 144.0, 240.0] {
        for pair in play(minute_at(hertz), 1.0).windows(2) {
            let step = pair[1].1 - pair[0].1;
            assert!((step - 60.0 / hertz).abs() < 0.05, "a step of {step} ticks at {hertz} Hz");
        }
    }
}

#[test]
fn timer_noise_neither_skips_nor_doubles_a_tick() {
    assert!(play(minute_at(60.0), 1.0).iter().all(|frame| frame.0 == 1));
    assert!(play(minute_at(30.0), 1.0).iter().all(|frame| frame.0 == 2));
}

#[test]
fn a_stall_is_not_made_up() {
    for stall in [0.3, 5.0, 8.0 * 3600.0] {
        let frames = [1.0 / 60.0, stall, 1.0 / 60.0, 1.0 / 60.0];
        assert!(play(frames.into_iter(), 1.0).iter().all(|frame| frame.0 == 1));
    }
}

#[test]
fn a_slow_machine_catches_up_by_at_most_five_ticks() {
    assert!(play([0.2; 20].into_iter(), 1.0).iter().all(|frame| frame.0 == 5));
}

#[test]
fn speed_scales_the_ticks() {
    for (speed, expected) in [(0.5, 1800), (2.0, 7200)] {
        let ticks: u32 = play(minute_at(144.0), speed).iter().map(|frame| frame.0).sum();
        assert!(ticks.abs_diff(expected) <= 2, "{ticks} ticks at {speed}x");
    }
}

#[test]
fn without_vsync_the_loop_sleeps_out_each_frame() {
    let (frame, work, oversleep) = [10_000, 2_000, 300].map(Duration::from_micros).into();
    let (mut frame_limiter, mut now) = (FrameLimiter::default(), Duration::ZERO);
    for _ in 0..100 {
        now += work;
        now += frame_limiter.sleep_time(now, frame) + oversleep;
    }
    assert_eq!(now, frame * 100 + oversleep);
}

#[test]
fn a_late_frame_is_not_followed_by_a_rush() {
    let (mut frame_limiter, frame) = (FrameLimiter::default(), Duration::from_millis(10));
    assert_eq!(frame_limiter.sleep_time(Duration::from_secs(3), frame), Duration::ZERO);
    assert_eq!(
        frame_limiter.sleep_time(Duration::from_millis(3_001), frame),
        Duration::from_millis(9)
    );
}
