//! Layouts whose numbers come from Clang's `-fdump-record-layouts`.

use base::Span;

use super::{AlignSource, PaddingCause, RecordLayout, lay_out};
use crate::{Field, Length, RecordBody, RecordKind, Target, Type, Types};

fn member(ty: Type) -> Field {
    let span = Span::default();
    Field { name: Some("m".into()), ty, bit_width: None, packed: false, align: None, span, declaration: span }
}

fn bit_field(ty: Type, width: u32) -> Field {
    Field { bit_width: Some(width), ..member(ty) }
}

fn unnamed(ty: Type, width: u32) -> Field {
    Field { name: None, ..bit_field(ty, width) }
}

fn body(fields: impl Into<Vec<Field>>) -> RecordBody {
    RecordBody { fields: fields.into(), ..RecordBody::default() }
}

fn struct_on(target: Target, body: &RecordBody) -> RecordLayout {
    lay_out(&Types::new(target), RecordKind::Struct, body)
}

/// Size, alignment and bit offsets.
fn numbers(layout: &RecordLayout) -> (u64, u64, Vec<u64>) {
    (layout.size, layout.align, layout.fields.iter().map(|field| field.bit_offset).collect())
}

fn holes(layout: &RecordLayout) -> Vec<(u64, u64, PaddingCause)> {
    layout.padding.iter().map(|hole| (hole.bit_offset, hole.bit_size, hole.cause)).collect()
}

#[test]
fn eight_byte_members_align_to_four_on_i386() {
    let record = body([Type::CHAR, Type::DOUBLE, Type::INT, Type::LONG_LONG].map(member));
    assert_eq!(numbers(&struct_on(Target::X86_64Linux, &record)), (32, 8, vec![0, 64, 128, 192]));
    assert_eq!(numbers(&struct_on(Target::I386Linux, &record)), (24, 4, vec![0, 32, 96, 128]));
}

#[test]
fn packing_lets_a_bit_field_straddle() {
    let host = body([bit_field(Type::UINT, 3), bit_field(Type::UINT, 32), bit_field(Type::UINT, 5)]);
    let layout = struct_on(Target::X86_64Linux, &host);
    assert_eq!(numbers(&layout), (12, 4, vec![0, 32, 64]));
    let tail = PaddingCause::Tail { field: Some(0) };
    let expected = [(3, 29, PaddingCause::Straddle { field: 1 }), (69, 3, PaddingCause::RestOfByte), (72, 24, tail)];
    assert_eq!(holes(&layout), expected);
    let wire = RecordBody { pack: Some(1), ..host };
    assert_eq!(numbers(&struct_on(Target::X86_64Linux, &wire)), (5, 1, vec![0, 3, 35]));
}

#[test]
fn a_zero_width_field_means_three_things() {
    let record = body([member(Type::CHAR), unnamed(Type::INT, 0), member(Type::CHAR)]);
    let linux = struct_on(Target::X86_64Linux, &record);
    assert_eq!(numbers(&linux), (5, 1, vec![0, 32, 32]));
    assert_eq!(holes(&linux), [(8, 24, PaddingCause::ZeroWidth { field: 1 })]);
    assert_eq!(numbers(&struct_on(Target::Armv7m, &record)), (8, 4, vec![0, 32, 32]));
    assert_eq!(numbers(&struct_on(Target::X86_64Windows, &record)), (2, 1, vec![0, 8, 8]));
}

#[test]
fn microsoft_shares_a_unit_between_equal_sizes_only() {
    let record = body([bit_field(Type::UCHAR, 2), bit_field(Type::INT, 3), bit_field(Type::UINT, 4)]);
    assert_eq!(numbers(&struct_on(Target::X86_64Linux, &record)), (4, 4, vec![0, 2, 5]));
    let layout = struct_on(Target::X86_64Windows, &record);
    assert_eq!(numbers(&layout), (8, 4, vec![0, 32, 35]));
    let expected = [
        (2, 6, PaddingCause::RestOfUnit { field: 0 }),
        (8, 24, PaddingCause::Alignment { field: 1 }),
        (39, 25, PaddingCause::RestOfUnit { field: 2 }),
    ];
    assert_eq!(holes(&layout), expected);
}

#[test]
fn pragma_pack_overrides_an_attribute_except_on_windows() {
    let aligned = Field { align: Some(8), ..member(Type::INT) };
    let record = RecordBody { pack: Some(2), ..body([member(Type::CHAR), aligned]) };
    let (linux, windows) = (struct_on(Target::X86_64Linux, &record), struct_on(Target::X86_64Windows, &record));
    assert_eq!((numbers(&linux), linux.fields[1].align_source), ((6, 2, vec![0, 16]), AlignSource::PragmaPack));
    assert_eq!((numbers(&windows), windows.fields[1].align_source), ((16, 8, vec![0, 64]), AlignSource::Attribute));
}

#[test]
fn an_empty_record_has_a_size_on_windows_alone() {
    assert_eq!(struct_on(Target::X86_64Linux, &body([])).size, 0);
    assert_eq!(holes(&struct_on(Target::X86_64Windows, &body([]))), [(0, 32, PaddingCause::Empty)]);
}

#[test]
fn huge_members_saturate() {
    for &target in Target::ALL {
        let mut types = Types::new(target);
        let huge = types.array_of(Type::CHAR, Length::Fixed(u64::MAX - 1));
        let layout = lay_out(&types, RecordKind::Struct, &body([huge, huge, Type::INT].map(member)));
        assert!(layout.size > RecordLayout::MAX_SIZE);
    }
}

#[test]
fn reordering_closes_holes() {
    let mut types = Types::new(Target::X86_64Linux);
    let id = types.add_record(RecordKind::Struct, None, Span::default());
    types.complete_record(id, body([Type::CHAR, Type::DOUBLE, Type::CHAR].map(member)));
    assert_eq!(types.records[id].layout().map(|layout| layout.size), Some(24));
    assert_eq!(types.lay_out_reordered(id, &[1, 0, 2]).as_ref().map(numbers), Some((16, 8, vec![0, 64, 72])));
    assert_eq!(types.lay_out_reordered(id, &[3]), None);
}
