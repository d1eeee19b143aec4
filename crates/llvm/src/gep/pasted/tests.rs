//! The offsets here are those that `opt` 22 folds to, and it rejects each GEP that is called invalid.

use super::*;
use crate::gep::{Breach, Offset, Points};

const TYPES: &str = "%S = type { i32, i64, [4 x i8], ptr }\n%O = type opaque\n@g = global %S zeroinitializer\n";

fn read_gep(operands: &str) -> (String, Pasted) {
    let text = format!("{TYPES}%r = getelementptr {operands}\n");
    let pasted = read(&text, Target::default());
    (text, pasted)
}

fn offsets(text: &str, target: Target) -> Vec<String> {
    let pasted = read(text, target);
    assert_eq!(pasted.diagnostics, []);
    pasted.geps.iter().map(|found| Offset::of(found.gep.as_slice()).to_string()).collect()
}

#[test]
fn indices_are_signed_and_cut_to_the_index_width() {
    for (operands, offset) in [
        ("%S, ptr %p", "0"),
        ("%S, ptr %p, i1 true", "-32"),
        ("i8, ptr %p, i8 255", "-1"),
        ("i8, ptr %p, i128 18446744073709551617", "1"),
        ("i8, ptr %p, i64 u0x10", "16"),
        ("<{ i8, i64 }>, ptr %p, i16 -2, i32 1", "-17"),
        ("[2 x i24], ptr %p, i64 0, i64 1", "4"),
        ("<4 x i24>, ptr %p, i64 0, i64 1", "3"),
        ("%S, ptr %p, i32 %i, i32 2, i8 %j, !dbg !7", "16 + 32 × %i + 1 × %j"),
        ("%S, <2 x ptr> %v, i64 1, <2 x i32> splat (i32 1)", "<40, 40>"),
        ("%S, ptr %p, <2 x i64> <i64 0, i64 -1>,\n <2 x i32> <i32 1, i32 1>", "<8, -24>"),
        ("i32, ptr %p, <2 x i64> %w", "<0, 0> + 4 × %w"),
    ] {
        assert_eq!(offsets(&read_gep(operands).0, Target::default()), [offset], "{operands}");
    }
}

#[test]
fn a_data_layout_wins_over_the_target() {
    let gep = "%r = getelementptr { i32, ptr }, ptr %p, i64 4294967296, i32 1";
    assert_eq!(offsets(gep, Target::I386Linux), ["4"]);
    assert_eq!(offsets(&format!("{gep}\ntarget datalayout = \"p:64:64\""), Target::I386Linux), ["68719476744"]);
    let narrow = "target datalayout = \"p1:16:16\"\n%r = getelementptr i32, ptr addrspace(1) %p, i32 8192";
    assert_eq!(offsets(narrow, Target::default()), ["-32768"]);
}

#[test]
fn old_tutorials_are_read_as_they_stand() {
    let text = r#"
        %"class.a b" = type { %node, i32 (i8*, ...)** }
        %node = type { i32, %node* }
        %1 = getelementptr inbounds %"class.a b", %"class.a b"* %p, i32 0, i32 0, i32 1
        %2 = getelementptr inbounds %node* %p, i32 1, i32 1
        call i32 @puts(i8* getelementptr inbounds ([6 x i8]* @s, i32 0, i32 2)) ; getelementptr
        @v = constant i8** getelementptr ({ [4 x i8*] }, { [4 x i8*] }* @t, i32 0, inrange i32 0, i32 3)"#;
    assert_eq!(offsets(text, Target::default()), ["8", "24", "2", "24"]);
    assert_eq!(read(text, Target::default()).geps[3].gep.as_ref().unwrap().flags.inrange, Some((-24, 8)));
}

#[test]
fn nested_constants_are_listed_outer_first() {
    let text = "@p = global ptr getelementptr (i32, ptr getelementptr nuw inrange(0, 4) (i16, ptr @q, i64 3), i64 1)";
    assert_eq!(offsets(text, Target::default()), ["4", "6"]);
}

