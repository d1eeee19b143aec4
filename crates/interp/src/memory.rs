//! Byte-addressed memory in which every object knows its bounds, whether it is alive, and which of its bits are set.
//!
//! An address is a plain 64-bit number, so it survives any cast or copy. Its upper half names the object and its lower
//! half is a signed offset: `0x700000004` is byte 4 of object 7. A pointer that strays therefore still names the object
//! that it came from, and never reaches a neighbour.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;

use tree::DeclId;

use crate::MEMORY_LIMIT;
use crate::code::Pc;
use crate::library::Stream;
use crate::problem::{Halt, Outcome, Problem, rules};
use crate::value::{Scalar, Value, low_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Read,
    Write,
}

/// The low bits of an object's number are its slot. The rest count how often the slot has been reused.
const SLOT_BITS: u32 = 23;
/// So many dead objects are remembered, to say what a stale pointer once pointed to.
const REMEMBERED: usize = 1024;
/// What each object costs besides its bytes: its record, and the least that a host's allocator takes for its two vectors.
const OVERHEAD: u64 = 144;
/// So many bytes can be copied or filled in the time of one step.
pub(crate) const TRAFFIC_PER_STEP: u64 = 128;
/// Looking at a byte takes so many times as long as copying it.
pub(crate) const TRAFFIC_PER_SCANNED_BYTE: u64 = 16;

/// What an object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    /// Object 0, around the null pointer.
    Null,
    Variable(DeclId),
    /// A variable that is declared but has no definition.
    Undefined(DeclId),
    Literal,
    Heap,
    /// From `alloca`, or a variable-length array.
    Stack,
    /// What a call passed for `...`.
    Arguments,
    /// Its position in the image's callables.
    Function(u32),
    Label(DeclId),
    Stream(Stream),
    /// What `fopen` gave, with its descriptor.
    File(u16),
    /// `errno`, `argv` and the like.
    Library,
}

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub owner: Owner,
    pub bytes: Vec<u8>,
    /// A one for each bit that has been written. It is empty for an object that starts out as zeros.
    set_bits: Vec<u8>,
    pub is_read_only: bool,
    pub born: Pc,
    pub died: Option<Pc>,
    number: u32,
}

impl Object {
    pub fn address(&self) -> u64 {
        u64::from(self.number) << 32
    }

    /// How far `address` lies from the start.
    pub fn offset_of(&self, address: u64) -> i64 {
        address.wrapping_sub(self.address()) as i64
    }

    /// Whether any of the byte's bits has been written.
    pub fn is_set(&self, at: usize) -> bool {
        self.set_bits.get(at).is_none_or(|&bits| bits != 0)
    }

    fn mark_set(&mut self, range: Range<usize>) {
        if let Some(bits) = self.set_bits.get_mut(range) {
            bits.fill(u8::MAX);
        }
    }

    pub fn store(&mut self, at: usize, access: Access, value: Value) {
        let set = if value.is_set { u128::MAX } else { 0 };
        access.insert(&mut self.bytes[at..], value.bits);
        if !self.set_bits.is_empty() {
            access.insert(&mut self.set_bits[at..], set);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    Zeros,
    Unset,
}

/// A read or write that memory has refused.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    pub address: u64,
    pub size: u64,
    pub is_write: bool,
}

/// How a scalar lies in memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Access {
    pub scalar: Scalar,
    /// The bytes that it touches.
    pub size: u8,
    /// For a bit-field, the bits that it skips in its first byte, and its width.
    pub bit_field: Option<(u8, u8)>,
}

impl Access {
    pub const POINTER: Access = Access { scalar: Scalar::POINTER, size: 8, bit_field: None };

    pub fn whole(scalar: Scalar) -> Access {
        Access { scalar, size: scalar.size(), bit_field: None }
    }

    pub fn bits(scalar: Scalar, skipped: u8, width: u8) -> Access {
        Access { scalar, size: (skipped + width).div_ceil(8), bit_field: Some((skipped, width)) }
    }

    #[inline]
    fn extract(self, bytes: &[u8]) -> u128 {
        let little_endian = |bytes: &[u8]| bytes.iter().rev().fold(0, |high, &byte| high << 8 | u128::from(byte));
        match (self.bit_field, self.size, bytes) {
            (None, 1, &[a, ..]) => a.into(),
            (None, 4, &[a, b, c, d, ..]) => u32::from_le_bytes([a, b, c, d]).into(),
            (None, 8, &[a, b, c, d, e, f, g, h, ..]) => u64::from_le_bytes([a, b, c, d, e, f, g, h]).into(),
            (None, size, _) => little_endian(&bytes[..size.into()]),
            (Some((skipped, width)), size, _) => {
                let rest = little_endian(&bytes[1..size.into()]);
                (rest << (8 - skipped) | u128::from(bytes[0] >> skipped)) & low_bits(width)
            }
        }
    }

