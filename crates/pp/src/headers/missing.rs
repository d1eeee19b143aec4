//! What to tell someone whose header was not found.

use base::{Diagnostic, Span};

use super::bundled_headers;
use crate::directive::one_slip_apart;

const CPLUSPLUS: &str = "algorithm any array atomic bits/stdc++.h bitset chrono complex concepts condition_variable deque \
    exception filesystem format forward_list fstream fstream.h functional future initializer_list iomanip iomanip.h ios \
    iostream iostream.h istream iterator limits list map memory mutex new numeric optional ostream print queue random \
    ranges regex set span sstream stack stdexcept string string_view thread tuple type_traits typeinfo unordered_map \
    unordered_set utility valarray variant vector";

const WINDOWS: &str = "conio.h direct.h dos.h graphics.h io.h process.h tchar.h windows.h winsock2.h";

/// `span` covers the name and its delimiters.
pub fn missing(name: &str, quoted: bool, span: Span) -> Diagnostic {
    let error = |detail: &str| Diagnostic::error(span, format!("{name}: No such file or directory{detail}"));
    let instead = |detail: &str, header: &str| {
        error(&format!("{detail}; did you mean <{header}>?")).with_fix(span, format!("<{header}>"))
    };
    let listed = |list: &str| list.split(' ').any(|listed| listed.eq_ignore_ascii_case(name));
    let with_extension = |stem: &str| bundled_headers().find(|header| header.strip_suffix(".h") == Some(stem));

    const IS_CPLUSPLUS: &str = "; this is a C++ header, and Gimplet reads only C";
    if let Some(header) = name.strip_prefix('c').and_then(with_extension) {
        return instead(IS_CPLUSPLUS, header);
    }
    if listed(CPLUSPLUS) || name.ends_with(".hpp") {
        return error(IS_CPLUSPLUS)
            .with_note(None, "C has 'printf' and 'scanf' in <stdio.h>, and its string functions in <string.h>");
    }
    if listed(WINDOWS) {
        return error("")
            .with_note(None, "this header belongs to Windows or DOS: remove the line, and the calls that need it");
    }
    let meant = |header: &&str| one_slip_apart(name.trim(), header);
    if let Some(header) = with_extension(name).or_else(|| bundled_headers().find(meant).filter(|_| !quoted)) {
        return instead("", header);
    }
    let advice = "Gimplet has the ISO C headers and the common POSIX ones; paste the declarations that you need in place of \
        this line, or give the command the header's directory with -I";
    error("").with_note(None, advice)
}
