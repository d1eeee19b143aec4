//! GCC's notation for an `asm`'s template and constraints, in LLVM's.

use ctypes::{Assembly, Constraint};

/// `%0` is `$0`, and `%k0` is `${0:k}`. On x86, `{att|intel}` holds the two dialects.
pub(super) fn template(form: &Assembly, is_x86: bool) -> String {
    let mut result = String::new();
    let mut rest = form.template.chars().peekable();
    while let Some(next) = rest.next() {
        match next {
            '$' => result.push_str("$$"),
            _ if form.basic => result.push(next),
            '{' if is_x86 => result.push_str("$("),
            '|' if is_x86 => result.push_str("$|"),
            '}' if is_x86 => result.push_str("$)"),
            '%' if let Some(escaped) = rest.next_if(|it| "%{|}".contains(*it)) => result.push(escaped),
            '%' if rest.next_if_eq(&'=').is_some() => result.push_str("${:uid}"),
            '%' => {
                let modifier = rest.next_if(char::is_ascii_alphabetic);
                let number: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
                result += &modifier.map_or(format!("${number}"), |modifier| format!("${{{number}:{modifier}}}"));
            }
            _ => result.push(next),
        }
    }
    result
}

/// The constraint without its `=` or `+`. `None` if it has a letter that is not known on the target.
pub(super) fn constraint(constraint: &Constraint, is_x86: bool) -> Option<String> {
    if constraint.is_flag() {
        return is_x86.then(|| format!("{{{}}}", constraint.text.trim_start_matches('=')));
    }
    let mut result = String::new();
    for letter in constraint.text.chars() {
        match letter {
            '=' | '+' | '*' | '?' | '!' | ' ' => {}
            ',' => result.push('|'),
            'g' => result.push_str("imr"),
            '&' | '%' | '0'..='9' | 'r' | 'm' | 'o' | 'V' | 'i' | 'n' | 'X' => result.push(letter),
            _ if !is_x86 => return None,
            'a'..='d' => result += &format!("{{{letter}x}}"),
            'S' => result.push_str("{si}"),
            'D' => result.push_str("{di}"),
            't' => result.push_str("{st}"),
            'u' => result.push_str("{st(1)}"),
            _ if "ACGIJKLMNOQRZefklpqsvxy".contains(letter) => result.push(letter),
            _ => return None,
        }
    }
    Some(result)
}

/// `%rax` is `{rax}`.
pub(super) fn register(name: &str) -> String {
    format!("{{{}}}", name.trim_start_matches(['%', '#']))
}
