//! Dates: `struct tm`, and the conversions between it and `time_t`. Local time is UTC.

use super::errors::Errno;
use super::{Body, Invocation, date_text};
use crate::problem::Outcome;

const DAY: i64 = 86_400;
/// The days in 400 years, after which the calendar repeats.
const CYCLE: i64 = 146_097;
const SIZE_OF_TM: usize = 56;
/// Where `tm_gmtoff` and `tm_zone` lie.
pub(super) const OFFSET_MEMBER: u64 = 40;
pub(super) const ZONE_MEMBER: u64 = 48;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "gmtime" => |call| shared_date(call).and_then(|date| break_down(call, date, "GMT")),
        "localtime" => |call| shared_date(call).and_then(|date| break_down(call, date, "UTC")),
        "gmtime_r" => |call| break_down(call, call.word(1), "GMT"),
        "localtime_r" => |call| break_down(call, call.word(1), "UTC"),
        "mktime" | "timelocal" => |call| {
            let date = Date::load(call, call.word(0))?;
            // Summer time is an hour ahead, even where there is none.
            normalize(call, date.seconds() - if date.is_summer > 0 { 3600 } else { 0 }, "UTC")
        },
        "timegm" => |call| normalize(call, Date::load(call, call.word(0))?.seconds(), "GMT"),
        "tzset" => |_| Ok(0),
        _ => return date_text::find(name),
    })
}

/// The members of a `struct tm`, which need not be in range. The year is whole, and months count from 0.
#[derive(Clone, Copy)]
pub(super) struct Date {
    pub second: i64,
    pub minute: i64,
    pub hour: i64,
    pub day: i64,
    pub month: i64,
    pub year: i64,
    pub weekday: i64,
    pub day_of_year: i64,
    pub is_summer: i64,
}

/// The days from 1970 to the start of a month.
pub(super) fn days_before(year: i64, month: i64) -> i64 {
    // In a year that starts in March the leap day comes last, and five months always have 153 days.
    let months = year * 12 + month - 2;
    let year = months.div_euclid(12);
    let month = months.rem_euclid(12);
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    year * 365 + leap_days + (153 * month + 2) / 5 - 719_468
}

impl Date {
    /// `None` if the year does not fit in `tm_year`.
    pub fn at(seconds: i64) -> Option<Date> {
        let days = seconds.div_euclid(DAY);
        let time = seconds.rem_euclid(DAY);
        let about = 1970 + (days * 400).div_euclid(CYCLE);
        let year = (about - 1..=about + 1).rfind(|&year| days_before(year, 0) <= days)?;
        let month = (0..12).rfind(|&month| days_before(year, month) <= days)?;
        i32::try_from(year - 1900).ok()?;
        Some(Date {
            second: time % 60,
            minute: time / 60 % 60,
            hour: time / 3600,
            day: days - days_before(year, month) + 1,
            month,
            year,
            weekday: (days + 4).rem_euclid(7),
            day_of_year: days - days_before(year, 0),
            is_summer: 0,
        })
    }

    pub fn seconds(&self) -> i64 {
        (days_before(self.year, self.month) + self.day - 1) * DAY + self.hour * 3600 + self.minute * 60 + self.second
    }

    pub fn load(call: &Invocation, address: u64) -> Outcome<Date> {
        let (members, _) = call.machine.memory.read(address, 36)?.as_chunks();
        let [second, minute, hour, day, month, year, weekday, day_of_year, is_summer] =
            std::array::from_fn(|at| i32::from_le_bytes(members[at]).into());
        Ok(Date { second, minute, hour, day, month, year: year + 1900, weekday, day_of_year, is_summer })
    }

    pub fn store(&self, call: &mut Invocation, address: u64, zone: &'static str) -> Outcome {
        let Date { second, minute, hour, day, month, year, weekday, day_of_year, is_summer } = *self;
        let members = [second, minute, hour, day, month, year - 1900, weekday, day_of_year, is_summer];
        call.memory().write(address, members.map(|member| (member as i32).to_le_bytes()).as_flattened())?;
        let zone = call.machine.library_string(zone)?;
        call.memory().store_pointer(address.wrapping_add(OFFSET_MEMBER), 0)?;
        call.memory().store_pointer(address.wrapping_add(ZONE_MEMBER), zone)
    }
}

/// The one `struct tm` that `gmtime`, `localtime` and `ctime` all write to.
pub(super) fn shared_date(call: &mut Invocation) -> Outcome<u64> {
    call.machine.library_object("date", |_| Ok(vec![0; SIZE_OF_TM]))
}

/// Writes the date of the time that the first argument points to. Gives `address`, or null.
pub(super) fn break_down(call: &mut Invocation, address: u64, zone: &'static str) -> Outcome<u128> {
    call.spend(16);
    match Date::at(call.machine.memory.load_pointer(call.word(0))? as i64) {
        Some(date) => date.store(call, address, zone).map(|()| address.into()),
        None => call.set_errno(Errno::Overflow).map(|()| 0),
    }
}

fn normalize(call: &mut Invocation, seconds: i64, zone: &'static str) -> Outcome<u128> {
    call.spend(16);
    match Date::at(seconds) {
        Some(date) => date.store(call, call.word(0), zone).map(|()| seconds as u128),
        None => call.fail(Errno::Overflow),
    }
}
