// Jumps with nowhere to go, and cases that cannot be told apart.
void stray_break(void) { break; }
void continue_in_a_switch(int n) { switch (n) { case 1: continue; } }
void stray_case(void) { case 1:; }
void same_case(int n) { switch (n) { case 2: case 1 + 1:; } }
void overlapping_ranges(int n) { switch (n) { case 1 ... 5: case 5 ... 9:; } }
void two_defaults(int n) { switch (n) { default: default:; } }
void const_case(int n) { const int k = 1; switch (n) { case k:; } }
void switch_on_a_float(float f) { switch (f) {} }
void same_label(void) { again: again:; }
void missing_label(void) { goto end; }
void into_an_array(int n) { goto in; int items[n]; in:; }
void case_past_an_array(int n) { switch (n) { int items[n]; case 1:; } }

void out_of_an_array(int n) { again: { int items[n]; if (n--) goto again; } }
void adjacent_ranges(int n) { switch (n) { case 1 ... 5: case 6 ... 9: break; } }
