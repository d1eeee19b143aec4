//! Values as they might be written in C: `-3`, `65 'A'`, `&a[2]`, `{x = 1, y = ?}`.

use ctypes::{IntKind, Length, Real, Type, TypeKind};

use super::object::Part;
use crate::library::shortest;
use crate::machine::Machine;
use crate::memory::{Access, Object, Owner};
use crate::value::{Scalar, Value};

/// A text is cut short once it has so many bytes.
const LONGEST: usize = 80;
/// A larger object is not searched for a byte that is set.
const SEARCHED: usize = 4096;

impl Machine {
    /// `None` for an unset value.
    pub(super) fn scalar_text(&self, ty: Type, value: Value) -> Option<String> {
        let scalar = Scalar::of(self.types(), ty).filter(|_| value.is_set)?;
        Some(match (self.types().kind(ty), scalar) {
            (_, Scalar::Real(format)) => shortest(Real::from_bits(format, value.bits)),
            (TypeKind::Complex(part), _) => {
                format!(
                    "__complex__ ({}, {})",
                    self.types().int_format(part)?.wrap(value.bits as i128),
                    value.bits >> 64
                )
            }
            (TypeKind::Pointer(pointee), _) => self.pointer_text(value.address(), pointee),
            (TypeKind::Int(IntKind::Char), _) if (1..127).contains(&value.bits) => {
                format!("{} '{}'", value.bits, [value.bits as u8].escape_ascii())
            }
            // GCC computes offsets in an unsigned type, and steps backwards by wrapping around.
            (TypeKind::Int(IntKind::Size), _) => (value.bits as i64).to_string(),
            (_, Scalar::Int(format)) => format.wrap(value.bits as i128).to_string(),
        })
    }

    fn pointer_text(&self, address: u64, pointee: Type) -> String {
        let plain = || format!("{address:#x}");
        let Some(object) = self.memory.object(address) else { return plain() };
        let offset = object.offset_of(address);
        let text = match object.owner {
            Owner::Null if address == 0 => return "NULL".into(),
            Owner::Function(at) => return self.image.name(self.image.code.callables[at as usize].0),
            Owner::Label(label) => return format!("&&{}", self.image.name(label)),
            Owner::Stream(stream) => return stream.name().into(),
            Owner::Variable(decl) => match self.path_to(self.image.trees[decl].ty, offset, pointee) {
                Some(path) => format!("&{}{path}", self.image.name(decl)),
                None => format!("(char *) &{} {} {}", self.image.name(decl), sign(offset), offset.unsigned_abs()),
            },
            _ => plain(),
        };
        if object.died.is_some() {
            return format!("{text} †");
        }
        match self.string_at(object, offset).filter(|_| self.types().int_kind(pointee) == Some(IntKind::Char)) {
            Some(string) => format!("{text} {string}"),
            None => text,
        }
    }

    /// The members and subscripts that lead to the `wanted` at `offset` in a `ty`: `.rows[2]`.
    fn path_to(&self, mut ty: Type, mut offset: i64, wanted: Type) -> Option<String> {
        let types = self.types();
        let mut path = String::new();
        while offset != 0 || types.is_aggregate(ty) && !types.is_void(wanted) && !types.same_unqualified(ty, wanted) {
            if let Some(element) = types.element(ty) {
                let size = types.size_of(element).filter(|&size| size > 0)? as i64;
                path += &format!("[{}]", offset.div_euclid(size));
                ty = element;
                offset = offset.rem_euclid(size);
                continue;
            }
            let holds = |part: &Part| (0..part.size as i64).contains(&(offset - part.offset as i64));
            let member = self.parts(ty, u64::MAX).find(holds)?;
            path += &member.label;
            ty = member.ty;
            offset -= member.offset as i64;
        }
        Some(path)
    }

    /// A quoted string, if the bytes from `offset` on are set as far as a terminator.
    fn string_at(&self, object: &Object, offset: i64) -> Option<String> {
        let start = usize::try_from(offset).ok()?;
        let ends = |&at: &usize| object.bytes[at] == 0 || at == start + LONGEST;
        let end = (start..object.bytes.len()).take_while(|&at| object.is_set(at)).find(ends)?;
        let bytes = &object.bytes[start..end];
        let text =
            str::from_utf8(bytes).map_or_else(|_| format!("\"{}\"", bytes.escape_ascii()), |it| format!("{it:?}"));
        Some(if object.bytes[end] == 0 { text } else { text + "…" })
    }

    /// `None` if no part of it is set.
    pub(super) fn object_text(&self, ty: Type, address: u64) -> Option<String> {
        let object = self.memory.object(address)?;
        let mut text = String::new();
        let size = object.bytes.len();
        let whole = Part { label: String::new(), ty, offset: 0, size: size as u64, access: self.whole(ty) };
        self.write_part(&mut text, &whole, address);
        (size > SEARCHED || (0..size).any(|at| object.is_set(at))).then_some(text)
    }

    pub(super) fn whole(&self, ty: Type) -> Option<Access> {
        Scalar::of(self.types(), ty).map(Access::whole)
    }

    fn write_part(&self, out: &mut String, part: &Part, outer: u64) {
        let address = outer + part.offset;
        if let Some(access) = part.access {
            return out.push_str(self.scalar_text(part.ty, self.peek(address, access)).as_deref().unwrap_or("?"));
        }
        if let TypeKind::Array(element, Length::Fixed(length)) = self.types().kind(part.ty)
            && self.types().int_kind(element) == Some(IntKind::Char)
            && self.memory.string_within(address, length).is_ok_and(|bytes| (bytes.len() as u64) < length)
            && let Some(string) = self.memory.object(address).and_then(|it| self.string_at(it, it.offset_of(address)))
        {
            return out.push_str(&string);
        }
        out.push('{');
        for (at, inner) in self.parts(part.ty, 0).enumerate() {
            out.push_str(if at > 0 { ", " } else { "" });
            if out.len() > LONGEST {
                out.push('…');
                break;
            }
            if let Some(name) = inner.label.strip_prefix('.') {
                out.push_str(&format!("{name} = "));
            }
            self.write_part(out, &inner, address);
        }
        out.push('}');
    }
}

fn sign(offset: i64) -> char {
    if offset < 0 { '-' } else { '+' }
}