    #[inline]
    fn insert(self, bytes: &mut [u8], bits: u128) {
        match (self.bit_field, usize::from(self.size)) {
            (None, 1) => bytes[0] = bits as u8,
            (None, 4) => bytes[..4].copy_from_slice(&(bits as u32).to_le_bytes()),
            (None, 8) => bytes[..8].copy_from_slice(&(bits as u64).to_le_bytes()),
            (None, size) => bytes[..size].copy_from_slice(&bits.to_le_bytes()[..size]),
            (Some((skipped, width)), size) => {
                for (at, byte) in (0..).zip(&mut bytes[..size]) {
                    let part = |all: u128| if at == 0 { all << skipped } else { all >> (8 * at - skipped) } as u8;
                    let mask = part(low_bits(width));
                    *byte = *byte & !mask | part(bits) & mask;
                }
            }
        }
    }
}

/// The latest write, which the page marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Register(usize),
    Bytes { address: u64, size: u64 },
}

#[derive(Clone, Debug)]
pub(crate) struct Memory {
    objects: Vec<Object>,
    /// Their slots, the longest dead first.
    dead: VecDeque<usize>,
    /// In bytes, as counted against the limit.
    pub used: u64,
    /// The bytes that have been allocated, copied or filled: time that the count of steps does not show.
    pub traffic: u64,
    /// The bytes that the library function under way has read.
    pub scanned: Cell<u64>,
    pub last_change: Option<Change>,
}

impl Memory {
    pub fn new() -> Memory {
        let mut memory = Memory {
            objects: vec![],
            dead: VecDeque::new(),
            used: 0,
            traffic: 0,
            scanned: Cell::new(0),
            last_change: None,
        };
        memory.adopt(Owner::Null, Vec::new(), Vec::new(), 0);
        memory
    }

    #[inline]
    pub fn require_room(&self, size: u64) -> Result<(), Problem> {
        if size > MEMORY_LIMIT - self.used {
            return Err(Problem::over_limit(rules::MEMORY_LIMIT, MEMORY_LIMIT >> 20, "MB of memory in a run"));
        }
        Ok(())
    }

    /// Counts `size` more bytes against the limit.
    #[inline]
    pub fn reserve(&mut self, size: u64) -> Result<(), Problem> {
        self.require_room(size)?;
        self.used += size;
        self.traffic += size;
        Ok(())
    }

    /// Counts work that takes as long as so many steps.
    pub fn spend(&mut self, steps: u64) {
        self.traffic = self.traffic.saturating_add(steps.saturating_mul(TRAFFIC_PER_STEP));
    }

    pub fn allocate(&mut self, owner: Owner, size: u64, contents: Contents, born: Pc) -> Result<u64, Problem> {
        self.reserve(size.saturating_add(OVERHEAD))?;
        let set_bits = if contents == Contents::Unset { vec![0; size as usize] } else { Vec::new() };
        Ok(self.adopt(owner, vec![0; size as usize], set_bits, born))
    }

    /// A new object that holds `bytes`.
    pub fn allocate_with(&mut self, owner: Owner, bytes: Vec<u8>, born: Pc) -> Result<u64, Problem> {
        self.reserve(bytes.len() as u64 + OVERHEAD)?;
        Ok(self.adopt(owner, bytes, Vec::new(), born))
    }

    fn adopt(&mut self, owner: Owner, bytes: Vec<u8>, set_bits: Vec<u8>, born: Pc) -> u64 {
        let number = self.objects.len() as u32;
        let mut object = Object { owner, bytes, set_bits, is_read_only: false, born, died: None, number };
        if self.dead.len() <= REMEMBERED {
            self.objects.push(object);
            return u64::from(number) << 32;
        }
        let slot = self.dead.pop_front().expect("some objects are dead");
        // The top bit stays clear, so that an address is a positive `long`.
        object.number = (self.objects[slot].number + (1 << SLOT_BITS)) & i32::MAX as u32;
        self.objects[slot] = object;
        self.objects[slot].address()
    }

    /// Ends the life of the object that starts at `address`.
    pub fn release(&mut self, address: u64, died: Pc) {
        if let Some((bytes, _)) = self.bury(address, died) {
            self.used -= bytes.len() as u64 + OVERHEAD;
        }
    }

