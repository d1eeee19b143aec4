//! Which part of a drawing is on screen, and how large.

use super::layout::Point;
use crate::browser::Size;

const SCALES: (f64, f64) = (0.02, 4.0);
/// Left to itself the camera shows part of a large graph rather than all of it too small to read.
const SMALLEST_READABLE: f64 = 0.62;
/// To have several blocks in sight at once, it goes down to where only their tints and titles can be told.
const SMALLEST_RECOGNISABLE: f64 = 0.3;
/// The room that is kept between a block being shown and the edge of the viewport.
const MARGIN: f64 = 12.0;

/// A rectangle of the drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    pub fn around((x, y): Point, (width, height): (f64, f64)) -> Area {
        Area { left: x - width / 2.0, top: y - height / 2.0, right: x + width / 2.0, bottom: y + height / 2.0 }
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
    pub fn fitting(drawing: Size, viewport: Size, largest: f64) -> Camera {
        let scale = (viewport.width / drawing.width).min(viewport.height / drawing.height).clamp(SCALES.0, largest);
        Camera { x: (viewport.width - drawing.width * scale) / 2.0, y: 0.0, scale }
    }

    /// All of the drawing if that can be read, or else its top around `entry`.
    pub fn resting(drawing: Size, viewport: Size, largest: f64, entry: Point) -> Camera {
        let whole = Camera::fitting(drawing, viewport, largest);
        let scale = SMALLEST_READABLE;
        let spare = viewport.width - drawing.width * scale;
        match whole.scale >= scale {
            true => whole,
            false if spare >= 0.0 => Camera { x: spare / 2.0, y: 0.0, scale },
            false => Camera { x: (viewport.width / 2.0 - entry.0 * scale).clamp(spare, 0.0), y: 0.0, scale },
        }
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

    pub fn sees(self, point: Point, viewport: Size) -> bool {
        let (x, y) = self.on_screen(point);
        (0.0..viewport.width).contains(&x) && (0.0..viewport.height).contains(&y)
    }

    /// Whether more than a sliver of `area` is on screen.
    pub fn sees_part_of(self, area: Area, viewport: Size) -> bool {
        let (left, top) = self.on_screen((area.left, area.top));
        let (right, bottom) = self.on_screen((area.right, area.bottom));
        right > MARGIN && bottom > MARGIN && left < viewport.width - MARGIN && top < viewport.height - MARGIN
    }

    fn sees_all_of(self, area: Area, viewport: Size) -> bool {
        self.sees((area.left, area.top), viewport) && self.sees((area.right, area.bottom), viewport)
    }

    /// Shows all of `areas`, no larger than `scale`. If they are too far apart for that, it shows the first few.
    pub fn framing(self, areas: &[Area], scale: f64, viewport: Size) -> Camera {
        let Some((&first, others)) = areas.split_first() else { return self };
        let mut area = first;
        for &other in others {
            if area.with(other).scale_within(viewport) >= SMALLEST_RECOGNISABLE {
                area = area.with(other);
            }
        }
        let scale = area.scale_within(viewport).max(SMALLEST_RECOGNISABLE).min(scale);
        if scale == self.scale && self.sees_all_of(area, viewport) {
            return self;
        }
        let middle = (area.left.midpoint(area.right), area.top.midpoint(area.bottom));
        let centred = Camera { scale, ..self }.centred_on(middle, viewport);
        // A block that is too tall even so is shown from its title down.
        Camera { y: centred.y.max(MARGIN - area.top * scale), ..centred }
    }

    pub fn centred_on(self, point: Point, viewport: Size) -> Camera {
        let (x, y) = self.on_screen(point);
        self.panned((viewport.width / 2.0 - x, viewport.height / 2.0 - y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEWPORT: Size = Size { width: 400.0, height: 400.0 };

    #[test]
    fn zooming_keeps_the_pivot_still() {
        let camera = Camera { x: 10.0, y: 20.0, scale: 1.0 };
        assert_eq!(camera.zoomed(2.0, (110.0, 120.0)).on_screen((100.0, 100.0)), (110.0, 120.0));
    }

    #[test]
    fn framing_zooms_out_for_blocks_that_are_apart_and_leaves_out_those_too_far_away() {
        let block = |y| Area::around((100.0, y), (100.0, 50.0));
        let start = Camera { x: 0.0, y: 0.0, scale: 1.0 };
        assert_eq!(start.framing(&[block(100.0)], 1.0, VIEWPORT), start);

        let both = start.framing(&[block(900.0), block(9000.0), block(300.0)], 1.0, VIEWPORT);
        assert!(both.sees_all_of(block(900.0).with(block(300.0)), VIEWPORT));
        assert!(!both.sees_part_of(block(9000.0), VIEWPORT));
        assert_eq!(both.framing(&[block(900.0)], 1.0, VIEWPORT).scale, 1.0);
    }

    #[test]
    fn a_large_graph_rests_readable_at_its_entry_and_can_still_be_fitted() {
        let drawing = Size { width: 4000.0, height: 2000.0 };
        let entry = (3000.0, 20.0);
        let resting = Camera::resting(drawing, VIEWPORT, 1.0, entry);
        assert!(resting.scale == SMALLEST_READABLE && resting.sees(entry, VIEWPORT));
        assert_eq!(Camera::fitting(drawing, VIEWPORT, 1.0).scale, 0.1);
    }
}
