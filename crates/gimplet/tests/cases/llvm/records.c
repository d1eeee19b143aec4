// record: llvm
// record: llvm --target i386-linux-gnu
// record: llvm --target aarch64-linux-gnu
// record: llvm --target armv7m-none-eabi
// record: llvm --target riscv64-linux-gnu
// record: llvm --target wasm32-unknown-unknown
// record: llvm --target x86_64-windows-msvc
// Records, and the steps into them, on every target.
struct scalars { char c; long l; double d; long double ld; void *p[2]; } scalars;
struct units { char c; unsigned a : 8, b : 8; short s : 3; int : 0; long long w : 40; } units;
struct __attribute__((packed)) tight { char c; int i; unsigned long long x : 61, y : 62, z : 63; } tight;
union choice { char c[9]; double d; int b : 3; } choice;
struct holder { int n; struct {} empty; struct { short x, y; }; _Alignas(16) char aligned; int tail[]; } holder;
void steps(struct scalars *s, struct units *u, struct tight *t, union choice *c, struct holder *h, unsigned i) {
    s[1].p[i] = &h->empty;
    u->b = u->w;
    t->z += t->i;
    c->c[8] = c->b;
    h->tail[-1] = h->y;
    s++, s -= i;
}
