//! What a call does to memory, where that is known: from the C standard for the library, and from `modref` for the
//! file's own functions.

use std::borrow::Cow;

use gimple::summary::{Accesses, Escape, ParameterPart, Touched};
use gimple::{Call, Callee, InternalFn, StmtId};

use crate::body::Body;

#[derive(Clone, Default)]
pub(crate) struct CallEffect<'a> {
    pub accesses: Cow<'a, Accesses>,
    pub result: Returned,
    /// It may also load through the pointers that it finds in what its arguments point to.
    pub reads_deeply: bool,
    pub sets_errno: bool,
    /// It copies what the second of these arguments points to over what the first does.
    pub copies: Option<(usize, usize)>,
}

/// What a pointer that comes out of the call may point to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Returned {
    /// Whatever the callee can reach.
    #[default]
    Reachable,
    FirstArgument,
    Fresh,
}

/// An argument that points to memory, and the one that says how many bytes of it are touched, if one does.
type Pointer = (usize, Option<usize>);

/// The functions of `math.h` that touch no memory but `errno`, without the `f` or `l` of their kin.
const MATHS: &[&str] = &[
    "sqrt",
    "exp",
    "exp2",
    "expm1",
    "log",
    "log2",
    "log10",
    "log1p",
    "logb",
    "asin",
    "acos",
    "sinh",
    "cosh",
    "acosh",
    "atanh",
    "erfc",
    "tgamma",
    "pow",
    "atan2",
    "fmod",
    "hypot",
    "remainder",
    "fdim",
    "nextafter",
    "ldexp",
    "lround",
    "llround",
    "lrint",
    "llrint",
];

impl<'a> Body<'a> {
    /// `None` if it may do anything with all that it can reach.
    pub fn call_effect(&self, stmt: StmtId) -> Option<CallEffect<'a>> {
        let call = self.call(stmt)?;
        if let Some(effect) = self.library_effect(call) {
            return Some(effect);
        }
        let flags = call.flags(self.trees);
        let summary = call.function(self.trees).and_then(|callee| self.callees.get(callee)).map(|it| &it.summary);
        let result =
            if summary.is_some_and(|summary| summary.allocates) { Returned::Fresh } else { Returned::Reachable };
        let accesses = summary.and_then(|summary| summary.accesses.as_ref());
        if let Some(accesses) = accesses.filter(|accesses| accesses.parameters.len() == call.args.len()) {
            return Some(CallEffect { accesses: Cow::Borrowed(accesses), result, ..CallEffect::default() });
        }
        if !flags.is_const && !flags.pure {
            return None;
        }
        let mut effect = self.touching(call, &[], &[]);
        if !flags.is_const {
            let parts = (0..call.args.len()).map(|parameter| ParameterPart { parameter, bits: None }).collect();
            effect.accesses.to_mut().loads = Touched { anything: true, parts };
            effect.reads_deeply = true;
        }
        Some(effect)
    }

    fn library_effect(&self, call: &Call) -> Option<CallEffect<'a>> {
        use Returned::*;
        if call.callee == Callee::Internal(InternalFn::VaArg) {
            let mut effect = self.touching(call, &[(0, None)], &[(0, None)]);
            effect.accesses.to_mut().loads.anything = true;
            return Some(effect);
        }
        let name = call.builtin(self.trees)?;
        let (loads, stores, result): (&[Pointer], &[Pointer], _) = match name {
            "memcpy" | "memmove" | "mempcpy" => (&[(1, Some(2))], &[(0, Some(2))], FirstArgument),
            "memset" => (&[], &[(0, Some(2))], FirstArgument),
            "strcpy" | "stpcpy" => (&[(1, None)], &[(0, None)], FirstArgument),
            "strncpy" => (&[(1, None)], &[(0, Some(2))], FirstArgument),
            "strcat" | "strncat" => (&[(0, None), (1, None)], &[(0, None)], FirstArgument),
            "strlen" | "strnlen" | "strchr" | "strrchr" | "memchr" => (&[(0, None)], &[], FirstArgument),
            "strcmp" | "strncmp" | "strcasecmp" | "strncasecmp" | "strstr" | "strpbrk" | "strspn" | "strcspn" => {
                (&[(0, None), (1, None)], &[], FirstArgument)
            }
            "memcmp" => (&[(0, Some(2)), (1, Some(2))], &[], FirstArgument),
            "malloc" | "calloc" | "aligned_alloc" | "alloca" | "alloca_with_align" => (&[], &[], Fresh),
            "strdup" | "strndup" => (&[(0, None)], &[], Fresh),
            "realloc" => (&[(0, None)], &[(0, None)], Reachable),
            "free" | "va_start" | "va_end" | "stack_restore" => (&[], &[(0, None)], Reachable),
            "va_copy" => (&[(1, None)], &[(0, None)], Reachable),
            "stack_save" => (&[], &[], Fresh),
            _ if is_maths(name) => (&[], &[], FirstArgument),
            _ => return None,
        };
        if loads.iter().chain(stores).any(|&(pointer, size)| pointer.max(size.unwrap_or(0)) >= call.args.len()) {
            return None;
        }
        let allocates = matches!(name, "malloc" | "calloc" | "aligned_alloc" | "realloc" | "strdup" | "strndup");
        Some(CallEffect {
            result,
            sets_errno: allocates || is_maths(name),
            copies: matches!(name, "memcpy" | "memmove" | "mempcpy" | "va_copy").then_some((0, 1)),
            ..self.touching(call, loads, stores)
        })
    }

    fn touching(&self, call: &Call, loads: &[Pointer], stores: &[Pointer]) -> CallEffect<'a> {
        let part = |&(parameter, size): &Pointer| {
            let bytes = size.and_then(|size| self.trees.int(call.args[size])?.to_u64());
            ParameterPart { parameter, bits: bytes.map(|bytes| 0..8 * i128::from(bytes)) }
        };
        let touched = |pointers: &[Pointer]| Touched { anything: false, parts: pointers.iter().map(part).collect() };
        let parameters = vec![Escape::default(); call.args.len()];
        let returned = vec![Escape { itself: true, contents: !call.flags(self.trees).is_const }; call.args.len()];
        CallEffect {
            accesses: Cow::Owned(Accesses {
                loads: touched(loads),
                stores: touched(stores),
                parameters,
                returned,
                overwritten: Vec::new(),
            }),
            ..CallEffect::default()
        }
    }
}

fn is_maths(name: &str) -> bool {
    MATHS.contains(&name) || name.strip_suffix(['f', 'l']).is_some_and(|stem| MATHS.contains(&stem))
}
