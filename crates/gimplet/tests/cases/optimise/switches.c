// record: iftoswitch switchconv -O2
void use(long);
int next(void);

int table(int x) {
  switch (x) { case 0: return 5; case 1: return 9; case 2: return 2; case 4: return 77; default: return -1; }
}

int linear(int x) {
  switch (x) { case 1: return 3; case 2: return 5; case 3: return 7; case 4: return 9; default: return 0; }
}

char hex_digit(int x) {
  switch (x) { case 10: return 'A'; case 11: return 'B'; case 12: return 'C'; case 13: return 'D'; }
  return 0;
}

int default_does_more(int x) {
  int a, b;
  switch (x) {
  case 1: a = 1, b = 8; break;
  case 2: a = 4, b = 8; break;
  case 3: a = 2, b = 8; break;
  default: a = next(), b = 2;
  }
  return a * b;
}

int too_sparse(int x) {
  switch (x) { case 1: return 7; case 2: return 1; case 30: return 2; default: return 9; }
}

int too_few(int x) {
  switch (x) { case 1: return 3; case 2: return 8; default: return 0; }
}

const char *addresses(int x) {
  switch (x) { case 0: return "a"; case 1: return "b"; case 2: return "c"; default: return "?"; }
}

void five_ifs(int x) {
  if (x == 1) use(1); else if (x == 2) use(2); else if (x == 3) use(3); else if (x == 4) use(4); else if (x == 5) use(7);
}

void four_ifs(int x) {
  if (x == 1) use(1); else if (x == 2) use(2); else if (x == 3) use(3); else if (x == 4) use(4);
}

int ifs_to_table(int x) {
  int r;
  if (x == 1) r = 4; else if (x == 2) r = 9; else if (x == 3) r = 1; else if (x == 4) r = 0; else if (x == 5) r = 7;
  else r = 3;
  return r;
}

int vowel(char c) {
  if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u')
    return 1;
  return 0;
}
