//! `rand`, with the sequence that glibc gives: each number is the sum of the 3rd and the 31st before it.

use super::Body;

const LAG: usize = 31;
/// So many numbers are thrown away after seeding.
const WARM_UP: usize = 310;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "rand" | "random" => |call| Ok((call.machine.library.random.next() >> 1).into()),
        "srand" | "srandom" => |call| {
            call.machine.library.random = Generator::new(call.int(0));
            Ok(0)
        },
        _ => return None,
    })
}

#[derive(Clone)]
pub(super) struct Generator {
    recent: [u32; LAG],
    oldest: usize,
}

impl Generator {
    pub fn new(seed: i32) -> Generator {
        let mut next = i64::from(if seed == 0 { 1 } else { seed });
        let recent = std::array::from_fn(|_| {
            let following = (16807 * next).rem_euclid(i32::MAX.into());
            std::mem::replace(&mut next, following) as u32
        });
        let mut generator = Generator { recent, oldest: 3 };
        for _ in 0..WARM_UP {
            generator.next();
        }
        generator
    }

    fn next(&mut self) -> u32 {
        let sum = self.recent[self.oldest].wrapping_add(self.recent[(self.oldest + LAG - 3) % LAG]);
        self.recent[self.oldest] = sum;
        self.oldest = (self.oldest + 1) % LAG;
        sum
    }
}
