//! Which part of a drawing is on screen, and how large.

use super::layout::Point;
use crate::browser::Size;

const SCALES: (f64, f64) = (0.02, 4.0);
/// Left to itself the camera shows part of a large graph rather than all of it too small to read.
const SMALLEST_READABLE: f64 = 0.62;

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
        let (whole, scale) = (Camera::fitting(drawing, viewport, largest), SMALLEST_READABLE);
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
    fn a_large_graph_rests_readable_at_its_entry_and_can_still_be_fitted() {
        let (drawing, entry) = (Size { width: 4000.0, height: 2000.0 }, (3000.0, 20.0));
        let resting = Camera::resting(drawing, VIEWPORT, 1.0, entry);
        assert!(resting.scale == SMALLEST_READABLE && resting.sees(entry, VIEWPORT));
        assert_eq!(Camera::fitting(drawing, VIEWPORT, 1.0).scale, 0.1);
    }
}
