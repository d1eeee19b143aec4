typedef float floats __attribute__((vector_size(16)));
typedef int ints __attribute__((vector_size(16)));
typedef int pair __attribute__((vector_size(8)));

struct particle { char tag; floats position; int id; } all[2] = { { 'a', { 1, 2 }, 3 } };
floats shared;

float elements(floats a, floats *p, int i)
{
  floats z = { 0 };
  a[0] = 1;
  (*p)[i] = z[1];
  shared[2] += a[i];
  return shared[3] + (a + z)[3];
}

long bits(floats a, ints *out, int i)
{
  pair both = { i, i };
  *out = (ints)a;
  return (long)both;
}

float moved(struct particle *p, floats by)
{
  p->position += by;
  p->position[1] = 0;
  return p->position[0];
}

float total(floats a)
{
  float sum = 0;
  for (int i = 0; i < 4; i++)
    sum += a[i];
  return sum;
}

const ints order = { 3, 2, 1, 0 };

ints reordered(ints a) { return a ^ order; }
