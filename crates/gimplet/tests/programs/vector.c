#include <stdio.h>

typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
typedef double wide __attribute__((vector_size(32)));
typedef unsigned char bytes __attribute__((vector_size(8)));

struct particle { char tag; floats position; int id; } first = { 'a', { 1, 2 }, 3 };
ints steps = { 1, 2, 3, 4 };

static void show(ints v) { printf("%d %d %d %d\n", v[0], v[1], v[2], v[3]); }

static wide twice(wide v) { return v + v; }

int main(void)
{
  int x = 5;
  ints a = { x, -x, x * x }, b = steps * 3 - 1;
  show(a + b);
  show(a / b);
  show(a % b);
  show((a << 2 | b) ^ ~steps);
  show(a >> steps);
  show(a < b);
  for (int i = 0; i < 4; i++)
    a[i] += i;
  a[3] = 9;
  show(-a);
  first.position += 0.5f;
  floats scaled = first.position * first.position / 2;
  printf("%g %g %g\n", scaled[0], scaled[1], scaled[x - 2]);
  show(scaled > 1);
  show((ints)scaled);
  wide w = twice((wide){ 1, 2, 3, 4.5 });
  bytes small = { 250, 1 };
  small += 10;
  printf("%g %d %lx\n", w[3], small[0], (long)small);
  printf("%zu %zu\n", sizeof first, _Alignof(struct particle));
}
