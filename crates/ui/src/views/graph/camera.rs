//! Which part of a drawing is on screen, and how large.

use diagram::Rect;

use super::layout::Point;
use super::picture::FONT_SIZE;
use crate::browser::Size;

const SCALES: (f64, f64) = (0.02, 4.0);
/// No text on a projector is smaller than this many pixels, or than this share of the dumps' type.
const SMALLEST_PROJECTED: f64 = 14.05;
const PROJECTED_SHARE: f64 = 0.8;
/// To stay where it is for the next pass, it shows a graph this much smaller than it could.
const BEARABLE_SHRINKAGE: f64 = 0.72;
/// The room that is kept between a block being shown and the edge of the viewport.
const MARGIN: f64 = 12.0;

/// The scales that the camera takes by itself. The user may choose any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scales {
    /// To have several blocks in sight at once, it goes down to this.
    pub recognisable: f64,
    /// It shows part of a large graph, rather than all of it smaller than this.
    pub readable: f64,
    pub largest: f64,
}

impl Scales {
    /// `type_size` is that of the dumps, in pixels. At the smallest scale only tints and titles can be told.
    pub fn at_desk(type_size: f64) -> Scales {
        Scales { recognisable: 0.3, readable: 0.62, largest: (type_size / FONT_SIZE).max(1.0) * 1.1 }
    }

    /// An audience cannot zoom in, so all text stays large, and the camera pans instead.
    pub fn for_audience(type_size: f64) -> Scales {
        let smallest = SMALLEST_PROJECTED.max(type_size * PROJECTED_SHARE) / FONT_SIZE;
        Scales { recognisable: smallest, readable: smallest, ..Scales::at_desk(type_size) }
    }
}

/// A rectangle of the drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl From<Rect> for Area {
    fn from(Rect { left, top, right, bottom }: Rect) -> Area {
        Area { left: left.into(), top: top.into(), right: right.into(), bottom: bottom.into() }
    }
}

impl Area {
    pub fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// The band of it between two heights, which count from its top.
    pub fn between(self, top: f64, bottom: f64) -> Area {
        Area { top: self.top + top, bottom: self.top + bottom, ..self }
    }

    fn with(self, other: Area) -> Area {
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The largest scale at which all of it can be seen.
    fn scale_within(self, viewport: Size) -> f64 {
        let across = (viewport.width - 2.0 * MARGIN) / (self.right - self.left);
        let down = (viewport.height - 2.0 * MARGIN) / (self.bottom - self.top);
        across.min(down)
    }
}

/// The drawing's origin is at `x`, `y` of the viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub x: f64,
    pub y: f64,
    pub scale: f64,
}

impl Camera {
    /// All of the drawing, at the top of the viewport and no larger than `largest`.
    pub fn fitting(drawing: Area, viewport: Size, largest: f64) -> Camera {
        let across = viewport.width / (drawing.right - drawing.left);
        let scale = across.min(viewport.height / drawing.bottom).clamp(SCALES.0, largest);
        Camera { x: viewport.width / 2.0 - drawing.centre().0 * scale, y: 0.0, scale }
    }

    /// All of the drawing if that can be read, or else its top around `entry`.
    pub fn resting(drawing: Area, viewport: Size, scales: Scales, entry: Point) -> Camera {
        let whole = Camera::fitting(drawing, viewport, scales.largest);
        let scale = scales.readable;
        if whole.scale >= scale {
            return whole;
        }
        let at_left_end = -drawing.left * scale;
        let at_right_end = viewport.width - drawing.right * scale;
        if at_left_end <= at_right_end {
            return Camera { x: at_left_end.midpoint(at_right_end), y: 0.0, scale };
        }
        Camera { x: (viewport.width / 2.0 - entry.0 * scale).clamp(at_right_end, at_left_end), y: 0.0, scale }
    }

