// Lists the variables that the programmer wrote. Remove the test of DECL_ARTIFICIAL to see the compiler's own too.
// `lower` takes the locals out of their binds and gives the function one list of them.
const PASS = #{ name: "list_variables", after: "lower", requires: ["gimple_lcf"] };

fn list(kind, decls) {
    for decl in decls {
        if !DECL_ARTIFICIAL(decl) {
            let note = if TREE_ADDRESSABLE(decl) { ", address taken" } else { "" };
            print(`  ${kind} ${get_name(decl)}: ${TREE_TYPE(decl)}${note}`);
        }
    }
}

fn execute(fun) {
    print(`${fun.name}:`);
    list("parameter", fun.params);
    list("local", fun.local_decls);
    list("global", varpool_nodes());
}
