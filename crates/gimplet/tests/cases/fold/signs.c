// Each rule fires in the function named after it, and not in its near miss.
int abs(int);
long labs(long);

int double_negation(int a) { return -(-a); }
int double_negation_miss(int a, int b) { return -(a * b); }

int negated_complement(int a) { return -~a; }
int negated_complement_miss(int a) { return ~a; }

int needless_sign(int a) { return abs(-a); }
int needless_sign_miss(int a) { return abs(a); }

long narrow_absolute(int a) { return labs(a); }
long narrow_absolute_miss(long l) { return labs(l); }

int negation_absorbed(int a, int b) { return -(a - b); }
double negation_absorbed_miss(double d, float f) { return -(d - f); }

int double_complement(int a) { return ~~a; }
int double_complement_miss(int a) { return ~-a; }

int complemented_sum(int a) { return ~(a + 2); }
int complemented_sum_miss(int a, int b) { return ~(a + b); }

int complement_absorbed(int a) { return ~(a ^ 5); }
int complement_absorbed_miss(int a, int b) { return ~(a & b); }
