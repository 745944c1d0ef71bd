//! What the player is holding, where they are pointing, and the orders that come of it.

use crate::{
    audio::UiSound,
    content::kind::KindId,
    controls::{
        bindings::Action,
        buttons::{Button, Direction, Key, Pad},
        state::{InputState, Nav},
    },
    editor::paint,
    field::grid::{Area, Cell, FIELD, INSIDE},
    sim::{Seat, Sim, id::UnitId, input::Order, unit::Unit},
    ui::widgets::Ui,
    view::projection::to_field,
};
use glam::{IVec2, Vec2};

/// Cells a second that a stick moves the cursor, at full tilt.
const STICK_SPEED: f32 = 15.0;
const MOST_WAYPOINTS: usize = 6;
pub const CARDS_TO_A_PAGE: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Holding {
    #[default]
    Nothing,
    Blueprint(KindId),
    /// A tower that is being inspected.
    Tower(UnitId),
    /// The waypoints so far, for a hangar.
    Route(UnitId, Vec<Vec2>),
}

pub struct Hand {
    pub holding: Holding,
    /// In cells. None while the mouse is off the field, or has not been seen.
    pub cursor: Option<Vec2>,
    /// Whether keys or a pad moved the cursor last, so that it has to be drawn.
    pub is_steered: bool,
    /// The build bar's cards. A tower has the same place in every mission, offered or not.
    pub cards: Vec<KindId>,
    pub page: usize,
    /// The cell of the last build, until the cursor leaves it.
    pub just_built: Option<Cell>,
    is_dragging: bool,
    /// Whether the right button's latest press was for the lance.
    aims_lance: bool,
}

impl Hand {
    pub fn new(sim: &Sim) -> Self {
        let mission = &sim.mission;
        let roster = mission.rules.roster.towers.iter();
        let usual: Vec<_> = roster.filter_map(|key| mission.kinds.get(key)).collect();
        // The mission's own towers take the places of locked ones first.
        let mut own = mission.towers.iter().copied().filter(|tower| !usual.contains(tower));
        let fill =
            |&card| if mission.towers.contains(&card) { card } else { own.next().unwrap_or(card) };
        let mut cards: Vec<_> = usual.iter().map(fill).collect();
        cards.extend(own);
        let holding = Holding::Nothing;
        Self {
            holding,
            cursor: None,
            is_steered: false,
            cards,
            page: 0,
            just_built: None,
            is_dragging: false,
            aims_lance: false,
        }
    }

