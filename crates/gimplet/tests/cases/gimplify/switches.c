// The table is sorted, has a default, and leaves out what the index cannot be.
void f(int);

void sorted(int a) { switch (a) { case 9: f(1); case -1: f(2); default: f(3); case 3 ... 5: f(4); } }
void no_default(int a) { switch (a) { case 1: f(1); break; } }
void out_of_range(unsigned char c) { switch (c) { case 300: f(1); case 250 ... 260: f(2); } }
void exhaustive(_Bool b) { switch (b) { case 0: f(1); case 1: f(2); } }
void nested(int a, int b) {
  switch (a) {
  case 1: switch (b) { case 1: f(1); break; }
  case 2: switch (b) { case 1: f(2); }
  }
}
