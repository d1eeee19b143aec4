//! A text gives the same whatever was preprocessed before it.

use gimplet_pp::{Headers, MacroOption, Options, Repeater};

use crate::run_with;

#[test]
fn each_text_gives_what_it_gives_alone() {
    let texts = [
        "#include <stdio.h>\n#include <assert.h>\nint a = EOF;\n",
        "#include <stdio.h>\n#include <assert.h>\n#undef EOF\n\nint a = EOF + __LINE__ + __COUNTER__;\n",
        "#include <stdio.h>\n#include <assert.h>\nvoid f(void) { assert(EOF + __COUNTER__); }\n",
        "#include <stdio.h>\n#include <assert.h>\n#include <stdlib.h>\nint a = RAND_MAX;\n",
        "#include <stdio.h>\n#include <assert.h> extra\nint a = RAND_MAX;\n",
        "#line 40\n#if 1\n#include <stdio.h>\n#endif\nint a = __LINE__;\n",
        "#line 40\n#if 1\n#include <stdio.h>\n\nint a = __LINE__ @;\n",
        "#include <stdio.h>",
        "#include <stdio.h>\\\nint a;\n",
    ];
    let plain = Options::default();
    let defining = Options { macros: vec![MacroOption::Define("NDEBUG".into())], ..Options::default() };
    for earlier in texts {
        for (text, options) in texts.iter().flat_map(|text| [(text, &plain), (text, &defining)]) {
            let mut repeater = Repeater::default();
            repeater.preprocess("main.c", earlier, &plain, |_, _| false, Headers::ALL);
            let repeated = repeater.preprocess("main.c", text, options, |_, _| false, Headers::ALL);
            let alone = run_with(text, options, &[]);
            assert!(repeated.tokens == alone.tokens && repeated.macros == alone.macros, "{text} after {earlier}");
            assert_eq!(repeated.diagnostics, alone.diagnostics);
            let last = alone.tokens.last().unwrap().span;
            assert_eq!(repeated.sources.position(last), alone.sources.position(last));
        }
    }
}
