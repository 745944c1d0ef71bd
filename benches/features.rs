//! Times the rest of the game's work, each job at its usual size and at ten times that.

use starpicket::{
    app::App,
    bot::{Bot, BotKind},
    content::{kind::KindId, load::load, source::Source},
    editor::{document::Document, edit::Edit},
    field::{grid::Cell, map::Terrain},
    run::{
        Run,
        driver::Driver,
        file,
        setup::{Setup, Stage},
        trace::Trace,
    },
    sim::{Seat, Sim, input::Order},
    storage::Profile,
};
use std::{hint::black_box, io, time::Instant};

/// Makes its fixture at a scale, and gives the median microseconds of the job itself.
type Job = fn(usize) -> f64;

const JOBS: [(&str, Job); 11] = [
    ("a tick with 60 crawlers walking", walk),
    ("building a tower among them", reroute),
    ("the ghost's route preview", preview),
    ("the ace's turn", bot),
    ("a line of --trace, with its tick", trace),
    ("a frame's draw list", draw),
    ("a checkpoint", checkpoint),
    ("writing 30 s of run", write),
    ("the longest seek in it", seek),
    ("loading a mission of 8 waves", loading),
    ("painting a cell of it in the editor", paint),
];

fn main() {
    println!("{:<40}{:>10}{:>14}", "µs", "usual", "ten times");
    for (name, job) in JOBS {
        println!("{name:<40}{:>10.1}{:>14.1}", job(1), job(10));
    }
}

fn median(rounds: usize, mut job: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        job();
        start.elapsed()
    };
    let mut times: Vec<_> = (0..rounds).map(time).collect();
    times.sort();
    times[rounds / 2].as_secs_f64() * 1e6
}

/// A slow column of tough crawlers, passing guns; and `scale` times 8 waves that never come.
fn mission(scale: usize) -> String {
    let (count, every) = (60 * scale, 0.16 / scale as f32);
    let gun = |column| format!("[[place]]\nkind = 'gun'\ncell = [{column}, 5]\n");
    let group = "[[wave.group]]\nkind = 'fighter'\ncount = 8\nrow = 4 # A comment.\n";
    format!(
        "name = 'Bench'\nscrap = 1000000000\nunit.crawler = {{ health = 1e9, movement.speed = 0.5 }}\n{}\
         [[wave]]\ndelay = 0\ntime = 1e6\ngroup = [{{ kind = 'crawler', count = {count}, every = {every} }}]\n{}",
        (20..30).map(gun).collect::<String>(),
        format!("[[wave]]\n{}", group.repeat(4)).repeat(8 * scale),
    )
}

/// With all the crawlers out.
fn under_way(scale: usize) -> Run {
    let mut run = Run::start(Setup::new(Stage::Text(mission(scale)), 1), Driver::people()).unwrap();
    run.fast_forward(660);
    run
}

fn gun(sim: &Sim) -> KindId {
    sim.mission.kinds.find("gun").unwrap()
}

fn walk(scale: usize) -> f64 {
    let mut sim = under_way(scale).sim;
    median(300, || sim.play(&Default::default()))
}

fn reroute(scale: usize) -> f64 {
    let mut sim = under_way(scale).sim;
    let (kind, mut cells) = (gun(&sim), Cell::all().filter(|cell| cell.0 % 2 == 1 && cell.0 < 20));
    median(50, || sim.order(Seat::FIRST, &Order::Build { kind, cell: cells.next().unwrap() }))
}

fn preview(scale: usize) -> f64 {
    let sim = under_way(scale).sim;
    median(300, || {
        black_box(sim.can_build(gun(&sim), Cell(10, 7)).unwrap().steps(sim.board.gates));
    })
}

/// The mean, since a bot thinks hard on some ticks and hardly at all on others.
fn bot(scale: usize) -> f64 {
    let (mut sim, mut bot) = (under_way(scale).sim, Bot::new(BotKind::Ace, Seat::FIRST, 1));
    sim.world.station.scrap = 500;
    let turn = |_| {
        let mut input = Default::default();
        let time = median(1, || input = bot.input(&sim));
        sim.play(&input.clone().into());
        time / 600.0
    };
    (0..600).map(turn).sum()
}

fn trace(scale: usize) -> f64 {
    let mut run = under_way(scale);
    run.start_trace(Trace::new(io::sink())).unwrap();
    median(300, || run.tick(&[]).unwrap())
}

fn draw(scale: usize) -> f64 {
    let mut app = App::with_run(Profile::default(), under_way(scale));
    (0..60).for_each(|_| app.update(std::time::Duration::from_secs(1) / 60).unwrap());
    median(300, || app.draw())
}

fn checkpoint(scale: usize) -> f64 {
    let run = under_way(scale);
    median(100, || drop(black_box(run.snapshot())))
}

fn write(scale: usize) -> f64 {
    let mut run = under_way(scale);
    run.fast_forward(1_800 - 660);
    median(1, || drop(black_box(file::encode(&run.snapshot()).unwrap())))
}

/// Of seeks to every second of a run, each from its start.
fn seek(scale: usize) -> f64 {
    let mut run = under_way(scale);
    run.fast_forward(1_800 - 660);
    let mut replay = Run::replay(file::decode(&file::encode(&run.snapshot()).unwrap()).unwrap());
    let time = |second: u32| {
        replay.seek(0);
        median(1, || replay.seek(second * 60 - 1))
    };
    (1..=30).map(time).fold(0.0, f64::max)
}

fn loading(scale: usize) -> f64 {
    let source = Source::new("bench", mission(scale));
    median(30, || drop(black_box(load(&source).unwrap())))
}

fn paint(scale: usize) -> f64 {
    let mut document = Document::new(Source::new("bench", mission(scale)));
    let mut cells = (1..31).map(|column| Cell(column, 0));
    median(30, || {
        let mission = document.playable().unwrap();
        let mut map = mission.map.clone();
        map.0.set(cells.next().unwrap(), Terrain::Void);
        document.edit(Edit::paint(mission, map));
    })
}
