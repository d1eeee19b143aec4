// Each rule fires in the function named after it, and not in its near miss.
struct s { int first; int second; unsigned bits : 3; unsigned byte : 8; };

void discarded_value(int a) { (void) (long) a; }
void discarded_value_miss(int a) { (void) a; }

long conversions_merged(char ch) { return (int) ch; }
long conversions_merged_miss(int a) { return (char) a; }

float narrow_floating(float f) { return f * 2.0; }
float narrow_floating_miss(float f) { return f * 0.1; }

unsigned converted_negation(char ch) { return -ch; }
unsigned converted_negation_miss(int a) { return -a; }

char converted_shift(int a) { return a << 1; }
long converted_shift_miss(int a) { return a << 1; }

bool bit_as_truth(int a) { return a & 1; }
bool bit_as_truth_miss(int a) { return a & 2; }

double converted_comparison(int a, int b) { return a < b; }
double converted_comparison_miss(int a, int b) { return a - b; }

struct s *address_of_first_member(struct s *r) { return (struct s *) &r->first; }
struct s *address_of_first_member_miss(struct s *r) { return (struct s *) &r->second; }

long converted_assignment(int a) { return a = 1; }
long converted_assignment_miss(int a, int b) { return a = b; }

long converted_mask(int a) { return a & 7; }
long converted_mask_miss(int a) { return a & -8; }

int *converted_pointer_sum(int *p) { return (int *) ((char *) p + 4); }
int *converted_pointer_sum_miss(char *s) { return (int *) (s + 4); }

int converted_complement(int a) { return ~(unsigned) a; }
int converted_complement_miss(unsigned u) { return ~u; }

int narrow_product(long l, long m) { return l * m; }
int narrow_product_miss(long l, long m) { return l / m; }

int needless_wrapper(int a, int b) { return +(a * b); }
int needless_wrapper_miss(int a, int b) { return a * b; }

unsigned char narrow_sum(unsigned char u) { return 2 * (u + 1); }
unsigned char narrow_sum_miss(unsigned char u, int a) { return 2 * (a + 1) / u; }

int converted_bit_product(int a) { return (signed char) ((a & 1) * 48); }
int converted_bit_product_miss(int a) { return (signed char) ((a & 3) * 48); }
