// record: evrp mergephi1 cddce1 sccopy1 -O2
void use(long);
int next(void);
unsigned long strlen(const char *);
int table[10];

void cheaper(int x) {
  if (x >= 0 && x < 100) {
    use(x / 4);
    use(x % 8);
    use(x % 200);
    use(x / 3);
    use(x & 127);
    use(x & 63);
    use(__builtin_abs(x));
    use((char)x);
    use(x / 128);
  }
}

void negative(int x) {
  if (x < 0) {
    use(__builtin_abs(x));
    use(x / 4);
    use(x >> 31);
  }
}

void related(int x, int y) {
  if (x < y) {
    use(x != y);
    use(x > y ? x : y);
  }
  if (x == y)
    use(x - y);
}

void equal_to_a_constant(int x, int y) {
  if (x == y && next() && x == 7)
    use(y);
}

void computed_before_the_test(int x) {
  int z = x + 1;
  if (x == 3)
    use(z);
  if (z == 9)
    use(x);
}

void not_null(int *p, char *s, int *q) {
  use(*p);
  use(strlen(s));
  if (p)
    use(1);
  if (s)
    use(2);
  if (q)
    use(3);
}

void default_unreachable(int x) {
  if (x > 2 && x < 6)
    switch (x) {
    case 1: use(1); break;
    case 3: use(3); break;
    case 4: use(4); break;
    case 5 ... 9: use(5); break;
    default: use(9);
    }
}

void bounded_by_an_array(int n) {
  int i;
  for (i = 0; i < n; i++) {
    use(table[i]);
    if (i > 20)
      use(3);
  }
  use(i % 4);
}

void counters(void) {
  for (int i = 0; i < 10; i += 2)
    use(i);
  for (int i = 10; i > 0; i -= 3)
    use(i);
  for (unsigned char c = 0; c < 5; c++)
    use(c);
  for (int i = 1; i < 100; i *= 2)
    use(i / 2);
}

int counted_now_and_then(int n) {
  int count = 0;
  for (int i = 0; i < n; i++)
    if (next())
      count++;
  return count / 2;
}

void wraps(unsigned i) {
  while (next())
    if (++i < 5)
      use(i);
}

double floated(unsigned long n) { return n < 100 ? n * 1.5 : n; }

int factored(int a) { int s = 0; for (int b = 0; b < 9; b++) s ^= a * b + a; return s; }

__attribute__((noinline)) static int digit(unsigned x) { return x % 10; }
int result_of_callee(unsigned x) { return digit(x) < 10; }

int leap(int y) { return (y % 4 == 0 && y % 100 != 0) || y % 400 == 0; }

int left_in_two_ways(int rounds) {
  int sum = 0;
  for (int k = 1; k <= rounds; k++) {
    if (next()) {
      use(k);
      break;
    }
    sum += k;
  }
  return sum;
}
