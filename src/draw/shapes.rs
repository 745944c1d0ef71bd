//! Boxes, lines and circles.

use super::{
    canvas::{Canvas, source},
    colour::Colour,
    masks::Shape,
    quad::Quad,
};
use crate::{art::Sprite, geometry::collision::Rect};
use glam::Vec2;
use std::f32::consts::TAU;

/// One texel from the middle of the white sprite, out of reach of any filtering.
fn solid() -> Rect {
    Rect::around(source(Sprite::White).centre(), Vec2::ONE)
}

impl Canvas {
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.push_area(self.to_device(area), solid(), [colour; 2]);
    }

    pub fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        self.push_area(self.to_device(area), solid(), [top, bottom]);
    }

    /// A gradient from left to right.
    pub fn horizontal_gradient(&mut self, area: Rect, left: Colour, right: Colour) {
        let Rect { min, max } = self.to_device(area);
        let corners = [min.with_y(max.y), min, max.with_y(min.y), max];
        self.push(Quad { corners, source: solid(), tints: [left, right] });
    }

    /// A filled box with round corners, and a thin border.
    pub fn panel(&mut self, area: Rect, radius: f32, fill: Colour, border: Colour) {
        if let Some(transcript) = self.transcript.as_mut().filter(|_| fill.0[3] > 160) {
            transcript.panels.push((area, transcript.next_depth(self.layer)));
        }
        self.rounded(area, radius, fill);
        let stroke = self.scale.round().max(1.0);
        let (outer, inner) = self.corners(area, radius, Some(stroke as u16), border);
        let (left, right, top, bottom) = (outer.min.x, outer.max.x, outer.min.y, outer.max.y);
        let size = inner.size();
        for edge in [
            Rect::new(inner.min.x, top, size.x, stroke),
            Rect::new(inner.min.x, bottom - stroke, size.x, stroke),
            Rect::new(left, inner.min.y, stroke, size.y),
            Rect::new(right - stroke, inner.min.y, stroke, size.y),
        ] {
            self.push_area(edge, solid(), [border; 2]);
        }
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Colour) {
        let (outer, inner) = self.corners(area, radius, None, colour);
        for strip in [
            Rect { min: outer.min.with_x(inner.min.x), max: inner.min.with_x(inner.max.x) },
            Rect { min: inner.min.with_x(outer.min.x), max: inner.max.with_x(outer.max.x) },
            Rect { min: inner.max.with_x(inner.min.x), max: outer.max.with_x(inner.max.x) },
        ] {
            self.push_area(strip, solid(), [colour; 2]);
        }
    }

    /// Draws a box's four corners. Gives its outline and its corners' centres, in device pixels.
    fn corners(
        &mut self,
        area: Rect,
        radius: f32,
        stroke: Option<u16>,
        colour: Colour,
    ) -> (Rect, Rect) {
        let outer = self.to_device(area);
        let radius =
            (radius * self.scale).round().min(outer.size().min_element() / 2.0).floor().max(0.0);
        let inner = outer.grown(-radius);
        if let Some(circle) = self.masks.get(Shape::Circle { radius: radius as u16, stroke }) {
            for quarter in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                let square = |min: Vec2| Rect { min, max: min + radius };
                let place = square(outer.min + (outer.size() - radius) * quarter);
                self.push_area(place, square(circle.source.min + quarter * radius), [colour; 2]);
            }
        }
        (outer, inner)
    }

    /// A bar that is filled to `fraction` of its width.
    pub fn meter(&mut self, area: Rect, fraction: f32, colour: Colour, track: Colour) {
        let radius = (area.size().y / 2.0).min(3.0);
        let filled = area.max.with_x(area.min.x + area.size().x * fraction.clamp(0.0, 1.0));
        self.rounded(area, radius, track);
        self.rounded(Rect { max: filled, ..area }, radius, colour);
    }

    /// With soft edges, which is all the anti-aliasing that it gets.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let aside = (to - from).normalize_or_zero().perp() * (width + 0.5);
        let corners =
            [from - aside, to - aside, to + aside, from + aside].map(|at| at * self.scale);
        let beam = source(Sprite::Beam);
        let source = Rect::around(beam.centre(), Vec2::new(1.0, beam.size().y / 2.0));
        self.push(Quad { corners, source, tints: [colour; 2] });
    }

    /// Part of a circle, clockwise from the top. `fraction` is 1 for all of it.
    pub fn arc(&mut self, centre: Vec2, radius: f32, fraction: f32, width: f32, colour: Colour) {
        if self.is_spent() {
            return;
        }
        let pieces = (radius.sqrt() * 6.0 * fraction).ceil().clamp(1.0, 160.0);
        let point = |piece: f32| {
            centre + Vec2::from_angle(TAU * (fraction * piece / pieces - 0.25)) * radius
        };
        for piece in 0..pieces as u32 {
            self.line(point(piece as f32), point(piece as f32 + 1.0), width, colour);
        }
    }

    /// `phase` slides the dashes along, a whole dash and gap for each 1.
    pub fn dashes(&mut self, from: Vec2, to: Vec2, phase: f32, width: f32, colour: Colour) {
        const PITCH: f32 = 14.0;
        if self.is_spent() {
            return;
        }
        let (direction, length) = (to - from).normalize_and_length();
        for dash in -1..(length / PITCH).ceil().min(200.0) as i32 {
            let start = (dash as f32 + phase.rem_euclid(1.0)) * PITCH;
            let at = |distance: f32| from + direction * distance.clamp(0.0, length);
            self.line(at(start), at(start + PITCH / 2.0), width, colour);
        }
    }
}
