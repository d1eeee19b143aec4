//! LLVM's types, with the sizes and offsets that a data layout gives them.
//!
//! A type is measured when it is made, so its parts must exist first. Nothing here is recursive but printing.

use std::fmt;
use std::rc::Rc;

use base::{Map, Name};

use crate::DataLayout;
use crate::print::Identifier;

/// An LLVM type, interned in [`IrTypes`]: equal types have equal ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IrType(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum IrFloat {
    Half,
    BFloat,
    Float,
    Double,
    #[strum(serialize = "x86_fp80")]
    X86Fp80,
    Fp128,
    #[strum(serialize = "ppc_fp128")]
    PpcFp128,
}

impl IrFloat {
    pub fn keyword(self) -> &'static str {
        self.into()
    }

    pub fn bits(self) -> u64 {
        match self {
            IrFloat::Half | IrFloat::BFloat => 16,
            IrFloat::Float => 32,
            IrFloat::Double => 64,
            IrFloat::X86Fp80 => 80,
            IrFloat::Fp128 | IrFloat::PpcFp128 => 128,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum IrKind {
    Void,
    Int(u32),
    Float(IrFloat),
    /// With its address space.
    Pointer(u32),
    Array(u64, IrType),
    Vector(u32, IrType),
    /// `name` is without its `%`. A literal struct has none.
    Struct {
        name: Option<Name>,
        fields: Rc<[IrType]>,
        packed: bool,
    },
    /// A named struct with no body.
    Opaque(Name),
}

/// The measures of a type that has a size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IrLayout {
    /// The bytes that a store writes: 3 for `i24`, 10 for `x86_fp80`.
    pub store_size: u64,
    /// The bytes from one array element to the next: 4 for `i24`.
    pub size: u64,
    pub align: u64,
    /// For a struct, the byte offset of each field.
    pub offsets: Vec<u64>,
}

/// All the types of one module.
#[derive(Clone, Debug)]
pub struct IrTypes {
    data_layout: DataLayout,
    entries: Vec<(IrKind, Option<IrLayout>)>,
    ids: Map<IrKind, IrType>,
}

impl IrType {
    pub const VOID: IrType = IrType(0);
    pub const PTR: IrType = IrType(1);
    pub const I1: IrType = IrType(2);
    pub const I8: IrType = IrType(3);
    pub const I32: IrType = IrType(4);
    pub const I64: IrType = IrType(5);
    pub const FLOAT: IrType = IrType(6);
    pub const DOUBLE: IrType = IrType(7);
}

impl IrTypes {
    pub fn new(data_layout: DataLayout) -> IrTypes {
        use IrKind::{Float, Int, Pointer, Void};
        let mut types = IrTypes { data_layout, entries: Vec::new(), ids: Map::default() };
        // In the order of `IrType`'s constants.
        for kind in [Void, Pointer(0), Int(1), Int(8), Int(32), Int(64), Float(IrFloat::Float), Float(IrFloat::Double)]
        {
            types.of(kind);
        }
        types
    }

    pub fn data_layout(&self) -> &DataLayout {
        &self.data_layout
    }

    pub fn of(&mut self, kind: IrKind) -> IrType {
        if let Some(&known) = self.ids.get(&kind) {
            return known;
        }
        let ty = IrType(self.entries.len() as u32);
        self.entries.push((kind.clone(), self.measure(&kind)));
        self.ids.insert(kind, ty);
        ty
    }

    pub fn int(&mut self, bits: u32) -> IrType {
        self.of(IrKind::Int(bits))
    }

    pub fn array(&mut self, length: u64, element: IrType) -> IrType {
        self.of(IrKind::Array(length, element))
    }

    pub fn literal_struct(&mut self, fields: &[IrType]) -> IrType {
        self.of(IrKind::Struct { name: None, fields: fields.into(), packed: false })
    }

    /// `<{ i8, i32 }>`, which has no padding.
    pub fn packed_struct(&mut self, fields: &[IrType]) -> IrType {
        self.of(IrKind::Struct { name: None, fields: fields.into(), packed: true })
    }

    pub fn kind(&self, ty: IrType) -> &IrKind {
        &self.entries[ty.0 as usize].0
    }

    /// `None` for `void`, an opaque struct, whatever holds one, and a type of 2^64 bytes or more.
    pub fn layout(&self, ty: IrType) -> Option<&IrLayout> {
        self.entries[ty.0 as usize].1.as_ref()
    }

    /// The bytes from one array element to the next. A type with no size has 0.
    pub fn size(&self, ty: IrType) -> u64 {
        self.layout(ty).map_or(0, |layout| layout.size)
    }

    pub fn align(&self, ty: IrType) -> u64 {
        self.layout(ty).map_or(1, |layout| layout.align)
    }

    /// The width of an integer type.
    pub fn int_bits(&self, ty: IrType) -> Option<u32> {
        match *self.kind(ty) {
            IrKind::Int(bits) => Some(bits),
            _ => None,
        }
    }

    /// The width of an integer, a floating type or a pointer.
    pub fn scalar_bits(&self, ty: IrType) -> Option<u64> {
        match *self.kind(ty) {
            IrKind::Int(bits) => Some(bits.into()),
            IrKind::Float(float) => Some(float.bits()),
            IrKind::Pointer(space) => Some(self.data_layout.pointer(space).bits.into()),
            _ => None,
        }
    }

    /// The fields of a struct. Any other type has none.
    pub fn fields(&self, ty: IrType) -> &[IrType] {
        match self.kind(ty) {
            IrKind::Struct { fields, .. } => fields,
            _ => &[],
        }
    }

    /// The type and byte offset of a struct's field or an array's element.
    pub fn part(&self, ty: IrType, index: u64) -> Option<(IrType, u64)> {
        if let IrKind::Array(_, element) = *self.kind(ty) {
            return Some((element, index.wrapping_mul(self.size(element))));
        }
        let at = usize::try_from(index).ok()?;
        Some((*self.fields(ty).get(at)?, self.layout(ty)?.offsets[at]))
    }

    fn measure(&self, kind: &IrKind) -> Option<IrLayout> {
        let rules = &self.data_layout;
        let of_bits = |bits: u64, align: u64| (bits.div_ceil(8), align, Vec::new());
        let (store_size, align, offsets) = match *kind {
            IrKind::Void | IrKind::Opaque(_) => return None,
            IrKind::Int(bits) => of_bits(bits.into(), rules.int_align(bits.into())),
            IrKind::Float(float) => of_bits(float.bits(), rules.float_align(float.bits())),
            IrKind::Pointer(space) => of_bits(rules.pointer(space).bits.into(), rules.pointer(space).align),
            IrKind::Vector(length, element) => {
                let bits = self.scalar_bits(element)?.checked_mul(length.into())?;
                of_bits(bits, rules.vector_align(bits))
            }
            IrKind::Array(length, element) => {
                let element = self.layout(element)?;
                (element.size.checked_mul(length)?, element.align, Vec::new())
            }
            IrKind::Struct { ref fields, packed, .. } => self.measure_struct(fields, packed)?,
        };
        Some(IrLayout { store_size, size: store_size.checked_next_multiple_of(align)?, align, offsets })
    }

    fn measure_struct(&self, fields: &[IrType], packed: bool) -> Option<(u64, u64, Vec<u64>)> {
        let mut end = 0u64;
        let mut strictest = 1;
        let mut offsets = Vec::with_capacity(fields.len());
        for &field in fields {
            let field = self.layout(field)?;
            let align = if packed { 1 } else { field.align };
            let offset = end.checked_next_multiple_of(align)?;
            offsets.push(offset);
            end = offset.checked_add(field.size)?;
            strictest = strictest.max(align);
        }
        let align = if packed { 1 } else { strictest.max(self.data_layout.aggregate_align()) };
        Some((end.checked_next_multiple_of(strictest)?, align, offsets))
    }

    /// The type as an instruction spells it: `%struct.point`, `[4 x i8]`.
    pub fn display(&self, ty: IrType) -> impl fmt::Display {
        fmt::from_fn(move |out| match self.kind(ty) {
            IrKind::Struct { name: Some(name), .. } | IrKind::Opaque(name) => write!(out, "%{}", Identifier(name)),
            _ => self.write_body(out, ty),
        })
    }

    /// The same with a named struct opened, as after `= type`: `{ i32, i32 }`.
    pub fn display_body(&self, ty: IrType) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write_body(out, ty))
    }

    fn write_body(&self, out: &mut fmt::Formatter<'_>, ty: IrType) -> fmt::Result {
        match self.kind(ty) {
            IrKind::Void => out.write_str("void"),
            IrKind::Int(bits) => write!(out, "i{bits}"),
            IrKind::Float(float) => out.write_str(float.keyword()),
            IrKind::Pointer(0) => out.write_str("ptr"),
            IrKind::Pointer(space) => write!(out, "ptr addrspace({space})"),
            IrKind::Array(length, element) => write!(out, "[{length} x {}]", self.display(*element)),
            IrKind::Vector(length, element) => write!(out, "<{length} x {}>", self.display(*element)),
            IrKind::Opaque(_) => out.write_str("opaque"),
            IrKind::Struct { fields, packed, .. } => {
                out.write_str(if *packed { "<{" } else { "{" })?;
                for (at, &field) in fields.iter().enumerate() {
                    out.write_str(if at == 0 { " " } else { ", " })?;
                    write!(out, "{}", self.display(field))?;
                }
                out.write_str(if fields.is_empty() { "" } else { " " })?;
                out.write_str(if *packed { "}>" } else { "}" })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ctypes::Target;

    use super::*;

    /// The size and alignment of each kind.
    fn measures<const N: usize>(target: Target, kinds: [IrKind; N]) -> [(u64, u64); N] {
        let mut types = IrTypes::new(DataLayout::of(target));
        kinds.map(|kind| {
            let ty = types.of(kind);
            (types.size(ty), types.align(ty))
        })
    }

    #[test]
    fn odd_integers_borrow_the_alignment_of_a_listed_width() {
        let kinds = || [1, 24, 64, 128, 256].map(IrKind::Int);
        assert_eq!(measures(Target::X86_64Linux, kinds()), [(1, 1), (4, 4), (8, 8), (16, 16), (32, 16)]);
        assert_eq!(measures(Target::I386Linux, kinds()), [(1, 1), (4, 4), (8, 4), (16, 16), (32, 16)]);
        assert_eq!(measures(Target::Armv7m, kinds()), [(1, 1), (4, 4), (8, 8), (16, 8), (32, 8)]);
    }

    #[test]
    fn vectors_round_up_to_a_power_of_two_unless_listed() {
        let kinds =
            || [IrKind::Vector(3, IrType::FLOAT), IrKind::Vector(4, IrType::I32), IrKind::Vector(9, IrType::I1)];
        assert_eq!(measures(Target::X86_64Linux, kinds()), [(16, 16), (16, 16), (2, 2)]);
        assert_eq!(measures(Target::Armv7m, kinds()), [(16, 16), (16, 8), (2, 2)]);
    }

    #[test]
    fn a_packed_struct_has_no_holes() {
        let mut types = IrTypes::new(DataLayout::of(Target::X86_64Linux));
        let plain = types.literal_struct(&[IrType::I8, IrType::I64]);
        let packed = types.packed_struct(&[IrType::I8, IrType::I64]);
        assert_eq!((types.part(plain, 1), types.size(plain)), (Some((IrType::I64, 8)), 16));
        assert_eq!((types.part(packed, 1), types.size(packed)), (Some((IrType::I64, 1)), 9));
        assert_eq!(types.display(packed).to_string(), "<{ i8, i64 }>");
    }

    #[test]
    fn opaque_and_oversized_types_have_no_layout() {
        let mut types = IrTypes::new(DataLayout::of(Target::X86_64Linux));
        let opaque = types.of(IrKind::Opaque("struct.file".into()));
        let of_opaque = types.array(2, opaque);
        let huge = types.array(u64::MAX, IrType::I32);
        assert_eq!((types.layout(of_opaque), types.layout(huge)), (None, None));
    }
}
