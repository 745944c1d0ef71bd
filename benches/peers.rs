//! The game's collision and targeting beside the fastest spatial crates and the nested loop.
//!
//! Every contender answers the game's two questions about the same moving fight, one after another
//! in each tick, and builds its index inside its own time: what does each shot meet first, and
//! which hostile is nearest to each turret? The answers must agree. The best peer is the best at
//! the first question plus the best at the second.
//!
//! The peers are also let off with an easier first question, on which a tree can stop early: does
//! the shot meet anything at all? That is too little for the game, so it is a floor for their time.

mod crowd;

use crowd::{Crowd, Layout, Size, percentile};
use glam::Vec2;
use kiddo::{Eytzinger, FlatVec, KdTree, SquaredEuclidean};
use starpicket::{
    content::{unit::Side, weapon::Flight},
    field::grid::FIELD,
    geometry::collision::Rect,
    sim::{
        Sim,
        spatial::{
            SpatialIndex,
            centres::{distance_key, is_within},
            first_hits::FirstHits,
            hitboxes::{Contact, Path},
        },
    },
};
use static_aabb2d_index::{Control, StaticAABB2DIndexBuilder};
use std::time::{Duration, Instant};

const SIZES: [(&str, Size, usize); 3] = [
    ("small", Size { units: 50, shots: 300, turrets: 20 }, 3_000),
    ("busy", Size { units: 500, shots: 5_000, turrets: 100 }, 300),
    ("swarm", Size { units: 2_000, shots: 50_000, turrets: 400 }, 60),
];
const WARM_UP_TICKS: usize = 60;
/// A peer that takes this many times as long as the best is not tried again.
const HOPELESS: u32 = 4;

/// The fight as plain arrays, made outside the timers, so that no peer pays for the game's layout.
#[derive(Default)]
struct Scene {
    bodies: Vec<Body>,
    shots: Vec<Body>,
    /// Each turret's centre, side and range.
    turrets: Vec<(Vec2, Side, f32)>,
}

#[derive(Clone, Copy)]
struct Body {
    start: Rect,
    motion: Vec2,
    path: Rect,
    centre: Vec2,
    side: Side,
}

type Hits = Vec<Option<Contact>>;
/// The rank of each turret's nearest. The peers break ties in their own ways.
type Nearest = Vec<Option<f32>>;

type Answerer<Answer> = fn(&Scene, &mut Answer);

struct Peer<Answer> {
    name: &'static str,
    answer: Answerer<Answer>,
    times: Vec<Duration>,
}

/// In microseconds.
struct Medians {
    ours: f64,
    peer: f64,
    floor: f64,
    tick: f64,
}

fn main() {
    let mut lines = Vec::new();
    for (name, size, ticks) in SIZES {
        for (layout_name, layout) in [("even", Layout::Even), ("streams", Layout::Streams)] {
            println!("{name}, {layout_name}");
            let Medians { ours, peer, floor, tick } =
                race(Crowd::new(size, layout, Flight::Straight), ticks);
            for (rival, time) in [("the best peer", peer), ("the floor", floor)] {
                let (queries, tick) = (time / ours, time / tick);
                println!(
                    "  against {rival}, {time:.1} µs: queries {queries:.1}x, whole tick {tick:.1}x"
                );
            }
            lines.push(format!(
                r#"{{"size": "{name}", "layout": "{layout_name}", "ours_us": {ours:.1}, "best_peer_us": {peer:.1}, "tick_us": {tick:.1}}}"#
            ));
        }
    }
    println!("{}", lines.join("\n"));
}

fn race(mut crowd: Crowd, ticks: usize) -> Medians {
    let (mut first_peers, mut any_peers) = (hit_peers::<Option<Contact>>(), hit_peers::<bool>());
    let mut nearest_peers = peers::<Nearest>(&[
        ("nested loop", nested_nearest),
        ("kiddo, 32 to a leaf", kiddo_nearest::<32>),
        ("kiddo, 64 to a leaf", kiddo_nearest::<64>),
        ("kiddo, 128 to a leaf", kiddo_nearest::<128>),
    ]);
    let (mut spatial, mut hits, mut nearest) =
        (SpatialIndex::default(), Hits::new(), Nearest::new());
    let (mut ours, mut whole_ticks) = (Vec::new(), Vec::new());
    for tick in 0..WARM_UP_TICKS + ticks {
        crowd.top_up();
        if tick >= WARM_UP_TICKS {
            let scene = Scene::of(&crowd.sim);
            ours.push(time(|| {
                our_answers(&crowd.sim, &scene, &mut spatial, &mut hits, &mut nearest)
            }));
            challenge(&mut first_peers, &scene, &hits);
            challenge(
                &mut any_peers,
                &scene,
                &hits.iter().map(Option::is_some).collect::<Vec<_>>(),
            );
            challenge(&mut nearest_peers, &scene, &nearest);
        }
        whole_ticks.push(time(|| crowd.sim.step(&[])));
    }
    let (first, any) = (report("first hit", &first_peers), report("any hit", &any_peers));
    let nearest = report("nearest", &nearest_peers);
    let [ours, tick] =
        [&ours[..], &whole_ticks[WARM_UP_TICKS..]].map(|times| percentile(times, 50));
    print_row("ours", "first hit and nearest", ours);
    print_row("ours", "the whole tick", tick);
    Medians { ours, peer: first + nearest, floor: any + nearest, tick }
}

