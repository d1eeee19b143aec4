// A function with target_clones gets a resolver, in `gimple` and in `ssa`.
int g;
__attribute__((target_clones("default", "avx2"))) int dim(int n) { return n + g; }
__attribute__((target_clones("sse4.2","avx512f","arch=haswell", "default", "avx2,popcnt", "arch=x86-64-v3"))) static int two(int n) { return n * 2; }
__attribute__((target_clones("default", "avx"))) static int unused(int n) { return n * 3; }
int main(void) { return dim(1) + two(2); }
int last(void) { return g; }
