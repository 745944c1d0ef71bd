//! The build cursor: where the player is pointing, with which tool, and the orders that result.

use crate::{
    audio::UiSound,
    content::kind::KindId,
    controls::{
        bindings::Action,
        buttons::{Button, Direction, Key, Pad},
        state::{InputEvent, InputState, Nav},
    },
    editor::paint,
    field::grid::{Area, Cell, FIELD, INSIDE},
    screens::screen::Frame,
    sim::{Seat, Sim, id::UnitId, input::Order, unit::Unit},
    ui::widgets::Ui,
    view::projection::to_field,
};
use glam::{IVec2, Vec2};

/// In cells a second, at full tilt.
const STICK_SPEED: f32 = 15.0;
const MAX_WAYPOINTS: usize = 6;
pub const CARDS_PER_PAGE: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    None,
    Blueprint(KindId),
    Inspect(UnitId),
    /// Sets this hangar's patrol, and holds the waypoints so far.
    Route(UnitId, Vec<Vec2>),
}

pub struct BuildCursor {
    pub tool: Tool,
    /// In cells. None while the mouse is off the field, or has not been seen.
    pub pos: Option<Vec2>,
    /// Whether keys or a pad moved it last. No mouse pointer marks it then, so it must be drawn.
    pub is_steered: bool,
    /// The build bar's cards. A tower has the same slot in every mission, offered or not.
    pub cards: Vec<KindId>,
    pub page: usize,
    /// The cell of the last build, until the cursor leaves it.
    pub just_built: Option<Cell>,
    is_dragging: bool,
    /// Whether the right button's latest press was for the lance, and not to drop a tool.
    is_aiming_lance: bool,
}

impl BuildCursor {
    pub fn new(sim: &Sim) -> Self {
        let mission = &sim.mission;
        let roster = mission.rules.roster.towers.iter();
        let usual: Vec<_> = roster.filter_map(|key| mission.kinds.get(key)).collect();
        // A mission's own towers fill the slots of locked ones first.
        let mut own = mission.towers.iter().copied().filter(|tower| !usual.contains(tower));
        let fill =
            |&card| if mission.towers.contains(&card) { card } else { own.next().unwrap_or(card) };
        let mut cards: Vec<_> = usual.iter().map(fill).collect();
        cards.extend(own);
        Self {
            tool: Tool::None,
            pos: None,
            is_steered: false,
            cards,
            page: 0,
            just_built: None,
            is_dragging: false,
            is_aiming_lance: false,
        }
    }

    pub fn blueprint(&self) -> Option<KindId> {
        if let Tool::Blueprint(kind) = self.tool { Some(kind) } else { None }
    }