fn hit_peers<H: Hit>() -> Vec<Peer<Vec<H>>> {
    peers(&[
        ("nested loop", nested_hits),
        ("static_aabb2d_index, 4 to a node", tree_hits::<H, 4, false>),
        ("static_aabb2d_index, 8 to a node", tree_hits::<H, 8, false>),
        ("static_aabb2d_index, 16 to a node", tree_hits::<H, 16, false>),
        ("the same by side, 4 to a node", tree_hits::<H, 4, true>),
        ("the same by side, 8 to a node", tree_hits::<H, 8, true>),
        ("the same by side, 16 to a node", tree_hits::<H, 16, true>),
    ])
}

fn peers<Answer>(list: &[(&'static str, Answerer<Answer>)]) -> Vec<Peer<Answer>> {
    list.iter().map(|&(name, answer)| Peer { name, answer, times: Vec::new() }).collect()
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn challenge<T: Clone + PartialEq>(peers: &mut [Peer<Vec<T>>], scene: &Scene, ours: &[T]) {
    let fastest =
        |peer: &Peer<_>| peer.times.iter().min().copied().filter(|_| peer.times.len() >= 5);
    let best = peers.iter().filter_map(fastest).min().unwrap_or_default();
    let mut theirs = ours.to_vec();
    for peer in peers.iter_mut().filter(|peer| fastest(peer).is_none_or(|it| it <= best * HOPELESS))
    {
        theirs.clear();
        peer.times.push(time(|| (peer.answer)(scene, &mut theirs)));
        assert!(theirs == ours, "{} disagrees", peer.name);
    }
}

/// Prints each peer's median, and gives the best.
fn report<Answer>(question: &str, peers: &[Peer<Answer>]) -> f64 {
    let medians = peers.iter().map(|peer| (peer.name, percentile(&peer.times, 50)));
    let printed = medians.inspect(|&(name, median)| print_row(question, name, median));
    printed.map(|(_, median)| median).fold(f64::MAX, f64::min)
}

fn print_row(group: &str, name: &str, microseconds: f64) {
    println!("  {group:<11}{name:<36}{microseconds:>10.1} µs");
}

impl Scene {
    fn of(sim: &Sim) -> Self {
        let body = |start: Rect, motion, centre, side| Body {
            start,
            motion,
            path: start.swept(motion),
            centre,
            side,
        };
        let mut scene = Self::default();
        for unit in sim.world.units.iter() {
            scene.bodies.push(body(unit.last_rect(), unit.velocity(), unit.pos, unit.side));
            let weapon =
                sim.mission.kinds[unit.form].weapon.as_ref().filter(|_| unit.tower.is_some());
            scene.turrets.extend(weapon.map(|weapon| (unit.pos, unit.side, weapon.range.0)));
        }
        let shots = sim.world.shots.list.iter();
        scene
            .shots
            .extend(shots.map(|shot| body(shot.rect(), shot.velocity, shot.pos, shot.source.side)));
        scene
    }
}

impl Body {
    #[inline]
    fn meets(&self, other: &Self) -> Option<f32> {
        match self.start.overlaps(other.start) {
            _ if !self.side.fights(other.side) => None,
            true => Some(0.0),
            false => self.start.sweep(self.motion - other.motion, other.start),
        }
    }
}

/// What is asked about one shot.
trait Hit: Default {
    /// Takes in one candidate, and says whether any more could change the answer.
    fn consider(&mut self, shot: &Body, index: usize, scene: &Scene) -> bool;
    /// Whether no younger candidate could.
    fn is_settled(&self) -> bool;
}

/// The first that it meets.
impl Hit for Option<Contact> {
    #[inline]
    fn consider(&mut self, shot: &Body, index: usize, scene: &Scene) -> bool {
        let is_sooner = |time| self.is_none_or(|first| Contact { time, index } < first);
        if is_sooner(0.0)
            && let Some(time) = shot.meets(&scene.bodies[index]).filter(|&time| is_sooner(time))
        {
            *self = Some(Contact { time, index });
        }
        true
    }

    fn is_settled(&self) -> bool {
        self.is_some_and(|first| first.time == 0.0)
    }
}

/// Whether it meets any.
impl Hit for bool {
    #[inline]
    fn consider(&mut self, shot: &Body, index: usize, scene: &Scene) -> bool {
        *self = shot.meets(&scene.bodies[index]).is_some();
        !*self
    }

    fn is_settled(&self) -> bool {
        *self
    }
}

fn our_answers(
    sim: &Sim,
    scene: &Scene,
    spatial: &mut SpatialIndex,
    hits: &mut Hits,
    nearest: &mut Nearest,
) {
    spatial.rebuild(&sim.world.units);
    hits.clear();
    let mut first_hits = FirstHits::default();
    let path = |&Body { start, motion, side, .. }: &Body| Some(Path { start, motion, side });
    hits.extend(
        (0..scene.shots.len())
            .map(|index| first_hits.next(&spatial.hitboxes, scene.shots[index..].iter().map(path))),
    );
    nearest.clear();
    nearest.extend(scene.turrets.iter().map(|&(from, side, range)| {
        let index = spatial.centres.nearest(from, range, side, |_| true)?;
        Some(distance_key(scene.bodies[index].centre.distance_squared(from)))
    }));
}

fn nested_hits<H: Hit>(scene: &Scene, hits: &mut Vec<H>) {
    hits.extend(scene.shots.iter().map(|shot| {
        let mut hit = H::default();
        for (index, body) in scene.bodies.iter().enumerate() {
            // Without branches, which is what makes the nested loop a fair rival at the small size.
            let (a, b) = (body.path, shot.path);
            if (a.min.x <= b.max.x)
                & (b.min.x <= a.max.x)
                & (a.min.y <= b.max.y)
                & (b.min.y <= a.max.y)
            {
                hit.consider(shot, index, scene);
                if hit.is_settled() {
                    break;
                }
            }
        }
        hit
    }));
}

/// With one tree of everything, or with a tree of each side's foes.
fn tree_hits<H: Hit, const NODE: usize, const BY_SIDE: bool>(scene: &Scene, hits: &mut Vec<H>) {
    let tree_for = |side: &Side| {
        let indices = (0..scene.bodies.len())
            .filter(|&index| !BY_SIDE || side.fights(scene.bodies[index].side));
        let indices: Vec<_> = indices.collect();
        let mut builder = StaticAABB2DIndexBuilder::new_with_node_size(indices.len(), NODE);
        for Rect { min, max } in indices.iter().map(|&index| scene.bodies[index].path) {
            builder.add(min.x, min.y, max.x, max.y);
        }
        (builder.build().unwrap(), indices)
    };
    let trees: Vec<_> = Side::ALL[..if BY_SIDE { 3 } else { 1 }].iter().map(tree_for).collect();
    let mut stack = Vec::new();
    hits.extend(scene.shots.iter().map(|shot| {
        let ((tree, indices), Rect { min, max }) =
            (&trees[if BY_SIDE { shot.side as usize } else { 0 }], shot.path);
        let mut hit = H::default();
        let mut visit = |item: usize| {
            let goes_on = hit.consider(shot, if BY_SIDE { indices[item] } else { item }, scene);
            if goes_on { Control::Continue } else { Control::Break(()) }
        };
        tree.visit_query_with_stack(min.x, min.y, max.x, max.y, &mut visit, &mut stack);
        hit
    }));
}

fn foes(scene: &Scene, side: Side) -> impl Iterator<Item = Vec2> {
    let foes = scene.bodies.iter().filter(move |body| side.fights(body.side));
    foes.map(|body| body.centre).filter(|&centre| FIELD.contains(centre))
}

fn in_range(squared: f32, range: f32) -> Option<f32> {
    is_within(squared, range).then(|| distance_key(squared))
}

fn nested_nearest(scene: &Scene, nearest: &mut Nearest) {
    let foes = [Side::Player, Side::Alien].map(|side| foes(scene, side).collect::<Vec<_>>());
    nearest.extend(scene.turrets.iter().map(|&(from, side, range)| {
        let distances = foes[side as usize].iter().map(|centre| centre.distance_squared(from));
        in_range(distances.fold(f32::MAX, f32::min), range)
    }));
}

fn kiddo_nearest<const LEAF: usize>(scene: &Scene, nearest: &mut Nearest) {
    let trees = [Side::Player, Side::Alien].map(|side| {
        let points: Vec<[f32; 2]> = foes(scene, side).map(Vec2::into).collect();
        KdTree::<f32, u32, Eytzinger, FlatVec<f32, u32, 2, LEAF>, 2, LEAF>::new_from_slice(&points)
            .unwrap()
    });
    nearest.extend(scene.turrets.iter().map(|&(from, side, range)| {
        let from = from.to_array();
        let found =
            trees[side as usize].query(&from).nearest_one::<SquaredEuclidean<f32>>().execute();
        in_range(found.distance, range)
    }));
}