    /// Ends a variable's life, and gives it a new, unset object for the next time that its block is entered.
    pub fn renew(&mut self, address: u64, died: Pc) -> u64 {
        let Some(&Object { owner, born, .. }) = self.object(address) else { return address };
        let Some((bytes, mut set_bits)) = self.bury(address, died) else { return address };
        set_bits.fill(0);
        self.traffic += bytes.len() as u64;
        self.adopt(owner, bytes, set_bits, born)
    }

    fn bury(&mut self, address: u64, died: Pc) -> Option<(Vec<u8>, Vec<u8>)> {
        let slot = self.slot(address).filter(|&slot| self.objects[slot].died.is_none())?;
        self.dead.push_back(slot);
        let object = &mut self.objects[slot];
        object.died = Some(died);
        Some((std::mem::take(&mut object.bytes), std::mem::take(&mut object.set_bits)))
    }

    #[inline]
    fn slot(&self, address: u64) -> Option<usize> {
        let (slot, number) = name(address);
        (self.objects.get(slot)?.number == number).then_some(slot)
    }

    /// The object, dead or alive, that `address` was derived from.
    pub fn object(&self, address: u64) -> Option<&Object> {
        Some(&self.objects[self.slot(address)?])
    }

    pub fn object_mut(&mut self, address: u64) -> Option<&mut Object> {
        self.slot(address).map(|slot| &mut self.objects[slot])
    }

    /// Whether `address` names an object that has been dead for so long that its slot was reused.
    pub fn is_forgotten(&self, address: u64) -> bool {
        let (slot, number) = name(address);
        self.objects.get(slot).is_some_and(|object| object.number > number)
    }

    /// Checks an access. A dead object has no bytes, so the bounds catch that too.
    #[inline]
    fn locate(&self, address: u64, size: u64, intent: Intent) -> Outcome<(usize, Range<usize>)> {
        let is_write = intent == Intent::Write;
        let start = u64::from(address as u32);
        if let Some(slot) = self.slot(address)
            && start.saturating_add(size) <= self.objects[slot].bytes.len() as u64
            && !(is_write && self.objects[slot].is_read_only)
        {
            return Ok((slot, start as usize..(start + size) as usize));
        }
        Err(refusal(Attempt { address, size, is_write }))
    }

    #[inline]
    fn locate_write(&mut self, address: u64, size: u64) -> Outcome<(&mut Object, Range<usize>)> {
        let (slot, range) = self.locate(address, size, Intent::Write)?;
        self.last_change = Some(Change::Bytes { address, size });
        Ok((&mut self.objects[slot], range))
    }

    /// The value counts as set if any of its bits is, since a struct may be copied as one integer, padding and all.
    #[inline]
    pub fn load(&self, address: u64, access: Access) -> Outcome<Value> {
        let (slot, range) = self.locate(address, access.size.into(), Intent::Read)?;
        let object = &self.objects[slot];
        let is_set = object.set_bits.get(range.clone()).is_none_or(|set_bits| access.extract(set_bits) != 0);
        Ok(Value { bits: access.scalar.fit(access.extract(&object.bytes[range])), is_set })
    }

    #[inline]
    pub fn store(&mut self, address: u64, access: Access, value: Value) -> Outcome {
        let (object, range) = self.locate_write(address, access.size.into())?;
        object.store(range.start, access, value);
        Ok(())
    }

    pub fn load_pointer(&self, address: u64) -> Outcome<u64> {
        Ok(self.load(address, Access::POINTER)?.address())
    }

    pub fn store_pointer(&mut self, address: u64, pointer: u64) -> Outcome {
        self.store(address, Access::POINTER, Value::of(pointer.into()))
    }

    pub fn read(&self, address: u64, size: u64) -> Outcome<&[u8]> {
        if size == 0 {
            return Ok(&[]);
        }
        let (slot, range) = self.locate(address, size, Intent::Read)?;
        self.scanned.update(|scanned| scanned + size);
        Ok(&self.objects[slot].bytes[range])
    }