#[test]
fn poison_is_reported_only_where_it_is_certain() {
    use Breach::*;
    for (operands, breach) in [
        ("i8, ptr %p, i64 poison", Some(Operand)),
        ("nusw i8, ptr %p, i128 18446744073709551617", Some(Truncation)),
        ("nuw i8, ptr %p, i128 -1", Some(Truncation)),
        ("nusw i8, ptr %p, i128 -1", None),
        ("inbounds i32, ptr %p, i64 2305843009213693952", Some(Product)),
        ("nuw i32, ptr %p, i64 2305843009213693952", None),
        ("i32, ptr %p, i64 9223372036854775807", None),
        ("nusw [1 x i8], ptr %p, i64 9223372036854775807, i64 1", Some(Sum)),
        ("nuw i32, ptr %p, i64 -1", Some(Backwards)),
        ("inbounds nuw i8, ptr %p, i32 -1", Some(Backwards)),
        // This one does not wrap if the base is null.
        ("nuw i8, ptr %p, i64 -1", None),
        ("inbounds %S, ptr null, i64 0, i32 1", Some(Null)),
        ("inbounds %S, ptr null, i64 0, i32 0", None),
        ("%S, ptr null, i64 0, i32 1", None),
        ("inbounds i8, ptr @g, i64 33", Some(Outside)),
        ("inbounds i8, ptr @g, i64 32", None),
        ("inbounds [8 x i8], ptr @g, i64 -1, i64 9", Some(Outside)),
        ("inbounds [8 x i8], ptr @g, i64 %i, i64 99", None),
        ("inbounds i8, ptr %p, i64 -99", None),
        ("inbounds i8, ptr @g, <2 x i64> <i64 0, i64 40>", Some(Outside)),
    ] {
        let (_, pasted) = read_gep(operands);
        let gep = pasted.geps[0].gep.as_ref().unwrap();
        assert_eq!(gep.poison(&gep.values(1, |_| None)).map(|poison| poison.breach), breach, "{operands}");
        let warns = pasted.diagnostics.iter().any(|found| found.message.contains("is poison"));
        assert_eq!(warns, breach.is_some(), "{operands}");
    }
}

#[test]
fn an_object_is_followed_through_constant_steps_within_its_function() {
    let text = "@e = external global [1 x i8]
        define void @f() {
          %a = alloca i32, i64 4, align 4
          %b = getelementptr inbounds i32, ptr %a, i64 3
          %c = getelementptr inbounds i32, ptr %b, i64 2
          %d = getelementptr inbounds i8, ptr @e, i64 99
        }
        define void @h(ptr %a) { %b = getelementptr inbounds i32, ptr %a, i64 99 }";
    let counts: Vec<_> = read(text, Target::default()).geps.iter().map(|found| found.problems.len()).collect();
    assert_eq!(counts, [0, 1, 0, 0]);
}

#[test]
fn an_invalid_gep_gets_its_cause_and_a_fix_that_mends_it() {
    for (operands, cause, mended) in [
        ("%S, ptr %p, i64 0, i64 2", "must be an 'i32' constant", Some("16")),
        ("%S, ptr %p, i64 0, i32 16", "has no field 16", Some("16")),
        ("%S, ptr %p, i64 0, i32 -1", "has no field -1", None),
        ("%S, ptr %p, i64 0, i32 %n", "must be a constant", None),
        ("%S, ptr %p, i64 0, <2 x i32> <i32 0, i32 1>", "the same in every lane", None),
        ("%S, ptr %p, i64 0, i32 1, i32 0", "too many indices", Some("8")),
        ("%S, ptr %p, i64 0, i32 3, i64 5", "cannot step through a pointer", Some("24 5")),
        ("{ i8, %S* }, ptr %p, i64 0, i32 1, i64 1, i32 1", "cannot step through a pointer", Some("8 40")),
        ("%S, <2 x ptr> %v, <3 x i64> zeroinitializer", "has 3 lanes", None),
        ("%O, ptr %p, i64 1", "has no size", Some("1")),
        ("%Z, ptr %p, i64 1", "'%Z' is not defined", None),
        ("inrange(0, 4) i8, ptr %p, i64 1", "constant expressions only", Some("1")),
        ("inrange(4, 0) (i8, ptr @g, i64 1)", "greater than its start", None),
        ("i8, i64 %p, i64 1", "must be a pointer", None),
        ("i8, ptr %p, float %f", "must be an integer", None),
        ("ptr %p, i64 1", "the type to index is missing", None),
        ("i32, ptr %p, 2", "needs its type", Some("8")),
        ("%S, ptr %p, i64 0 i32 1", "expected ','", Some("8")),
        ("%S, ptr %p, i64 0\n i32 1", "expected ','", Some("8")),
        ("i8, ptr %p, 5000000000", "needs its type", Some("5000000000")),
        ("%S, ptr %p, i64 0, i1 true", "must be an 'i32' constant", Some("8")),
        ("i8, ptr %p, i64 true", "no value of type 'i64'", None),
        ("i8, ptr %p, i64 1 + 2", "unexpected '+'", None),
        ("i8, ptr %p, i64 %i*4", "unexpected '*'", None),
        ("i8, ptr %p, i64 1 2", "unexpected '2'", None),
        ("i8, ptr %p::q, i64 1", "unexpected ':'", None),
        ("i8, ptr %p, i64 1)", "unexpected ')'", None),
    ] {
        let (mut text, pasted) = read_gep(operands);
        let [fault] = &pasted.diagnostics[..] else { panic!("{operands}: {:?}", pasted.diagnostics) };
        assert!(fault.is_error() && fault.message.contains(cause), "{operands}: {}", fault.message);
        let found = fault.fix.as_ref().map(|fix| {
            text.replace_range(fix.span.range(), &fix.replacement);
            offsets(&text, Target::default()).join(" ")
        });
        assert_eq!(found.as_deref(), mended, "{operands}");
    }
}