    /// Whether it shows `drawing` nearly as well as `resting` does, and so need not move.
    pub fn will_do_for(self, resting: Camera, drawing: Rect, viewport: Size, scales: Scales) -> bool {
        let view = self.view(viewport);
        let best = resting.view(viewport);
        // The drawing's margin may be lost.
        let slack = MARGIN as i32;
        let shows_as_much = view.left <= best.left.max(drawing.left) + slack
            && view.right >= best.right.min(drawing.right) - slack
            && view.bottom >= best.bottom.min(drawing.bottom) - slack;
        let is_at_top_of_large_graph = self.scale == scales.readable && resting.scale == scales.readable;
        is_at_top_of_large_graph || shows_as_much && self.scale >= resting.scale * BEARABLE_SHRINKAGE
    }

    /// The part of the drawing's plane that is on screen.
    pub fn view(self, viewport: Size) -> Rect {
        let across = |x: f64| ((x - self.x) / self.scale) as i32;
        let down = |y: f64| ((y - self.y) / self.scale) as i32;
        Rect { left: across(0.0), top: down(0.0), right: across(viewport.width), bottom: down(viewport.height) }
    }

    pub fn panned(self, (right, down): Point) -> Camera {
        Camera { x: self.x + right, y: self.y + down, ..self }
    }

    /// What is at `pivot` of the viewport stays there.
    pub fn zoomed(self, factor: f64, pivot: Point) -> Camera {
        let scale = (self.scale * factor).clamp(SCALES.0, SCALES.1);
        let ratio = scale / self.scale;
        Camera { x: pivot.0 - (pivot.0 - self.x) * ratio, y: pivot.1 - (pivot.1 - self.y) * ratio, scale }
    }

    fn on_screen(self, point: Point) -> Point {
        (self.x + point.0 * self.scale, self.y + point.1 * self.scale)
    }

    fn sees(self, point: Point, viewport: Size) -> bool {
        let (x, y) = self.on_screen(point);
        (0.0..viewport.width).contains(&x) && (0.0..viewport.height).contains(&y)
    }

    /// Whether more than a sliver of `area` is on screen.
    pub fn sees_part_of(self, area: Area, viewport: Size) -> bool {
        let (left, top) = self.on_screen((area.left, area.top));
        let (right, bottom) = self.on_screen((area.right, area.bottom));
        right > MARGIN && bottom > MARGIN && left < viewport.width - MARGIN && top < viewport.height - MARGIN
    }

    pub fn sees_all_of(self, area: Area, viewport: Size) -> bool {
        self.sees((area.left, area.top), viewport) && self.sees((area.right, area.bottom), viewport)
    }

    /// Shows all of `areas`, no larger than `scale`. If they are too far apart for that, it shows the first few.
    pub fn framing(self, areas: &[Area], scale: f64, viewport: Size, scales: Scales) -> Camera {
        let Some((&first, others)) = areas.split_first() else { return self };
        let mut area = first;
        for &other in others {
            if area.with(other).scale_within(viewport) >= scales.recognisable {
                area = area.with(other);
            }
        }
        let scale = area.scale_within(viewport).max(scales.recognisable).min(scale);
        if scale == self.scale { self.revealing(area, viewport) } else { Camera::centred_on(area, scale, viewport) }
    }

    /// Brings `area` to the middle, in each direction in which a part of it is out of sight.
    pub fn revealing(self, area: Area, viewport: Size) -> Camera {
        let (left, top) = self.on_screen((area.left, area.top));
        let (right, bottom) = self.on_screen((area.right, area.bottom));
        let centred = Camera::centred_on(area, self.scale, viewport);
        let x = if left >= 0.0 && right <= viewport.width { self.x } else { centred.x };
        let y = if top >= 0.0 && bottom <= viewport.height { self.y } else { centred.y };
        Camera { x, y, ..self }
    }

