//! The run's clock. It starts at the same moment every time, counts steps, and jumps ahead when the program sleeps.

use super::errors::Errno;
use super::{Body, Invocation};
use crate::problem::{Outcome, Problem};

/// What `time` gives at the start: 1 January 2000.
const EPOCH: u128 = 946_684_800;
const NANOSECONDS_PER_STEP: u128 = 10;
/// In nanoseconds, as all durations here are.
const SECOND: u128 = 1_000_000_000;
const MICROSECOND: u128 = 1000;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "clock" => |call| Ok(call.time_at_work() / MICROSECOND),
        "time" => |call| {
            let now = call.now() / SECOND;
            if call.word(0) != 0 {
                call.machine.memory.store_pointer(call.word(0), now as u64)?;
            }
            Ok(now)
        },
        "difftime" => |call| {
            let [end, start] = [0, 1].map(|at| i128::from(call.word(at) as i64));
            Ok(((end - start) as f64).to_bits().into())
        },
        "gettimeofday" => gettimeofday,
        "timespec_get" => |call| match call.int(1) {
            1 => store_time(call, call.word(0), call.now(), 1).map(|_| 1),
            _ => Ok(0),
        },
        "clock_gettime" => clock_gettime,
        "sleep" => |call| sleep(call, u128::from(call.word(0) as u32) * SECOND),
        "usleep" => |call| sleep(call, u128::from(call.word(0) as u32) * MICROSECOND),
        "nanosleep" => nanosleep,
        _ => return None,
    })
}

impl Invocation<'_> {
    fn time_at_work(&self) -> u128 {
        u128::from(self.machine.steps()) * NANOSECONDS_PER_STEP
    }

    fn time_since_start(&self) -> u128 {
        self.time_at_work() + self.machine.library.time_asleep
    }

    fn now(&self) -> u128 {
        EPOCH * SECOND + self.time_since_start()
    }
}

/// Writes whole seconds, and then the rest in `unit`s: a `struct timespec` or a `struct timeval`.
fn store_time(call: &mut Invocation, address: u64, time: u128, unit: u128) -> Outcome<u128> {
    let members = [time / SECOND, time % SECOND / unit].map(|member| (member as u64).to_le_bytes());
    call.memory().write(address, members.as_flattened()).map(|()| 0)
}

fn gettimeofday(call: &mut Invocation) -> Outcome<u128> {
    if call.word(1) != 0 {
        call.machine.memory.fill(call.word(1), 8, 0)?;
    }
    store_time(call, call.word(0), call.now(), MICROSECOND)
}

fn clock_gettime(call: &mut Invocation) -> Outcome<u128> {
    let time = match call.int(0) {
        // `CLOCK_REALTIME` and its coarse twin.
        0 | 5 => call.now(),
        // The kinds of `CLOCK_MONOTONIC`, and `CLOCK_BOOTTIME`.
        1 | 4 | 6 | 7 => call.time_since_start(),
        // The processor time of the process, and of the thread.
        2 | 3 => call.time_at_work(),
        other => return Err(Problem::unsupported(format_args!("clock {other} of `clock_gettime`")).into()),
    };
    store_time(call, call.word(1), time, 1)
}

fn sleep(call: &mut Invocation, duration: u128) -> Outcome<u128> {
    call.machine.library.time_asleep += duration;
    Ok(0)
}

fn nanosleep(call: &mut Invocation) -> Outcome<u128> {
    let member = |offset| call.machine.memory.load_pointer(call.word(0).wrapping_add(offset));
    let seconds = member(0)?;
    let nanoseconds = u128::from(member(8)?);
    if (seconds as i64) < 0 || nanoseconds >= SECOND {
        return call.fail(Errno::Invalid);
    }
    sleep(call, u128::from(seconds) * SECOND + nanoseconds)
}
