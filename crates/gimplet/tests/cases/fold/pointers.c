// Each rule fires in the function named after it, and not in its near miss.
struct s { int first; int second; unsigned bits : 3; unsigned byte : 8; };

int *zero_offset(int *p) { return p + 0; }
int *zero_offset_miss(int *p) { return p + 1; }

int *offsets_combined(int a, int b, int *p) { return p + a + b; }
int *offsets_combined_miss(int a, int *p) { return p + a; }

long distance_from_same_base(int a, int *p) { return (p + a) - p; }
long distance_from_same_base_miss(int a, int *p, int *q) { return (p + a) - q; }

int pointer_cast_compared(int *p) { return (long) p == 0; }
int pointer_cast_compared_miss(int *p) { return (long) p < 0; }

int address_is_not_null(int a) { return &a != 0; }
int address_is_not_null_miss(int *p) { return p != 0; }

int addresses_compared(int a, int b) { return &a == &b; }
int addresses_compared_miss(int a, int *p) { return &a == p; }

int same_member_compared(struct s *r, struct s *r2) { return &r->second == &r2->second; }
int same_member_compared_miss(struct s *r, struct s *r2) { return &r->second == &r2->first; }

int offsets_compared(int a, int b, int *p) { return p + a < p + b; }
int offsets_compared_miss(int a, int b, int *p, int *q) { return p + a < q + b; }

long addresses_subtracted(char *p, long n) { return (long) (p + n) - (long) p; }
long addresses_subtracted_miss(char *p, char *q, long n) { return (long) (p + n) - (long) q; }