    /// A block that is too large is shown from its title on. No room is spent on what is above the drawing.
    fn centred_on(area: Area, scale: f64, viewport: Size) -> Camera {
        let (x, y) = area.centre();
        Camera {
            x: (viewport.width / 2.0 - x * scale).max(-area.left * scale),
            y: (viewport.height / 2.0 - y * scale).min(0.0).max(MARGIN - area.top * scale),
            scale,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEWPORT: Size = Size { width: 400.0, height: 400.0 };
    const DESK: Scales = Scales { recognisable: 0.3, readable: 0.62, largest: 1.1 };

    #[test]
    fn zooming_keeps_the_pivot_still() {
        let camera = Camera { x: 10.0, y: 20.0, scale: 1.0 };
        assert_eq!(camera.zoomed(2.0, (110.0, 120.0)).on_screen((100.0, 100.0)), (110.0, 120.0));
    }

    #[test]
    fn framing_zooms_out_for_blocks_that_are_apart_and_leaves_out_those_too_far_away() {
        let block = |y| Area { left: 50.0, top: y - 25.0, right: 150.0, bottom: y + 25.0 };
        let start = Camera { x: 0.0, y: 0.0, scale: 1.0 };
        assert_eq!(start.framing(&[block(100.0)], 1.0, VIEWPORT, DESK), start);

        let both = start.framing(&[block(900.0), block(9000.0), block(300.0)], 1.0, VIEWPORT, DESK);
        assert!(both.sees_all_of(block(900.0).with(block(300.0)), VIEWPORT));
        assert!(!both.sees_part_of(block(9000.0), VIEWPORT));
        assert_eq!(both.framing(&[block(900.0)], 1.0, VIEWPORT, DESK).scale, 1.0);
    }

    #[test]
    fn a_block_near_the_top_leaves_the_drawing_at_the_top() {
        let block = Area { left: 50.0, top: 60.0, right: 150.0, bottom: 110.0 };
        let start = Camera { x: 0.0, y: -500.0, scale: 0.5 };
        assert_eq!(start.revealing(block, VIEWPORT).y, 0.0);
        assert_eq!(start.framing(&[block], 1.0, VIEWPORT, DESK).y, 0.0);
    }

    #[test]
    fn for_an_audience_it_pans_and_never_shrinks() {
        let scales = Scales::for_audience(14.0);
        let drawing = Area { left: -300.0, top: 0.0, right: 300.0, bottom: 2000.0 };
        let block = |y| Area { left: -50.0, top: y, right: 50.0, bottom: y + 50.0 };
        let resting = Camera::resting(drawing, VIEWPORT, scales, (0.0, 20.0));
        let led = resting.framing(&[block(900.0), block(100.0)], resting.scale, VIEWPORT, scales);
        assert!(resting.scale * FONT_SIZE >= 14.0 && led.sees_all_of(block(900.0), VIEWPORT));
        assert_eq!((led.x, led.scale), (resting.x, resting.scale));
    }

    #[test]
    fn it_stays_for_a_graph_that_shrinks_a_little_and_not_for_one_that_outgrows_it_or_dwindles() {
        let drawing = |bottom| Rect { left: -100, top: 0, right: 100, bottom };
        let resting = |bottom| Camera::resting(drawing(bottom).into(), VIEWPORT, DESK, (0.0, 20.0));
        let stays = |bottom| resting(600).will_do_for(resting(bottom), drawing(bottom), VIEWPORT, DESK);
        assert_eq!([300, 500, 605, 640].map(stays), [false, true, true, false]);
    }

    #[test]
    fn a_large_graph_rests_readable_at_its_entry_and_can_still_be_fitted() {
        let drawing = Area { left: -500.0, top: 0.0, right: 3500.0, bottom: 2000.0 };
        let entry = (3000.0, 20.0);
        let resting = Camera::resting(drawing, VIEWPORT, DESK, entry);
        assert!(resting.scale == DESK.readable && resting.sees(entry, VIEWPORT));
        assert_eq!(Camera::fitting(drawing, VIEWPORT, 1.0).scale, 0.1);
    }
}
