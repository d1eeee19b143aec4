//! The macros whose value is worked out at each use: `__LINE__`, `__has_include` and their kin.

use base::FileId;

use crate::lexeme::{Kind, Lexeme};
use crate::lexer::escaped;
use crate::limits::BYTES_PER_TOKEN;
use crate::preprocessor::Preprocessor;
use crate::symbol::Symbol;

#[derive(Clone, Copy)]
pub enum Builtin {
    Line,
    File,
    FileName,
    BaseFile,
    IncludeLevel,
    Counter,
    Query(Query),
}

/// A question with an operand in parentheses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Include,
    IncludeNext,
    Attribute,
    StandardAttribute,
    Builtin,
    Feature,
}

impl Builtin {
    pub const ALL: [(&str, Builtin); 14] = [
        ("__LINE__", Builtin::Line),
        ("__FILE__", Builtin::File),
        ("__FILE_NAME__", Builtin::FileName),
        ("__BASE_FILE__", Builtin::BaseFile),
        ("__INCLUDE_LEVEL__", Builtin::IncludeLevel),
        ("__COUNTER__", Builtin::Counter),
        ("__has_include", Builtin::Query(Query::Include)),
        ("__has_include_next", Builtin::Query(Query::IncludeNext)),
        ("__has_attribute", Builtin::Query(Query::Attribute)),
        ("__has_cpp_attribute", Builtin::Query(Query::Attribute)),
        ("__has_c_attribute", Builtin::Query(Query::StandardAttribute)),
        ("__has_builtin", Builtin::Query(Query::Builtin)),
        ("__has_feature", Builtin::Query(Query::Feature)),
        ("__has_extension", Builtin::Query(Query::Feature)),
    ];
}

const STANDARD_ATTRIBUTES: &str =
    "deprecated fallthrough maybe_unused nodiscard noreturn _Noreturn reproducible unsequenced";

const GNU_ATTRIBUTES: &str = "\
    access alias aligned alloc_align alloc_size always_inline artificial assume assume_aligned \
    callee_pop_aggregate_return cdecl cf_check cleanup cold common const constructor copy counted_by deprecated \
    designated_init destructor error expected_throw externally_visible fallthrough fastcall fd_arg fd_arg_read \
    fd_arg_write fentry_name fentry_section flag_enum flatten force_align_arg_pointer format format_arg \
    function_return gcc_struct gnu_inline hardbool hot ifunc indirect_branch indirect_return interrupt leaf malloc \
    may_alias mode ms_abi ms_hook_prologue ms_struct musttail naked no_address_safety_analysis \
    no_callee_saved_registers no_caller_saved_registers no_icf no_instrument_function no_profile_instrument_function \
    no_reorder no_sanitize no_sanitize_address no_sanitize_coverage no_sanitize_thread no_sanitize_undefined \
    no_split_stack no_stack_limit no_stack_protector nocf_check noclone nocommon nodirect_extern_access noinit \
    noinline noipa nonnull nonnull_if_nonzero nonstring noplt noreturn nothrow null_terminated_string_arg optimize \
    packed patchable_function_entry persistent pure regparm reproducible retain returns_nonnull returns_twice \
    scalar_storage_order section sentinel signed_bool_precision simd sseregparm stack_protect stdcall \
    strict_flex_array strub symver sysv_abi tainted_args target target_clones thiscall tls_model transaction_safe \
    transparent_union unavailable uninitialized unsequenced unused used vector_size visibility volatile \
    warn_if_not_aligned warn_unused warn_unused_result warning weak weakref zero_call_used_regs";

const FEATURES: &str = "attribute_deprecated_with_message attribute_unavailable_with_message c_alignas c_alignof c_atomic \
    c_generic_selections c_static_assert c_thread_local enumerator_attributes tls";

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether GCC knows an attribute of this name, which has no `gnu::` and no `__` around it.
pub fn is_attribute(name: &str) -> bool {
    listed(GNU_ATTRIBUTES, name) || listed(STANDARD_ATTRIBUTES, name)
}

impl Preprocessor<'_> {
    pub(super) fn expand_builtin(&mut self, builtin: Builtin, name: Lexeme) -> Lexeme {
        let number = |value: u32| (Kind::Number, value.to_string());
        let string = |text: &str| (Kind::String, format!("\"{}\"", escaped(text)));
        let sources = &self.output.sources;
        let (kind, text) = match builtin {
            Builtin::Line => number(sources.presumed_line(name.span).1),
            Builtin::File => string(sources.presumed_line(name.span).0),
            Builtin::FileName => string(sources.presumed_line(name.span).0.rsplit('/').next().unwrap_or_default()),
            Builtin::BaseFile => string(sources.name(FileId::MAIN)),
            Builtin::IncludeLevel => number(self.includers.len() as u32),
            Builtin::Counter => {
                self.macros.counter += 1;
                number(self.macros.counter - 1)
            }
            Builtin::Query(query) => number(self.nested(name.span, |this| this.answer(query, name))),
        };
        self.spend(text.len() / BYTES_PER_TOKEN, name.span);
        Lexeme { kind, symbol: self.symbols.intern(&text), from_macro: true, ..name }
    }

    fn answer(&mut self, query: Query, name: Lexeme) -> u32 {
        let Some(operand) = self.query_operand(name) else { return 0 };
        if matches!(query, Query::Include | Query::IncludeNext) {
            return self.has_include(&operand, query == Query::IncludeNext, name).into();
        }
        let words: Vec<&str> = operand.iter().map(|&token| bare(self.spelling(token))).collect();
        match (query, &words[..]) {
            (Query::Attribute | Query::StandardAttribute, [word]) if listed(STANDARD_ATTRIBUTES, word) => 202311,
            (Query::Attribute, [word]) | (Query::Attribute | Query::StandardAttribute, ["gnu", ":", ":", word]) => {
                listed(GNU_ATTRIBUTES, word).into()
            }
            (Query::Builtin, [_]) => (self.is_builtin)(self.spelling(operand[0]), self.options.standard).into(),
            (Query::Feature, [word]) => listed(FEATURES, word).into(),
            _ => 0,
        }
    }

    fn query_operand(&mut self, name: Lexeme) -> Option<Vec<Lexeme>> {
        if self.next_unexpanded().symbol != Symbol::OPEN {
            self.error(name.span, format!("missing '(' before '{}' operand", self.spelling(name)));
            return None;
        }
        let mut operand: Vec<Lexeme> = Vec::new();
        loop {
            // In `<linux/types.h>`, `linux` is no macro.
            let in_brackets = operand.first().is_some_and(|first| first.symbol == Symbol::of(b'<'));
            let token = if in_brackets { self.next_unexpanded() } else { self.next_expanded() };
            match token.symbol {
                Symbol::CLOSE => return Some(operand),
                _ if token.is_end() => break,
                _ => operand.push(token),
            }
        }
        self.error(name.span, format!("missing ')' after '{}' operand", self.spelling(name)));
        None
    }
}

/// `__packed__` is `packed`.
fn bare(word: &str) -> &str {
    word.strip_prefix("__").and_then(|word| word.strip_suffix("__")).unwrap_or(word)
}
