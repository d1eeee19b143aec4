// C's operators on `_Atomic` objects.
_Atomic int count;
_Atomic char small;
_Atomic double total;
_Atomic _Bool ready;
int *_Atomic cursor;
struct queue { char tag; _Atomic unsigned head; int items[8]; };
int load(void) { return count; }
void store(int v) { count = v + 1; }
int chained(int v) { return count = v; }
void add(int v) { count += v; }
int post_increment(void) { return count++; }
void narrow(void) { --small; small += 1; small = 7; }
int multiply(int v) { return count *= v; }
double floating(void) { total += 1; total++; return total; }
int pointer(void) { cursor++; return cursor[1] + *cursor; }
void flag(void) { ready = 1; while (!ready); }
int members(struct queue *q) { q->head ^= 1; return q->items[q->head]; }
int local(_Atomic int n) { _Atomic int m = 3; return n > m ? n : 0; }
void in_conditions(void) { while (count < 10) count++; if (count-- == 1 && small) count = 0; }
void effects_once(_Atomic int *p, int i) { p[i++] <<= 1; p[i++] -= 2; }
