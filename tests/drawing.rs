//! Whatever a mission asks for, a frame holds only what SDL can take, and only so much of it.

use glam::Vec2;
use starpicket::{
    app::App,
    art::Sprite,
    draw::{
        Canvas, Colour, Layer, SpriteDraw,
        budget::Budget,
        quad::{MAX_SIDE, Quad},
        viewport::SCREEN,
    },
    geometry::collision::Rect,
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    sim::Seat,
    storage::Profile,
    view::projection::to_screen,
};
use std::time::Duration;

fn after(ticks: u32, stage: Stage) -> App {
    let run = Run::start(Setup::new(stage, 1), Driver::people()).unwrap();
    let mut app = App::with_run(Profile::default(), run);
    app.canvas.budget = Budget::SOFTWARE;
    (0..ticks).for_each(|_| app.update(Duration::from_secs(1) / 60).unwrap());
    app.canvas.transcript = Some(Default::default());
    app.draw();
    app
}

fn mission(text: &str) -> Stage {
    Stage::Text(format!("name = 'Test'\n{text}"))
}

/// Of a kind called `thing`, which these lines define.
fn crowd(count: usize, thing: &str) -> Stage {
    let place = "[[place]]\nkind = 'thing'\nat = [20, 7]\n";
    mission(&format!("{}[unit.thing]\nlike = 'fighter'\n{thing}", place.repeat(count)))
}

fn field(canvas: &Canvas) -> impl Iterator<Item = &Quad> {
    Layer::LIVE.into_iter().filter(|layer| layer.is_of_field()).flat_map(|it| canvas.quads(it))
}

fn screenfuls(canvas: &Canvas) -> f32 {
    let pixels: f32 = field(canvas).map(|quad| quad.bounds().size().element_product()).sum();
    pixels / SCREEN.size().element_product()
}

#[test]
fn a_vast_sprite_is_cut_into_small_pieces_that_still_cover_the_screen() {
    for (scale, angle) in [(300.0, 0.0), (300.0, 0.7), (1e5, 0.0), (1e5, 2.0)] {
        let mut canvas = Canvas::default();
        let sprite_draw =
            SpriteDraw::new(Sprite::Glow, SCREEN.centre()).scaled(scale).turned(angle);
        canvas.on(Layer::Units).sprite(sprite_draw);
        for quad in field(&canvas) {
            let side = quad.bounds().size().max_element();
            assert!(side <= if quad.is_plain_copy() { 1_400.0 } else { MAX_SIDE }, "{quad:?}");
        }
        for point in [SCREEN.min, SCREEN.centre(), SCREEN.max] {
            assert!(field(&canvas).any(|quad| quad.bounds().contains(point)), "{scale}, {angle}");
        }
        assert!(screenfuls(&canvas) < 5.0);
    }
}

#[test]
fn what_is_infinite_or_not_a_number_is_left_out() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
        let (mut canvas, middle) = (Canvas::default(), SCREEN.centre());
        canvas.on(Layer::Units).sprite(SpriteDraw::new(Sprite::Glow, middle).scaled(bad));
        canvas.sprite(SpriteDraw::new(Sprite::Glow, middle.with_x(bad)));
        canvas.line(middle, middle.with_y(bad), 1.0, Colour::WHITE);
        canvas.arc(middle, bad, 1.0, 1.0, Colour::WHITE);
        canvas.gradient(Rect::around(middle, Vec2::splat(bad)), Colour::WHITE, Colour::BLACK);
        assert_eq!(field(&canvas).count(), 0, "{bad}");
    }
}

#[test]
fn a_field_of_giants_stops_at_the_budget_and_the_interface_says_so() {
    let mut app = after(1, crowd(2_000, "look.scale = 30"));
    assert!((15.0..18.0).contains(&screenfuls(&app.canvas)), "{}", screenfuls(&app.canvas));
    assert!(
        app.canvas
            .transcript
            .iter()
            .flat_map(|it| &it.lines)
            .any(|line| line.text.contains("too much"))
    );
    assert!(!app.canvas.on(Layer::Interface).is_spent());
    let ship = to_screen(app.run().unwrap().sim.world.ship(Seat::FIRST).unwrap().pos);
    let is_ship = |quad: &Quad| quad.bounds().centre().distance(ship) < 10.0;
    assert!(field(&app.canvas).any(|quad| is_ship(quad) && quad.bounds().size().x < 80.0));
}

#[test]
fn a_field_of_rings_stops_at_the_budget() {
    let app = after(1, crowd(10_000, "look.scale = 0.01\naura.range = 1"));
    assert!((190_000..=200_200).contains(&field(&app.canvas).count()));
}

#[test]
fn the_stress_mission_is_drawn_whole_even_by_the_software_renderer() {
    let mut app = after(300, Stage::Stress);
    assert!(app.run().unwrap().sim.world.shots.list.len() > 40_000);
    assert!(!app.canvas.on(Layer::Danger).is_spent());
}

#[test]
#[cfg(window)]
fn the_software_renderer_survives_every_size_of_everything() {
    let picture = tempfile::NamedTempFile::new().unwrap();
    for size in [8, 40, 1_000, 10_000] {
        let thing = format!(
            "look = {{ scale = {size}, spin = 500, engine = {size} }}\nshield = 9\n\
             aura.range = {size}\nweapon = {{ flight = 'lobbed', range = {size}, splash = {size} }}"
        );
        let mut app = after(40, crowd(1, &thing));
        starpicket::platform::screenshot(picture.path(), &Default::default(), |it| app.draw_on(it))
            .unwrap();
    }
}

/// Whether a dashed line leaves the ship, with a unit placed at `at` and a hastening one beside it.
fn has_uplink(kind: &str, at: [f32; 2], side: &str) -> bool {
    let [x, y] = at;
    let app = after(
        200,
        mission(&format!(
            "ship = [4.5, 7.5]\n[[place]]\nkind = '{kind}'\nat = [{x}, {y}]\n\
             [[place]]\nkind = 'beacon'\nat = [{x}, {}]\n\
             [unit.beacon]\nside = '{side}'\nhealth = 1e6\naura = {{ range = 3, haste = 1 }}\n\
             [unit.fighter]\nmovement.speed = 0\nweapon.range = 0.1",
            y + 2.0
        )),
    );
    let world = &app.run().unwrap().sim.world;
    assert!(world.units.iter().any(|unit| unit.pos == at.into() && unit.status.haste > 0.0));
    let between = to_screen(world.ship(Seat::FIRST).unwrap().pos.lerp(at.into(), 0.4));
    let is_dash = |quad: &Quad| quad.bounds().size().max_element() < 10.0;
    let mut dashes = app.canvas.quads(Layer::Glow).iter().filter(|quad| is_dash(quad));
    dashes.any(|dash| dash.bounds().grown(8.0).contains(between))
}

#[test]
fn the_uplink_is_drawn_only_to_a_tower_that_the_ship_hastens() {
    assert!(has_uplink("gun", [6.5, 7.5], "player"));
    assert!(!has_uplink("gun", [16.5, 7.5], "player"));
    assert!(!has_uplink("fighter", [6.5, 7.5], "alien"));
    assert!(!has_uplink("fighter", [16.5, 7.5], "alien"));
}
