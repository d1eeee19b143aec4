//! What to tell someone whose header was not found.

use base::{Diagnostic, Span};

use super::Headers;
use crate::directive::one_slip_apart;

const CPLUSPLUS: &str = "algorithm any array atomic bits/stdc++.h bitset chrono complex concepts condition_variable deque \
    exception filesystem format forward_list fstream fstream.h functional future initializer_list iomanip iomanip.h ios \
    iostream iostream.h istream iterator limits list map memory mutex new numeric optional ostream print queue random \
    ranges regex set span sstream stack stdexcept string string_view thread tuple type_traits typeinfo unordered_map \
    unordered_set utility valarray variant vector";

/// Headers of Windows and DOS, and what to use in their place.
const WINDOWS: [(&str, &str); 5] = [
    ("conio.h", "'getchar()' can stand in for 'getch()', and 'clrscr()' can go"),
    ("windows.h", "'usleep(1000 * ms)' of <unistd.h> can stand in for 'Sleep(ms)', and 'system' is in <stdlib.h>"),
    ("winsock.h winsock2.h ws2tcpip.h", "the same functions are in <sys/socket.h>, <arpa/inet.h> and <netdb.h>"),
    ("direct.h io.h process.h", "most of its functions are in <unistd.h>, without the '_' before their names"),
    ("bios.h dos.h graphics.h mmsystem.h tchar.h", "remove the line, and the calls that need it"),
];

/// Folders of headers that describe the Linux kernel, or glibc's insides.
const SYSTEM_FOLDERS: [&str; 4] = ["asm/", "asm-generic/", "bits/", "linux/"];

/// Whether GCC has a header of this name, which Gimplet does not bundle.
pub fn is_real(headers: Headers, name: &str) -> bool {
    headers.unbundled.split_ascii_whitespace().any(|real| real == name)
        || SYSTEM_FOLDERS.iter().any(|folder| name.starts_with(folder))
}

/// `span` covers the name and its delimiters.
pub fn missing(headers: Headers, name: &str, quoted: bool, span: Span) -> Diagnostic {
    let error = |detail: &str| Diagnostic::error(span, format!("{name}: No such file or directory{detail}"));
    let instead = |detail: &str, header: &str| {
        error(&format!("{detail}; did you mean <{header}>?")).with_fix(span, format!("<{header}>"))
    };
    let listed = |list: &str| list.split(' ').any(|listed| listed.eq_ignore_ascii_case(name));
    let with_extension = |stem: &str| headers.names().find(|header| header.strip_suffix(".h") == Some(stem));

    const IS_CPLUSPLUS: &str = "; this is a C++ header, and Gimplet reads only C";
    if let Some(header) = name.strip_prefix('c').and_then(with_extension) {
        return instead(IS_CPLUSPLUS, header);
    }
    if listed(CPLUSPLUS) || name.ends_with(".hpp") {
        return error(IS_CPLUSPLUS)
            .with_note(None, "C has 'printf' and 'scanf' in <stdio.h>, and its string functions in <string.h>");
    }
    if let Some((_, advice)) = WINDOWS.iter().find(|(names, _)| listed(names)) {
        let reason = "this header belongs to Windows or DOS, and Gimplet shows what GCC does on Linux";
        return error("").with_note(None, reason).with_note(None, *advice);
    }
    let advice = "paste the declarations that you need in place of this line, or give the command the header's \
        directory with -I";
    if is_real(headers, name) {
        return Diagnostic::unsupported(span, format_args!("the header <{name}>")).with_note(None, advice);
    }
    let meant = |header: &&str| one_slip_apart(name.trim(), header);
    if let Some(header) = with_extension(name).or_else(|| headers.names().find(meant).filter(|_| !quoted)) {
        return instead("", header);
    }
    error("").with_note(None, format!("Gimplet has the ISO C headers and the common POSIX and Linux ones; {advice}"))
}
