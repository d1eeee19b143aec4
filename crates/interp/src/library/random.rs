//! Random numbers, in the sequences that glibc gives. For `rand`, each is the sum of the 3rd and the 31st before it.

use super::{Body, Invocation};
use crate::memory::Access;
use crate::problem::Outcome;
use crate::value::Scalar;

const LAG: usize = 31;
/// So many numbers are thrown away after seeding.
const WARM_UP: usize = 310;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "rand" | "random" => |call| Ok((call.machine.library.random.next() >> 1).into()),
        "srand" | "srandom" => |call| {
            call.spend(WARM_UP as u64 / 2);
            call.machine.library.random = Generator::new(call.int(0));
            Ok(0)
        },
        "rand_r" => rand_r,
        "srand48" => |call| {
            call.machine.library.congruential = u64::from(call.word(0) as u32) << 16 | 0x330e;
            Ok(0)
        },
        "drand48" => |call| Ok((next_of_48_bits(call) as f64 / (1u64 << 48) as f64).to_bits().into()),
        "lrand48" => |call| Ok((next_of_48_bits(call) >> 17).into()),
        "mrand48" => |call| Ok((next_of_48_bits(call) >> 16) as i32 as u128),
        _ => return None,
    })
}

/// The generator that POSIX prescribes.
fn next_of_48_bits(call: &mut Invocation) -> u64 {
    let state = &mut call.machine.library.congruential;
    *state = state.wrapping_mul(0x5_deec_e66d).wrapping_add(11) % (1 << 48);
    *state
}

/// Three turns of the C standard's sample generator, which give 11, 10 and 10 bits.
fn rand_r(call: &mut Invocation) -> Outcome<u128> {
    let mut seed = call.machine.memory.load(call.word(0), Access::whole(Scalar::INT))?.bits as u32;
    let mut number = 0;
    for bits in [11, 10, 10] {
        seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12345);
        number = (number << bits) | ((seed >> 16) % (1 << bits));
    }
    call.store(call.word(0), Scalar::INT, seed.into()).map(|()| number.into())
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