    /// The bytes, to be overwritten.
    fn overwrite(&mut self, address: u64, size: u64) -> Outcome<&mut [u8]> {
        if size == 0 {
            return Ok(&mut []);
        }
        self.locate(address, size, Intent::Write)?;
        self.traffic += size;
        let (object, range) = self.locate_write(address, size)?;
        object.mark_set(range.clone());
        Ok(&mut object.bytes[range])
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Outcome {
        self.overwrite(address, bytes.len() as u64).map(|target| target.copy_from_slice(bytes))
    }

    pub fn fill(&mut self, address: u64, size: u64, byte: u8) -> Outcome {
        self.overwrite(address, size).map(|target| target.fill(byte))
    }

    /// As `memmove`. What is unset in the source is unset in the copy.
    pub fn copy(&mut self, to: u64, from: u64, size: u64) -> Outcome {
        if size == 0 {
            return Ok(());
        }
        let (source, from) = self.locate(from, size, Intent::Read)?;
        let (target, range) = self.locate(to, size, Intent::Write)?;
        self.last_change = Some(Change::Bytes { address: to, size });
        self.traffic += size;
        let Ok([source, target]) = self.objects.get_disjoint_mut([source, target]) else {
            let object = &mut self.objects[source];
            object.bytes.copy_within(from.clone(), range.start);
            if !object.set_bits.is_empty() {
                object.set_bits.copy_within(from, range.start);
            }
            return Ok(());
        };
        target.bytes[range.clone()].copy_from_slice(&source.bytes[from.clone()]);
        match (source.set_bits.get(from), target.set_bits.get_mut(range.clone())) {
            (Some(set_bits), Some(copy)) => copy.copy_from_slice(set_bits),
            _ => target.mark_set(range),
        }
        Ok(())
    }

    /// The bytes before the first that `is_end` accepts, but at most `limit`.
    pub fn read_until(&self, address: u64, limit: u64, is_end: impl Fn(u8) -> bool) -> Outcome<&[u8]> {
        if limit == 0 {
            return Ok(&[]);
        }
        let (slot, first) = self.locate(address, 1, Intent::Read)?;
        let rest = &self.objects[slot].bytes[first.start..];
        let rest = &rest[..limit.min(rest.len() as u64) as usize];
        let found = rest.iter().position(|&byte| is_end(byte));
        self.scanned.update(|scanned| scanned + found.unwrap_or(rest.len()) as u64);
        match found {
            Some(length) => Ok(&rest[..length]),
            None if rest.len() as u64 == limit => Ok(rest),
            None => Err(refusal(Attempt { address: address + rest.len() as u64, size: 1, is_write: false })),
        }
    }

    /// A C string, without its terminator.
    pub fn string(&self, address: u64) -> Outcome<&[u8]> {
        self.string_within(address, u64::MAX)
    }

    pub fn string_within(&self, address: u64, limit: u64) -> Outcome<&[u8]> {
        self.read_until(address, limit, |byte| byte == 0)
    }

    pub fn write_string(&mut self, address: u64, text: &[u8]) -> Outcome {
        self.write(address, &[text, &[0]].concat())
    }

    /// About what a clone would cost the host, in bytes.
    pub fn footprint(&self) -> u64 {
        2 * self.used + (self.objects.len() * size_of::<Object>()) as u64
    }
}

/// The slot and number of the object that `address` is nearest to.
#[inline]
fn name(address: u64) -> (usize, u32) {
    let number = (address.wrapping_add(1 << 31) >> 32) as u32;
    ((number % (1 << SLOT_BITS)) as usize, number)
}

#[cold]
fn refusal(attempt: Attempt) -> Box<Halt> {
    Box::new(Halt::BadAccess(attempt))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bit_field_leaves_its_neighbours_unset() {
        let mut memory = Memory::new();
        let address = memory.allocate(Owner::Heap, 2, Contents::Unset, 0).unwrap();
        let [low, straddling] = [(0, 3), (3, 9)].map(|(skipped, width)| Access::bits(Scalar::INT, skipped, width));
        memory.store(address, straddling, Value::of(0x1ff)).unwrap();
        assert_eq!(memory.read(address, 2).unwrap(), [0xf8, 0x0f]);
        assert_eq!(memory.load(address, straddling).unwrap(), Value::of(0x1ff));
        assert!(!memory.load(address, low).unwrap().is_set);
    }

    #[test]
    fn a_stale_pointer_stays_invalid_once_its_slot_is_reused() {
        let mut memory = Memory::new();
        let stale = memory.allocate(Owner::Heap, 1, Contents::Zeros, 0).unwrap();
        let latest = (0..3 * REMEMBERED).fold(stale, |address, _| memory.renew(address, 0));
        assert!(memory.objects.len() < 2 * REMEMBERED && memory.is_forgotten(stale));
        assert!(memory.read(stale, 1).is_err() && memory.read(latest, 1).is_ok());
    }
}
