//! Dragging with one pointer and pinching with two.

use super::camera::Camera;
use super::layout::Point;

/// A press that moves less than this is a click.
const DRAG_THRESHOLD: f64 = 4.0;

struct Pointer {
    id: i32,
    from: Point,
    at: Point,
}

/// The pointers that are down. Their places are in the viewport.
#[derive(Default)]
pub struct Gesture {
    pointers: Vec<Pointer>,
    /// The camera when each pointer was at its `from`.
    start: Option<Camera>,
    /// It is no click.
    pub has_moved: bool,
}

impl Gesture {
    pub fn press(&mut self, id: i32, at: Point, camera: Camera) {
        self.pointers.push(Pointer { id, from: at, at });
        self.start_from(camera);
    }

    pub fn release(&mut self, id: i32, camera: Camera) {
        self.pointers.retain(|pointer| pointer.id != id);
        self.start_from(camera);
    }

    fn start_from(&mut self, camera: Camera) {
        self.start = Some(camera);
        for pointer in &mut self.pointers {
            pointer.from = pointer.at;
        }
    }

    /// The camera that keeps the drawing under the pointers.
    pub fn slide(&mut self, id: i32, to: Point) -> Option<Camera> {
        let moved = self.pointers.iter_mut().find(|pointer| pointer.id == id)?;
        moved.at = to;
        self.has_moved |= distance(moved.from, to) > DRAG_THRESHOLD;
        let start = self.start.filter(|_| self.has_moved)?;
        match &self.pointers[..] {
            [] => None,
            [only] => Some(start.panned(way(only.from, only.at))),
            [one, other, ..] => {
                let spread = distance(one.at, other.at) / distance(one.from, other.from).max(1.0);
                let from = middle(one.from, other.from);
                Some(start.zoomed(spread, from).panned(way(from, middle(one.at, other.at))))
            }
        }
    }
}

fn way(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

fn distance(from: Point, to: Point) -> f64 {
    let (right, down) = way(from, to);
    right.hypot(down)
}

fn middle(one: Point, other: Point) -> Point {
    (one.0.midpoint(other.0), one.1.midpoint(other.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pinch_zooms_about_the_fingers_and_the_one_left_drags_on_without_a_jump() {
        let camera = Camera { x: 0.0, y: 0.0, scale: 1.0 };
        let mut gesture = Gesture::default();
        gesture.press(1, (90.0, 100.0), camera);
        gesture.press(2, (110.0, 100.0), camera);
        gesture.slide(1, (80.0, 100.0));
        let pinched = gesture.slide(2, (120.0, 100.0)).unwrap();
        assert_eq!(pinched, Camera { x: -100.0, y: -100.0, scale: 2.0 });
        gesture.release(1, pinched);
        assert_eq!(gesture.slide(2, (125.0, 100.0)), Some(pinched.panned((5.0, 0.0))));
    }
}
