// record: gimple
// Reads of const variables at file scope and of string literals give their values. Others stay loads.
const int limit = 12, zero, table[4] = {1, 2};
const struct { char name[4]; double weight; const char *note; } item = {"abc", 1.5, "x"};
const union { int i; unsigned char c; } word = {258};
const volatile int port = 1;
extern const int elsewhere;
int changing = 3;

int scalars(void) { return limit + zero; }
int elements(int i) { return table[1] + table[3] + table[i]; }
double members(void) { return item.name[1] + item.weight + *item.note; }
int other_member(void) { return word.c; }
int unknown(void) { static const int local = 4; return port + elsewhere + changing + local; }

int numbers[4], *const third = numbers + 2;
const char *const name = "abc", *unfixed = "abc";

int pointers(void) { return *third; }
int lengths(void) { return __builtin_strlen(name) + __builtin_strlen(unfixed) + __builtin_strcmp(name, "b"); }