fn with_fixes(text: &str, mut fixes: Vec<base::Fix>) -> String {
    let mut text = text.to_owned();
    fixes.sort_by_key(|fix| fix.span);
    fixes.iter().rev().for_each(|fix| text.replace_range(fix.span.range(), &fix.replacement));
    text
}

#[test]
fn fixes_in_any_order_and_all_at_once_end_in_valid_ir() {
    let start = "%N = type { i32, %N* }
        define void @f(%N* %b, i32 %loaded.p) {
          %p = getelementptr inbounds %N, %N* %b, i64 0, i32 1, i32 0, i32 1, i32 0, i32 0
          %.p = getelementptr %N, %N* %b, i64 0, i32 1, 0, i32 0, i32 0
          br label %slot.p.2
        slot.p.2:
          ret void
        }";
    let mut pending = vec![start.to_owned()];
    let mut ends = 0;
    while let Some(text) = pending.pop() {
        let faults = read(&text, Target::default()).diagnostics;
        let fixes: Vec<_> =
            faults.iter().map(|fault| *fault.fix.clone().unwrap_or_else(|| panic!("{text}\n{fault:?}"))).collect();
        if fixes.is_empty() {
            assert_eq!(offsets(&text, Target::default()), ["8", "8", "0", "8", "0"]);
            ends += 1;
            continue;
        }
        pending.extend(fixes.iter().map(|fix| with_fixes(&text, vec![fix.clone()])));
        pending.push(with_fixes(&text, fixes));
    }
    assert!(ends > 10);
}

#[test]
fn a_name_is_defined_once_in_its_function() {
    for (text, faults) in [
        ("%p = getelementptr i8, ptr %q\n%p = getelementptr i8, ptr %q", 1),
        ("%p = load ptr, ptr %q\n%\"p\" = add i32 1, 2", 1),
        ("define void @f(ptr noundef %p) {\nq:\n %p = alloca i8\n %q = alloca i8\n}", 2),
        ("@g = global i8 0\n@g = global i8 1", 1),
        ("%p = type i8\ndefine void @f(ptr byval(%p) %q) { %p = alloca i8 }\ndefine void @g() { %p = alloca i8 }", 0),
        ("  %p = alloca i8\n}\n  %p = alloca i8", 0),
    ] {
        let found = read(text, Target::default()).diagnostics;
        assert!(found.len() == faults && found.iter().all(|it| it.message.ends_with("is defined twice")), "{text}");
    }
}

