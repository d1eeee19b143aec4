//! GCC's passes in the order in which they run. The pass manager, the command, the page, scripts, their export and the
//! reference cases all read this table, and keep no list of their own.
//!
//! Left of a row's `=>` is what anyone may know of the pass; see [`Row`](crate::row::Row). Right of it is its code; see
//! `Code` in the crate `passes`. That crate has the code of the first group of rows, and `optimise` that of the second. So
//! the page has the table without the compiler, and a first visit has the compiler without the optimiser.

/// Hands the rows to the macro `$reader`.
#[macro_export]
macro_rules! table {
    ($reader:ident) => {
        $reader! {{
            pass(Parsing, 6, "original").stage().gcc8(3).always_has_file()
                => does_nothing();

            pass(Lowering, 7, "gimple").stage().gcc8(4)
                => converts(gimplify::run).provides(Gimple).heading(Heading::None);
            pass(Lowering, 10, "omplower").class("lower_omp").gcc8(6)
                => does_nothing().requires(&[Gimple]);
            pass(Lowering, 11, "lower").class("lower_cf").stage().gcc8(7)
                => converts(lower::run).requires(&[Gimple]).provides(Flat);
            pass(Lowering, 13, "ehopt").class("refactor_eh").gcc8(9).when(with_exceptions)
                => does_nothing().requires(&[Flat]);
            pass(Lowering, 14, "eh").class("lower_eh").stage().gcc8(10)
                => converts(eh::run).requires(&[Flat]).provides(NoTry);
            pass(Lowering, 16, "cfg").class("build_cfg").stage().gcc8(11)
                => converts(cfg::run).requires(&[Flat, NoTry]).provides(Cfg).heading(Heading::HeaderAndLoops);
            pass(Lowering, 18, "ompexp").class("expand_omp").gcc8(12)
                => transforms(ssa::noreturn::trap_returns).requires(&[Gimple]);

            pass(IntoSsa, 22, "fixup_cfg1").instance(1).class("fixup_cfg").gcc8(19)
                => transforms(ssa::statics::tidy_initializers).requires(&[Cfg]);
            pass(IntoSsa, 23, "ssa").class("build_ssa").stage().gcc8(20)
                => converts(ssa::run).requires(&[Cfg]).provides(Ssa);
            pass(IntoSsa, 24, "walloca1").instance(1).class("walloca")
                => does_nothing().requires(&[Cfg]);
            pass(IntoSsa, 27, "waccess1").instance(1).class("warn_access")
                => does_nothing().requires(&[Cfg, Ssa]);
            pass(IntoSsa, 29, "nothrow").class("nothrow").when(optimising)
                => does_nothing().requires(&[Cfg]);
        } {
            pass(Early, 31, "fixup_cfg2").instance(2).class("fixup_cfg")
                => transforms(late::fixup::run_early).requires(&[Cfg]);
            pass(Early, 32, "local-fnsummary1").instance(1).class("local_fn_summary")
                => does_nothing();
            pass(Early, 33, "einline").class("early_inline")
                => transforms(einline::run).requires(&[Ssa]);
            pass(Early, 34, "early_optimizations").class("all_early_optimizations").when(optimising)
                => does_nothing();
            pass(Early, 35, "early_objsz").class("early_object_sizes").when(optimising)
                => transforms(object_size::run).requires(&[Cfg]);
            pass(Early, 36, "ccp1").instance(1).class("ccp").when(optimising)
                => edits!(ccp::run);
            pass(Early, 37, "forwprop1").instance(1).class("forwprop").when(optimising)
                => edits!(forwprop::run);
            pass(Early, 38, "ethread").class("early_thread_jumps").when(optimising)
                => edits!(thread::run);
            pass(Early, 39, "esra").class("sra_early").when(from_o1)
                => edits!(sra::run);
            pass(Early, 40, "ealias").class("build_ealias").when(from_o1)
                => edits!(promote::run);
            pass(Early, 41, "phiprop1").instance(1).class("phiprop").when(optimising)
                => edits!(phiprop::run);
            pass(Early, 42, "fre1").instance(1).class("fre").when(optimising)
                => edits!(fre::run);
            pass(Early, 43, "evrp").class("early_vrp").when(from_o2)
                => edits!(vrp::run);
            pass(Early, 44, "mergephi1").instance(1).class("merge_phi").when(optimising)
                => edits!(mergephi::run);
            pass(Early, 45, "dse1").instance(1).class("dse").when(from_o1)
                => edits!(dse::run);
            pass(Early, 46, "cddce1").instance(1).class("cd_dce").when(optimising)
                => edits!(dce::run);
            pass(Early, 47, "phiopt1").instance(1).class("phiopt").when(from_o1)
                => edits!(phiopt::run);
            pass(Early, 48, "tailr1").instance(1).class("tail_recursion").when(from_o2)
                => edits!(tail_recursion::run);
            pass(Early, 49, "iftoswitch").class("if_to_switch").when(from_o1)
                => edits!(switches::from_ifs::run);
            pass(Early, 50, "switchconv").class("convert_switch").when(from_o2)
                => edits!(switches::to_table::run);
            pass(Early, 52, "sccopy1").instance(1).class("sccopy").when(optimising)
                => edits!(sccopy::run);
            pass(Early, 53, "profile_estimate").class("profile").always_has_file()
                => edits!(profile::run).only_for(|trees, _| trees.level.optimises());
            pass(Early, 54, "local-pure-const1").instance(1).class("local_pure_const").when(optimising)
                => edits!(summary::pure_const);
            pass(Early, 55, "modref1").instance(1).class("modref").when(from_o1)
                => edits!(summary::modref);
            pass(Early, 56, "fnsplit").class("split_functions").when(from_o2)
                => transforms(split::run).requires(&[Cfg, Ssa]);
            pass(Early, 57, "release_ssa").class("release_ssa_names")
                => transforms(late::release::run).requires(&[Ssa]);
            pass(Early, 58, "local-fnsummary2").instance(2).class("local_fn_summary")
                => does_nothing();

            pass(Late, 100, "fixup_cfg3").instance(3).class("fixup_cfg")
                => transforms(late::fixup::run_late).requires(&[Cfg]);
            pass(Late, 101, "ehdisp").class("lower_eh_dispatch").when(with_exceptions)
                => transforms(late::exceptions::sink_clobbers).only_for(late::exceptions::has_regions)
                    .requires(&[Flat]);
            pass(Late, 107, "adjust_alignment").class("adjust_alignment")
                => does_nothing();
            pass(Late, 253, "lower_vaarg").class("lower_vaarg")
                => transforms(late::va_arg::run).only_for(late::va_arg::gate).requires(&[Cfg, Ssa]);
            pass(Late, 254, "veclower").class("lower_vector")
                => transforms(late::vector::run).requires(&[Cfg]);
            pass(Late, 255, "cplxlower0").class("lower_complex_O0").when(unoptimised)
                => transforms(late::complex::run).requires(&[Cfg]);
            pass(Late, 256, "bitintlower0").class("lower_bitint_O0").when(unoptimised)
                => does_nothing().requires(&[Cfg]);
            pass(Late, 258, "switchlower_O0").class("lower_switch_O0").when(unoptimised)
                => transforms(late::switch::run).requires(&[Cfg, Ssa]);
            pass(Late, 263, "ehcleanup2").instance(2).class("cleanup_eh").when(with_exceptions)
                => transforms(late::exceptions::remove_empty_pads).only_for(late::exceptions::has_regions)
                    .requires(&[Flat]);
            pass(Late, 264, "resx").class("lower_resx").when(with_exceptions)
                => transforms(late::exceptions::lower_resx).requires(&[Flat]);
            pass(Late, 266, "isel").class("gimple_isel")
                => does_nothing().requires(&[Cfg]);
            pass(Late, 269, "waccess3").instance(3).class("warn_access")
                => does_nothing().requires(&[Cfg, Ssa]);
            pass(Late, 270, "optimized").class("cleanup_cfg_post_optimizing")
                => transforms(late::last::run).requires(&[Cfg]);
        }}
    };
}
