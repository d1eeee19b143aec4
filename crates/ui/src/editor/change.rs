//! How one version of the text became another, and where a piece of the old one stands in the new.

use std::collections::BTreeSet;

use proto::SourceRange;

/// One replacement, as short as it can be. Positions count UTF-16 units.
pub struct Change {
    old: Vec<u16>,
    new: Vec<u16>,
    start: u32,
    old_end: u32,
    new_end: u32,
}

fn shared_length<'a>(ours: impl Iterator<Item = &'a u16>, theirs: impl Iterator<Item = &'a u16>) -> usize {
    ours.zip(theirs).take_while(|(ours, theirs)| ours == theirs).count()
}

impl Change {
    /// Of two lines that are alike, only the caret tells which one is new: what follows it has not been typed.
    pub fn between(old: &str, new: &str, caret: Option<u32>) -> Change {
        let old: Vec<u16> = old.encode_utf16().collect();
        let new: Vec<u16> = new.encode_utf16().collect();
        let shorter = old.len().min(new.len());
        let same_tail = shared_length(old.iter().rev(), new.iter().rev());
        let after_caret = caret.map_or(0, |caret| new.len().saturating_sub(caret as usize));
        let head = shared_length(old.iter(), new.iter()).min(shorter - same_tail.min(after_caret));
        let tail = same_tail.min(shorter - head);
        Change { start: head as u32, old_end: (old.len() - tail) as u32, new_end: (new.len() - tail) as u32, old, new }
    }

    /// Where `range` of the old text is now. `None` if it has been deleted.
    pub fn follow(&self, range: SourceRange) -> Option<SourceRange> {
        let shifted = |position: u32| position - self.old_end + self.new_end;
        if range.start > range.end || range.end as usize > self.old.len() {
            return None;
        }
        if range.start >= self.old_end {
            return Some(SourceRange { start: shifted(range.start), end: shifted(range.end) });
        }
        if range.end <= self.start {
            return Some(range);
        }
        let changed = SourceRange { start: self.start, end: self.old_end };
        if changed.contains(range) {
            return self.find_again(range);
        }
        if range.contains(changed) {
            return Some(SourceRange { start: range.start, end: shifted(range.end) });
        }
        let remains = match range.start < self.start {
            true => SourceRange { start: range.start, end: self.start },
            false => SourceRange { start: self.new_end, end: shifted(range.end) },
        };
        self.find_again(range).or(Some(remains))
    }

    /// A paste, or a line that is moved or indented, replaces text that then stands elsewhere.
    fn find_again(&self, range: SourceRange) -> Option<SourceRange> {
        let (start, end) = (range.start as usize, range.end as usize);
        let is_break = |unit: &u16| *unit == u16::from(b'\n');
        let is_blank = |unit: &&u16| **unit <= u16::from(b' ');
        let line_start = self.old[..start].iter().rposition(is_break).map_or(0, |at| at + 1);
        let text_start = line_start + self.old[line_start..start].iter().take_while(is_blank).count();
        let line_end = self.old[end..].iter().position(is_break).map_or(self.old.len(), |at| end + at);
        let with_its_line = self.twin(text_start, line_end).map(|twin| twin + start - text_start);
        let start = with_its_line.or_else(|| self.twin(start, end))? as u32;
        Some(SourceRange { start, end: start + range.end - range.start })
    }

    /// The third copy of a piece is the third in the new text, if both texts have as many.
    fn twin(&self, start: usize, end: usize) -> Option<usize> {
        let piece = &self.old[start..end];
        let copies = |text: &[u16]| -> Vec<usize> {
            let windows = text.windows(piece.len().max(1)).enumerate();
            windows.filter(|(_, window)| *window == piece).map(|(at, _)| at).collect()
        };
        let before = copies(&self.old);
        let after = copies(&self.new);
        let number = before.iter().position(|&at| at == start)?;
        (before.len() == after.len()).then(|| after[number])
    }
}

/// Whether so little of `old` is left that `new` is another program, and not a half-typed version of it.
pub fn is_another_program(old: &str, new: &str) -> bool {
    let change = Change::between(old, new, None);
    let untouched = change.old.len() - (change.old_end - change.start) as usize;
    let lines: BTreeSet<&str> = new.lines().map(str::trim).collect();
    let kept_lines = old.lines().filter(|line| lines.contains(line.trim()));
    let in_kept_lines: usize = kept_lines.map(|line| line.encode_utf16().count()).sum();
    untouched.max(in_kept_lines) < change.old.len() / 3
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The new text with `[` and `]` around what they enclose in the old one. `|` is the caret.
    fn followed(old: &str, new: &str) -> Option<String> {
        let range = SourceRange { start: old.find('[').unwrap() as u32, end: old.find(']').unwrap() as u32 - 1 };
        let caret = new.find('|').map(|at| at as u32);
        let mut new = new.replace('|', "");
        let range = Change::between(&old.replace(['[', ']'], ""), &new, caret).follow(range)?;
        new.insert(range.end as usize, ']');
        new.insert(range.start as usize, '[');
        Some(new)
    }

    #[test]
    fn a_range_stays_on_its_text() {
        for (old, new, expected) in [
            ("[a++];", "b++;\n|a++;", "b++;\n[a++];"),
            ("[a++];\n", "a++;\n|a++;\n", "a++;\n[a++];\n"),
            ("[a++];\n", "a++;\na++;\n|", "[a++];\na++;\n"),
            ("[s += d];", "s -|= d;", "[s -= d];"),
            ("[s += d];", "s += e|;", "[s += e];"),
            ("a;\n[b++];\nc;", "  a;\n  b++;\n  c;|", "  a;\n  [b++];\n  c;"),
            ("a++;\n[b++];\n", "b++;|\na++;\n", "[b++];\na++;\n"),
            ("x;\nfor (;; [i++])\ny;", "i++;\nfor (;; i++)\nz;|", "i++;\nfor (;; [i++])\nz;"),
        ] {
            assert_eq!(followed(old, new).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_range_goes_with_its_text() {
        assert_eq!(followed("[s += a];\ns += b;\n", "|s += b;\n"), None);
        assert_eq!(followed("[a++];\na++;\n", "|a++;\n"), None);
    }

    #[test]
    fn edits_at_both_ends_leave_the_same_program() {
        let old = "int f(int n) {\n  int sum = 0;\n  sum += n;\n  return sum;\n}";
        assert!(!is_another_program(old, &format!("x{old}x")));
        assert!(!is_another_program("int f(int n) { return n + n; }", "int f(int n) { return n +; }"));
        assert!(is_another_program(old, "int g("));
    }
}
