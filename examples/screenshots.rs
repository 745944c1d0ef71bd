//! Makes the README's pictures from the game itself: `make screenshots`.

use glam::vec2;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use starpicket::{
    app::App,
    bot::BotKind,
    content::CAMPAIGN,
    controls::{
        buttons::{Button, Key},
        state::DeviceEvent,
    },
    platform,
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    sim::{Seat, event::Event},
    storage::{Profile, progress::Best},
};
use std::{error::Error, fs, io::Cursor, time::Duration};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    save("battle", &mut liveliest_moment("matriarch")?)?;

    let mut profile = Profile::default();
    for (id, stars) in CAMPAIGN.iter().zip([3, 3, 2, 3, 1, 2]) {
        let result = Best { stars, ..Best::default() };
        profile.progress.record(id, Default::default(), result);
    }
    let mut app = App::at_title(profile)?;
    app.device_event(DeviceEvent::Pointer(vec2(-1.0, -1.0)));
    save("title", settle(&mut app)?)?;
    for key in [Key::DOWN, Key::ENTER].map(Button::Key) {
        app.device_event(DeviceEvent::Down(key));
        app.device_event(DeviceEvent::Up(key));
    }
    save("campaign", settle(&mut app)?)
}

fn settle(app: &mut App) -> Fallible<&mut App> {
    (0..90).try_for_each(|_| app.update(Duration::from_secs(1) / 60))?;
    Ok(app)
}

/// Has the ace play a mission once to find its best picture, and again to stop there.
fn liveliest_moment(id: &str) -> Fallible<App> {
    let setup = Setup::new(Stage::built_in(id).ok_or("no such mission")?, 1);
    let start = || Run::start(setup.clone(), Driver::bot(BotKind::Ace, 1));
    let (mut run, mut blasts, mut best) = (start()?, 0.0, (0.0, 0));
    while !run.is_over() {
        run.tick(&[])?;
        let world = &run.sim.world;
        let shows = |event: &&Event| matches!(event, Event::Destroyed { .. } | Event::Arced { .. });
        blasts = blasts * 0.9 + run.events.iter().filter(shows).count() as f32;
        let bulk: f32 = world.enemies().map(|unit| unit.half.element_product().sqrt()).sum();
        let interest = blasts.min(3.0) * 4.0 + bulk + world.shots.list.len() as f32 * 0.2;
        if interest > best.0 && world.ship(Seat::FIRST).is_some() {
            best = (interest, world.tick + 5);
        }
    }
    let mut app = App::with_run(Profile::default(), start()?);
    (0..best.1).try_for_each(|_| app.update(Duration::from_secs(1) / 60))?;
    Ok(app)
}

/// As a JPEG, which is a fifth of the size.
fn save(name: &str, app: &mut App) -> Fallible<()> {
    let lossless = tempfile::NamedTempFile::new()?;
    platform::screenshot(lossless.path(), &Default::default(), |canvas| app.draw_on(canvas))?;
    let mut reader = png::Decoder::new(Cursor::new(fs::read(&lossless)?)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("the picture is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    let mut encoder = Encoder::new_file(format!("docs/pictures/{name}.jpg"), 84)?;
    encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
    encoder.set_optimized_huffman_tables(true);
    Ok(encoder.encode(&pixels, frame.width as u16, frame.height as u16, ColorType::Rgb)?)
}