    pub fn selected_tower<'a>(&self, sim: &'a Sim) -> Option<&'a Unit> {
        match self.tool {
            Tool::Inspect(id) | Tool::Route(id, _) => sim.world.units.find(id),
            Tool::None | Tool::Blueprint(_) => None,
        }
    }

    pub fn is_routing(&self) -> bool {
        matches!(self.tool, Tool::Route(..))
    }

    /// Where a blueprint would be built. At an edge it is pushed back onto the field.
    pub fn site(&self, footprint: IVec2) -> Option<Area> {
        let half = footprint.as_vec2() / 2.0;
        Some(Area::snapped(self.pos?.clamp(half, FIELD.max - half), footprint))
    }

    pub fn lance_aim(&self, input: &InputState) -> Option<Vec2> {
        let is_aiming = self.is_aiming_lance && input.is_down(Button::RightMouse);
        input.pointer.filter(|_| is_aiming).map(to_field)
    }

    /// Follows the sticks, and gives the orders for any wall that they drag out.
    pub fn update(&mut self, frame: &Frame, sim: &Sim, is_planning: bool) -> Vec<Order> {
        let input = &*frame.input;
        if self.selected_tower(sim).is_none() && self.blueprint().is_none() {
            self.tool = Tool::None;
        }
        // With time stopped the ship can't fly, so either stick moves the cursor.
        let left_stick = if is_planning && input.uses_pad { input.steer() } else { Vec2::ZERO };
        let tilt = input.right_stick + left_stick;
        if tilt != Vec2::ZERO {
            self.steer(tilt * tilt.length().min(1.0) * STICK_SPEED * frame.seconds(), sim);
        }
        self.drag(input, sim)
    }

    pub fn end_drag(&mut self) {
        self.is_dragging = false;
    }

    pub fn take_blueprint(&mut self, kind: KindId) {
        (self.tool, self.just_built) = (Tool::Blueprint(kind), None);
        self.page = self.cards.iter().position(|&card| card == kind).unwrap_or(0) / CARDS_PER_PAGE;
    }

    /// Responds to an event that the bars and the tower panel have not used.
    pub fn handle(&mut self, ui: &mut Ui, sim: &Sim, is_planning: bool) -> Vec<Order> {
        let event = ui.event;
        let is_click = event.pressed == Some(Button::LeftMouse);
        self.is_dragging &= is_build_held(ui.input) && !is_click;
        if event.pointer_moved || is_click {
            // A drag carries on under a notice, and as far as the field's edge.
            self.pos = match ui.input.pointer.map(to_field) {
                Some(pos) if self.is_dragging => Some(INSIDE.nearest_point(pos)),
                pos => pos.filter(|&pos| Cell::at(pos).on_field() && !ui.is_pointer_blocked),
            };
            self.is_steered = false;
        }
        for direction in Direction::ALL {
            let by_flying = is_planning && event.action == Some(Action::fly(direction));
            if by_flying || event.action == Some(Action::cursor(direction)) {
                self.steer(direction.vector(), sim);
            }
        }
        self.choose_blueprint(ui, sim);
        self.drop_tool(ui);

        if event.action == Some(Action::Place) && self.pos.is_none() {
            self.steer(Vec2::ZERO, sim);
        }
        if is_click || event.action == Some(Action::Place) {
            self.press(sim).into_iter().collect()
        } else {
            self.drag(ui.input, sim)
        }
    }

    /// A cursor that has no position yet starts just ahead of the ship.
    fn steer(&mut self, by: Vec2, sim: &Sim) {
        let ship = sim.world.ship(Seat::FIRST).map_or(sim.mission.ship.start, |ship| ship.pos);
        let start = Cell::at(ship).offset(2, 0).centre();
        self.pos = Some(INSIDE.nearest_point(self.pos.map_or(start, |pos| pos + by)));
        self.is_steered = true;
    }

    fn choose_blueprint(&mut self, ui: &mut Ui, sim: &Sim) {
        let is_offered = |card: &KindId| sim.mission.towers.contains(card);
        let offered = || self.cards.iter().copied().filter(is_offered);
        let is_not_held = |card: &KindId| self.blueprint() != Some(*card);
        let chosen = match ui.event.action {
            Some(Action::NextBlueprint) => {
                offered().skip_while(is_not_held).nth(1).or(offered().next())
            }
            Some(Action::LastBlueprint) => {
                offered().take_while(is_not_held).last().or(offered().next_back())
            }
            action => (Action::BLUEPRINTS.iter().position(|&key| Some(key) == action))
                .and_then(|slot| self.cards.get(self.page * CARDS_PER_PAGE + slot).copied()),
        };
        let Some(kind) = chosen else { return };
        if is_offered(&kind) {
            self.take_blueprint(kind);
        }
        ui.sound = Some(if is_offered(&kind) { UiSound::Move } else { UiSound::Refuse });
        if self.pos.is_none() && (ui.input.uses_pad || ui.input.pointer.is_none()) {
            self.steer(Vec2::ZERO, sim);
        }
    }

    /// The right button and Back drop any tool, and Enter finishes a route.
    fn drop_tool(&mut self, ui: &mut Ui) {
        let InputEvent { pressed, nav, key, action, .. } = ui.event;
        let is_cancel = nav == Some(Nav::Back) && pressed != Some(Button::Pad(Pad::Start));
        let is_enter = matches!(key, Some(Key::ENTER | Key::NUM_ENTER));
        if pressed == Some(Button::RightMouse) {
            self.is_aiming_lance = matches!(self.tool, Tool::None | Tool::Inspect(_));
            self.tool = Tool::None;
        } else if ui.take_if(is_cancel && self.tool != Tool::None) {
            (self.tool, ui.sound) = (Tool::None, Some(UiSound::Back));
        } else if let Tool::Route(hangar, _) = self.tool
            && ui.take_if(is_enter && action != Some(Action::Place))
        {
            (self.tool, ui.sound) = (Tool::Inspect(hangar), Some(UiSound::Accept));
        }
    }

    fn press(&mut self, sim: &Sim) -> Option<Order> {
        let cell = Cell::at(self.pos?);
        let (tower, selected) = (sim.world.units.tower_at(cell), self.selected_tower(sim));
        match &mut self.tool {
            Tool::Blueprint(kind) => {
                let (kind, def) = (*kind, &sim.mission.kinds[*kind]);
                let corner = self.site(def.footprint.0)?.corner;
                self.is_dragging = paint::is_wall(def);
                self.just_built = sim.can_build(kind, corner).is_ok().then_some(corner);
                Some(Order::Build { kind, cell: corner })
            }
            Tool::Route(hangar, waypoints) => {
                waypoints.push(cell.centre());
                let (hangar, route) = (*hangar, waypoints.clone());
                if route.len() == MAX_WAYPOINTS {
                    self.tool = Tool::Inspect(hangar);
                }
                (route.len() > 1).then_some(Order::Patrol { cell: Cell::at(selected?.pos), route })
            }
            Tool::None | Tool::Inspect(_) => {
                self.tool = tower.map_or(Tool::None, |tower| Tool::Inspect(tower.id));
                None
            }
        }
    }

    /// Builds on every free cell that the cursor has crossed since the last build.
    fn drag(&mut self, input: &InputState, sim: &Sim) -> Vec<Order> {
        self.is_dragging &= is_build_held(input);
        let (Some(kind), Some(pos), true) = (self.blueprint(), self.pos, self.is_dragging) else {
            return Vec::new();
        };
        let to = Cell::at(pos);
        let from = self.just_built.replace(to).unwrap_or(to);
        paint::wall(from, to)
            .filter(|&cell| sim.can_build(kind, cell).is_ok())
            .map(|cell| Order::Build { kind, cell })
            .collect()
    }
}

fn is_build_held(input: &InputState) -> bool {
    input.is_held(Button::LeftMouse) || input.is_action_down(Action::Place)
}
