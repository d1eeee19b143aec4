//! C programs of any size.

type Generate = fn(usize) -> String;

/// The ways to grow a program, each with a size that takes far longer than starting a process.
pub const SHAPES: &[(&str, Generate, usize)] = &[
    ("more functions", functions, 400),
    ("one longer function", long_function, 1500),
    ("a wider switch", wide_switch, 3000),
];

/// Fifteen lines a function.
pub fn functions(count: usize) -> String {
    let function = |n| {
        format!(
            "int score{n}(const struct item *items, int count) {{
    int total = 1000;
    for (int i = 0; i < count; i++) {{
        if (items[i].weight > {n} && items[i].name[0] != 0) {{
            total += items[i].weight * 2;
        }} else {{
            total -= i;
        }}
    }}
    while (total > 100) {{
        total /= 2;
    }}
    return total < 0 ? 0 : total;
}}

"
        )
    };
    "struct item { char name[12]; long weight; };\n".to_owned() + &(0..count).map(function).collect::<String>()
}

/// The browser benchmark types before the first `1000`.
pub fn with_includes(count: usize) -> String {
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\n".to_owned() + &functions(count)
}

fn long_function(count: usize) -> String {
    let step = |n| format!("    int v{n} = a * {n} + b;\n    if (v{n} > a) b += v{n}; else while (a < b) a += 3;\n");
    format!("int long_function(int a, int b) {{\n{}    return a + b;\n}}\n", (0..count).map(step).collect::<String>())
}

fn wide_switch(count: usize) -> String {
    let case =
        |n| format!("    case {}: a = a * {n} + 1; {}\n", 3 * n, if n % 2 == 0 { "break;" } else { "return a;" });
    format!(
        "int wide_switch(int a) {{\n    switch (a) {{\n{}    }}\n    return a;\n}}\n",
        (0..count).map(case).collect::<String>()
    )
}