#[test]
fn demangled_names_are_read_whole() {
    for name in [
        "@cfg::table",
        "@Pool<int, std::pair<char, long>>::items",
        "@(anonymous namespace)::table",
        "@Shape::area(int (*)(char)) const::cache",
        "@__const.pick(long).digits",
        "@names[abi:cxx11]",
        "@vtable for Shape",
        "@Set::operator<(Set const&)::seen",
        "@operator",
    ] {
        let function = "@std::ostream& operator<<(std::ostream&, Box<int> const&)";
        let text = format!(
            "{name} = global [8 x i32] zeroinitializer\ndefine void {function}(i64 %0) {{
               %2 = getelementptr inbounds i32, ptr {name}, i64 %0
               call void @Box<int>::put(int*)(ptr getelementptr inbounds (i8, ptr {name}, i64 8))\n}}"
        );
        assert_eq!(offsets(&text, Target::default()), ["4 × %0", "8"], "{name}");
        let found = &read(&text, Target::default()).geps[0];
        assert_eq!(&text[found.function.unwrap().range()], function);
        assert_eq!(
            found.gep.as_ref().unwrap().base.points,
            Points::Into { object: name.into(), size: Some(32), at: 0 }
        );
    }
}

#[test]
fn a_line_may_end_in_any_way() {
    for end in ["\n", "\r\n", "\r"] {
        let text =
            "; one\n%a = getelementptr i8, ptr %p, i64 1\n; two\n%b = getelementptr i8, ptr %p, i64 2 ; end\n...";
        assert_eq!(offsets(&text.replace('\n', end), Target::default()), ["1", "2"]);
    }
}

#[test]
fn a_leading_zero_is_suggested_only_where_it_would_fit() {
    for (operands, is_suspect) in [
        ("[6 x %S], ptr %p, i64 3, i32 2", true),
        ("%S, ptr @g, i32 2", true),
        ("%S, ptr @g, i32 1", false),
        ("%S, ptr %p, i32 2", false),
        ("[6 x %S], ptr %p, i64 7, i32 2", false),
        ("[6 x i32], ptr %p, i64 3, i64 2", false),
        ("[3 x [4 x i32]], ptr %p, i64 1, i64 2", false),
        ("[3 x [4 x i32]], ptr %p, i64 1, i32 2", false),
        ("[6 x %S], ptr %p, i32 3, i32 2", false),
    ] {
        let suggests = read_gep(operands).1.diagnostics.iter().any(|found| found.message.contains("leading"));
        assert_eq!(suggests, is_suspect, "{operands}");
    }
}

#[test]
fn depth_and_size_meet_a_limit_and_not_the_end_of_the_stack() {
    let chain = |link: fn(usize) -> String| (0..2000).map(link).collect::<String>() + "%t2000 = type i8\n";
    let texts = [
        format!("%t0 = type {}i8{}", "{".repeat(5000), "}".repeat(5000)),
        format!("%t0 = type i8{}", "*".repeat(5000)),
        chain(|n| format!("%t{n} = type {{ %t{} }}\n", n + 1)),
        chain(|n| format!("%t{} = type {{ %t{} }}\n", 1999 - n, 2000 - n)),
        chain(|n| format!("%t{n} = type %t{}\n", n + 1)),
        chain(|n| format!("%t{0} = type [1 x {{ %t{1}, %t{1} }}]\n", 1999 - n, 2000 - n)),
    ];
    for text in texts {
        let pasted = read(&(text + "\n%r = getelementptr %t0, ptr %p, i64 1"), Target::default());
        assert!(pasted.diagnostics.iter().any(|found| found.is_error() && found.message.contains("limit")));
    }
    let cyclic = read("%a = type { %b }\n%b = type [1 x %a]\ngetelementptr %a, ptr %p", Target::default());
    assert_eq!(cyclic.diagnostics[0].message, "type '%a' contains itself");
}

#[test]
fn half_typed_text_gets_located_messages() {
    let whole = format!(
        "target datalayout = \"e-i64:64\" /* é */\n{TYPES}%a = alloca <2 x i8*>, i8 2\n\
         %r = getelementptr inbounds %S, <2 x ptr> splat (ptr getelementptr inrange(0, 1) (i8, ptr @g, i8 1)), \
         <2 x i64> <i64 1, i64 undef>, i32 3, i8 1"
    );
    let cuts: Vec<usize> = whole.char_indices().map(|(at, _)| at).collect();
    for pair in cuts.windows(2) {
        for text in
            [whole[..pair[0]].to_owned(), whole[pair[0]..].to_owned(), [&whole[..pair[0]], &whole[pair[1]..]].concat()]
        {
            let pasted = read(&text, Target::default());
            assert!(pasted.diagnostics.iter().all(|found| text.get(found.span.range()).is_some()), "{text}");
            assert!(pasted.geps.iter().all(|found| found.gep.is_some() || !found.problems.is_empty()), "{text}");
        }
    }
}
