// Cases are grouped; a switch with one case left becomes an `if`, and one with none or a constant index goes.
void work(int);
void grouped(int x) { switch (x) { case 1: case 2: case 4: work(1); break; case 5: work(2); case 6: default: work(3); } }
void one_case(int x) { switch (x) { case 7: work(1); } }
void one_range(int x) { switch (x) { case 3: case 4: case 5: work(1); } }
void unsigned_range(unsigned x) { switch (x) { case 0: case 1: work(1); } }
void only_default(int x) { switch (x) { default: work(1); } }
void constant(void) { switch (2) { case 1: work(1); case 2: work(2); break; case 3: work(3); } }
void unreachable_case(int x) { switch (x) { case 1: __builtin_unreachable(); case 3: work(1); case 5: work(2); } }
void wide_range(long x) { switch (x) { case -1: case 0: work(1); } }
enum colour { RED, GREEN, BLUE };
void enum_range(enum colour x) { switch (x) { case GREEN: case BLUE: work(1); } }
