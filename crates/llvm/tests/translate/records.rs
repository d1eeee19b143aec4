//! Where C's members lie, and their places in the LLVM struct.

use ctypes::Target;
use gimplet_llvm::survey;

use crate::checked_for;

/// Of the last record: its size, its members' bit offsets and indices, and its LLVM body.
fn last_record(target: Target, source: &str) -> (u64, Vec<(u64, Option<u32>)>, String) {
    let unit = checked_for(target, source);
    let survey = survey(&unit);
    let (id, record) = unit.types.records.iter().next_back().unwrap();
    let layout = record.layout().unwrap();
    let shape = &survey.records[id];
    let members = layout.fields.iter().zip(&shape.members).map(|(field, member)| (field.bit_offset, member.index));
    (layout.size, members.collect(), survey.types.display_body(shape.ty).to_string())
}

#[test]
fn packed_bit_fields_straddle_and_share_an_index() {
    let host = "struct s { unsigned char ver : 3; unsigned int seq : 32; unsigned char ack : 5; };";
    let members = vec![(0, Some(0)), (32, Some(0)), (64, Some(1))];
    assert_eq!(last_record(Target::X86_64Linux, host), (12, members, "<{ i64, i8, [3 x i8] }>".to_owned()));
    let members = vec![(0, Some(0)), (3, Some(0)), (35, Some(0))];
    let wire = format!("#pragma pack(1)\n{host}");
    assert_eq!(last_record(Target::X86_64Linux, &wire), (5, members, "{ [5 x i8] }".to_owned()));
}

#[test]
fn one_llvm_struct_has_other_offsets_on_i386() {
    let source = "struct reading { short id; double value; char unit; long long stamp; };";
    for (target, size, bytes) in [(Target::X86_64Linux, 32, [0, 8, 16, 24]), (Target::I386Linux, 24, [0, 4, 12, 16])] {
        let members = (0..).zip(bytes).map(|(index, byte)| (8 * byte, Some(index))).collect();
        assert_eq!(last_record(target, source), (size, members, "{ i16, double, i8, i64 }".to_owned()));
    }
}

#[test]
fn explicit_padding_takes_an_index() {
    let (_, members, body) = last_record(Target::X86_64Linux, "struct s { char c; _Alignas(8) int i; };");
    assert_eq!((members, &*body), (vec![(0, Some(0)), (64, Some(2))], "{ i8, [7 x i8], i32, [4 x i8] }"));
}
