//! GCC's passes after `ssa`: the optimisations, and the last lowerings before machine code.
//!
//! It knows nothing of C syntax, and a first visit to the page does without it. Internal to Gimplet: no stable API.

mod alias;
mod body;
mod ccp;
mod code;
mod dce;
mod dse;
mod einline;
mod forwarders;
mod forwprop;
mod fre;
mod hints;
pub mod inline;
mod late;
mod loops;
mod mergephi;
mod object_size;
mod phiopt;
mod phiprop;
mod place;
mod profile;
mod promote;
mod ranges;
mod rules;
mod sccopy;
mod simplify;
mod size;
mod split;
mod sra;
mod substitute;
mod summary;
mod switches;
mod tail_recursion;
mod thread;
mod trips;
mod vrp;

pub use code::CODE_BOOK;

/// Every rule of this crate, so that a test can find one with no explanation.
pub fn rules() -> impl Iterator<Item = base::Rule> {
    [
        rules::ALL,
        sra::rules::ALL,
        late::rules::ALL,
        profile::rules::ALL,
        inline::rules::ALL,
        switches::rules::ALL,
        thread::rules::ALL,
        vrp::rules::ALL,
    ]
    .into_iter()
    .flatten()
    .copied()
}
