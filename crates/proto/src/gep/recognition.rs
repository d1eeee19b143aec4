//! Tells LLVM IR from C. An excerpt of IR may start on any line, or in the middle of one.

/// The page asks after every keystroke, so no more than the start of a text is looked at.
const MOST_BYTES: usize = 50_000;

/// Whether `text` is LLVM IR and not C, to judge by its first line that can be only one of the two.
pub fn is_ir(text: &str) -> bool {
    let lines = text[..text.floor_char_boundary(MOST_BYTES)].split(['\n', '\r']);
    let mut lines = lines.map(|line| line.trim_start_matches('\u{feff}').trim()).filter(|line| !line.starts_with(';'));
    let verdict = |line: &str| match line {
        _ if starts_as_ir(line) => Some(true),
        _ if looks_like_c(line) => Some(false),
        _ => has_typed_name(line).then_some(true),
    };
    lines.find_map(verdict).unwrap_or(false)
}

fn starts_as_ir(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
        ("target", "datalayout" | "triple") | ("source_filename", "=") | ("ret", "void") => true,
        ("getelementptr", next) => !next.starts_with('=') && !line.ends_with(';'),
        (record, _) if record.starts_with("#dbg_") => true,
        ("attributes", number) => number.starts_with('#'),
        ("define" | "declare", _) => line.contains('@'),
        ("store" | "br" | "ret" | "switch" | "invoke" | "resume" | "call" | "tail", _) => has_typed_name(line),
        // `%:` is C's other spelling of `#`.
        (first, _) => first.starts_with(['%', '@', '!']) && !first.starts_with("%:") && line.contains('='),
    }
}

/// IR has `;` too, but before a comment and after a space.
fn looks_like_c(line: &str) -> bool {
    let ends_statement =
        line.split_once(';').is_some_and(|(before, after)| !before.ends_with([' ', '\t']) || after.is_empty());
    ["#", "%:", "//", "/*"].iter().any(|start| line.starts_with(start)) || line.ends_with('{') || ends_statement
}

/// `ptr %p`, `i32* @g`, `label %exit`. A string may hold anything.
fn has_typed_name(line: &str) -> bool {
    let code = line.split('"').next().unwrap_or_default();
    let is_integer = |word: &str| word.strip_prefix('i').is_some_and(|bits| bits.parse::<u32>().is_ok());
    let is_type = |word: &str| {
        matches!(word, "ptr" | "label" | "void" | "float" | "double") || is_integer(word) || word.ends_with('*')
    };
    let is_name = |word: &str| word.len() > 1 && word.starts_with(['%', '@']);
    let words = code.split_whitespace();
    words.clone().zip(words.skip(1)).any(|(ty, name)| is_type(ty) && is_name(name))
}

#[cfg(test)]
mod tests {
    use super::is_ir;

    const MODULE: &str = r#"; ModuleID = 'a.c'
$one = comdat any
@s = constant [3 x i8] c"a;\00"
define i32 @f(ptr %0) {
entry:                    ; preds = none
  store { i32, i32 } zeroinitializer, ptr %0, align 8
  tail call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  switch i32 %3, label %4 [
    i32 1, label %5
  ]
  fence seq_cst
    #dbg_declare(ptr %2, !16, !DIExpression(), !17)
  unreachable
  ret i32 0
}

attributes #0 = { nounwind }
!0 = !{i32 1}
"#;
    const LAST: &str = "  %4 = getelementptr inbounds i32, ptr %3, i64 1";

    #[test]
    fn an_excerpt_is_ir_wherever_it_starts_and_however_its_lines_end() {
        for end in ["\n", "\r\n", "\r"] {
            for (start, _) in MODULE.match_indices(['\n', ',']) {
                let excerpt = format!("{}{LAST}", &MODULE[start + 1..]).replace('\n', end);
                assert!(is_ir(&excerpt), "{excerpt}");
            }
        }
        for text in ["```llvm\n%p = alloca i8\n```", "...\n%p = alloca i8", "ptr getelementptr (i8, ptr @g, i64 4)"] {
            assert!(is_ir(text), "{text}");
        }
    }

    #[test]
    fn c_that_talks_of_ir_is_c() {
        for start in
            ["int x;", "int x ;", "#if 0", "// IR:", "/*", "int main(void)\n{", "%:define N =", "puts(\"ptr %p\");"]
        {
            assert!(!is_ir(&format!("{start}\n{LAST}")), "{start}");
        }
        for text in ["", ";\nint x;", "define N 3", "int getelementptr (int);", "@", "int f(int i2) { return i2 %n; }"]
        {
            assert!(!is_ir(text), "{text}");
        }
    }
}