    pub fn inspected<'a>(&self, sim: &'a Sim) -> Option<&'a Unit> {
        match self.holding {
            Holding::Tower(id) | Holding::Route(id, _) => sim.world.units.find(id),
            _ => None,
        }
    }

    pub fn is_routing(&self) -> bool {
        matches!(self.holding, Holding::Route(..))
    }

    /// Where a blueprint would be built. At an edge it stays on the field.
    pub fn site(&self, footprint: IVec2) -> Option<Area> {
        let half = footprint.as_vec2() / 2.0;
        Some(Area::snapped(self.cursor?.clamp(half, FIELD.max - half), footprint))
    }

    pub fn lance_aim(&self, input: &InputState) -> Option<Vec2> {
        input.pointer.filter(|_| self.aims_lance && input.is_down(Button::RightMouse)).map(to_field)
    }

    pub fn advance(&mut self, seconds: f32, input: &InputState, sim: &Sim, is_planning: bool) {
        // With time stopped the ship can't fly, so either stick moves the cursor.
        let tilt = input.right_stick
            + if is_planning && input.uses_pad { input.steer() } else { Vec2::ZERO };
        if tilt != Vec2::ZERO {
            self.steer(tilt * tilt.length().min(1.0) * STICK_SPEED * seconds, sim);
        }
        if self.inspected(sim).is_none() && !matches!(self.holding, Holding::Blueprint(_)) {
            self.holding = Holding::Nothing;
        }
    }

    /// Takes a blueprint, if the mission offers it. Says whether it does.
    pub fn take(&mut self, kind: KindId, sim: &Sim) -> bool {
        let is_offered = sim.mission.towers.contains(&kind);
        if is_offered {
            (self.holding, self.just_built) = (Holding::Blueprint(kind), None);
            self.page =
                self.cards.iter().position(|&card| card == kind).unwrap_or(0) / CARDS_TO_A_PAGE;
        }
        is_offered
    }

    /// Answers whatever gesture the bars and the panel have left.
    pub fn answer(&mut self, ui: &mut Ui, sim: &Sim, is_planning: bool) -> Vec<Order> {
        let event = ui.event;
        let is_click = event.pressed == Some(Button::LeftMouse);
        let is_held = ui.input.is_held(Button::LeftMouse) || ui.input.is_action_down(Action::Place);
        self.is_dragging &= is_held && !is_click;
        if event.pointer_moved || is_click {
            // A drag goes on under a notice, and as far as the field's edge.
            self.cursor = match ui.input.pointer.map(to_field) {
                Some(pos) if self.is_dragging => Some(INSIDE.nearest_point(pos)),
                pos => pos.filter(|&pos| Cell::at(pos).on_field() && !ui.is_pointer_covered),
            };
            self.is_steered = false;
        }
        for way in Direction::ALL {
            let by_flying = is_planning && event.action == Some(Action::fly(way));
            if by_flying || event.action == Some(Action::cursor(way)) {
                self.steer(way.vector(), sim);
            }
        }
        self.choose_blueprint(ui, sim);

        let is_cancel =
            event.nav == Some(Nav::Back) && event.pressed != Some(Button::Pad(Pad::Start));
        if event.pressed == Some(Button::RightMouse) {
            self.aims_lance = matches!(self.holding, Holding::Nothing | Holding::Tower(_));
            self.holding = Holding::Nothing;
        } else if ui.take_if(is_cancel && self.holding != Holding::Nothing) {
            (self.holding, ui.sound) = (Holding::Nothing, Some(UiSound::Back));
        }

        let is_enter = matches!(event.key, Some(Key::ENTER | Key::NUM_ENTER));
        if let Holding::Route(hangar, _) = self.holding
            && ui.take_if(is_enter && event.action != Some(Action::Place))
        {
            (self.holding, ui.sound) = (Holding::Tower(hangar), Some(UiSound::Accept));
        }

        if event.action == Some(Action::Place) && self.cursor.is_none() {
            self.steer(Vec2::ZERO, sim);
        }
        if is_click || event.action == Some(Action::Place) {
            self.press(sim).into_iter().collect()
        } else {
            self.drag(sim)
        }
    }

    /// The cursor starts just ahead of the ship.
    fn steer(&mut self, by: Vec2, sim: &Sim) {
        let ship = sim.world.ship(Seat::FIRST).map_or(sim.mission.ship.start, |ship| ship.pos);
        let start = Cell::at(ship).offset(2, 0).centre();
        self.cursor = Some(INSIDE.nearest_point(self.cursor.map_or(start, |cursor| cursor + by)));
        self.is_steered = true;
    }

    fn choose_blueprint(&mut self, ui: &mut Ui, sim: &Sim) {
        let offered =
            || self.cards.iter().copied().filter(|card| sim.mission.towers.contains(card));
        let is_not_held = |card: &KindId| self.holding != Holding::Blueprint(*card);
        let chosen = match ui.event.action {
            Some(Action::NextBlueprint) => {
                offered().skip_while(is_not_held).nth(1).or(offered().next())
            }
            Some(Action::LastBlueprint) => {
                offered().take_while(is_not_held).last().or(offered().next_back())
            }
            action => (Action::BLUEPRINTS.iter().position(|&key| Some(key) == action))
                .and_then(|slot| self.cards.get(self.page * CARDS_TO_A_PAGE + slot).copied()),
        };
        if let Some(kind) = chosen {
            ui.sound = Some(if self.take(kind, sim) { UiSound::Move } else { UiSound::Refuse });
            if self.cursor.is_none() && (ui.input.uses_pad || ui.input.pointer.is_none()) {
                self.steer(Vec2::ZERO, sim);
            }
        }
    }

    fn press(&mut self, sim: &Sim) -> Option<Order> {
        let cell = Cell::at(self.cursor?);
        let (tower, inspected) = (sim.world.units.tower_at(cell), self.inspected(sim));
        match &mut self.holding {
            Holding::Blueprint(kind) => {
                let (kind, def) = (*kind, &sim.mission.kinds[*kind]);
                let corner = self.site(def.footprint.0)?.corner;
                let fits = sim.can_build(kind, corner).is_ok();
                self.is_dragging = paint::is_wall(def);
                self.just_built = fits.then_some(corner);
                Some(Order::Build { kind, cell: corner })
            }
            Holding::Route(hangar, waypoints) => {
                waypoints.push(cell.centre());
                let (hangar, route) = (*hangar, waypoints.clone());
                if route.len() == MOST_WAYPOINTS {
                    self.holding = Holding::Tower(hangar);
                }
                (route.len() > 1).then_some(Order::Patrol { cell: Cell::at(inspected?.pos), route })
            }
            Holding::Nothing | Holding::Tower(_) => {
                self.holding = tower.map_or(Holding::Nothing, |tower| Holding::Tower(tower.id));
                None
            }
        }
    }

    /// Builds on every free cell that the cursor has crossed since the last.
    fn drag(&mut self, sim: &Sim) -> Vec<Order> {
        let (&Holding::Blueprint(kind), Some(cursor), true) =
            (&self.holding, self.cursor, self.is_dragging)
        else {
            return Vec::new();
        };
        let to = Cell::at(cursor);
        let from = self.just_built.replace(to).unwrap_or(to);
        paint::wall(from, to)
            .filter(|&cell| sim.can_build(kind, cell).is_ok())
            .map(|cell| Order::Build { kind, cell })
            .collect()
    }
}
