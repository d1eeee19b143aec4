typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
typedef unsigned char bytes __attribute__((vector_size(16)));

ints steps = { 1, 2, 3, 4 }, last;
floats first = { 1 };

ints arithmetic(ints a, ints b, int x)
{
  ints c = a + b * 2;
  c = c << 1;
  c = -c + ~a;
  c += x;
  c = a / b % steps;
  last = c;
  return c & steps;
}

floats scaled(floats a, floats b, float x) { return a * x + b / 2.0f - -a; }

bytes halved(bytes a, bytes b) { return (a >> b) + 1; }

ints compared(ints a, ints b, floats x, floats y)
{
  ints less = a < b;
  return less | (x == y);
}

ints built(int x)
{
  ints a = { x, 1, x + 1 };
  ints b = { 1, 2, 3, 4 };
  last = (ints){ 0 };
  last = (ints){ x, x, x, x };
  return x ? a : b;
}

typedef unsigned words __attribute__((vector_size(16)));

words larger(const words *a, words b)
{
  words mask = (words)(*a > b);
  return (*a & mask) | (b & ~mask);
}
