// Each rule fires in the function named after it, and not in its near miss.
int g(void);
int row[4], other[4];

int trivial_shift(int a) { return a << 0; }
int trivial_shift_miss(int a) { return a << 1; }

int shifts_combined(int a) { return a << 1 << 2; }
int shifts_combined_miss(int a, int b) { return a << b << 2; }

int shifted_there_and_back(int a) { return a >> 4 << 4; }
int shifted_there_and_back_miss(int a) { return a << 4 >> 4; }

int shift_before_mask(int a) { return (a & 0xff00) >> 8; }
int shift_before_mask_miss(int a, int b) { return (a & b) >> 8; }

int rotation_goes_right(unsigned u) { return row[u << 3 | u >> 29] += 1; }
int rotation_goes_right_miss(int a, unsigned u) { return row[u << a | u >> (32 - a)] += 1; }

unsigned shifts_as_rotation(int a, unsigned u) { return u << a | u >> (32 - a); }
unsigned shifts_as_rotation_miss(unsigned u) { return u << 3 | u >> 28; }
unsigned rotation_with_mask(int a, unsigned u) { return u >> a | u << (-a & 31); }
unsigned rotation_with_two_masks(int a, unsigned u) { return u >> (a & 31) | u << (-a & 31); }

int trivial_mask(unsigned char uc) { return uc & 0xfff; }
int trivial_mask_miss(int a) { return a & 0xfff; }

int bitwise_with_itself(int a) { return a ^ a; }
int bitwise_with_itself_miss(void) { return g() ^ g(); }

int complements_hoisted(int a, int b) { return ~a & ~b; }
int complements_hoisted_miss(int a, int b) { return ~a & b; }

int operand_absorbed(int a, int b) { return (a | b) & a; }
int operand_absorbed_miss(int a, int b, int c) { return (a | b) & c; }

long bitwise_before_extension(int a, int b) { return (long) a | ((long) b + 0); }
long bitwise_before_extension_miss(int a, long l) { return (long) a | l; }

int masks_combined(int a) { return a & 6 & 3; }
int masks_combined_miss(int a) { return (a ^ 6) & 3; }

int shared_operand_hoisted(int a, int b, int c) { return (a & c) | (b & c); }
int shared_operand_hoisted_miss(int a, int b, int c) { return (a & c) | (b & 4); }

unsigned mask_after_shift(unsigned u) { return u >> 24 & 255; }
unsigned mask_after_shift_miss(unsigned u) { return u >> 16 & 255; }

int masked_sum_narrowed(char ch, char c2) { return (ch + c2) & 15; }
int masked_sum_narrowed_miss(int a, char ch) { return (ch + a) & 15; }

int mask_trimmed(int a) { return (a & 7) | 1; }
int mask_trimmed_miss(int a) { return (a & 6) | 1; }

unsigned low_bits_mask(int a, unsigned u) { return u & ((1u << a) - 1); }
int low_bits_mask_miss(int a, int b) { return b & ((1 << a) - 1); }

int mask_ignores_addend(int a) { return (a + 8) & 7; }
int mask_ignores_addend_miss(int a) { return (a + 4) & 7; }

int count_is_not_negative(int a, int n) { return a << n % 8; }
int count_is_not_negative_miss(int a, int n) { return a << n % 10; }

unsigned mask_of_one_bit(unsigned u) { return -(u & 1) & 0xedb88320; }
unsigned mask_of_one_bit_miss(unsigned u) { return -(u & 3) & 0xedb88320; }

int bit_chooses_one(int a, unsigned char c) { return (a & 4 ? 1 : 0) + (a & 1 ? 1 : 0) + (c & 128 ? 1 : 0); }
int sign_chooses_one(int a) { return a < 0 ? 1 : 0; }

int xor_by_hand(int a, int b) { return (a & ~b) | (~a & b); }
int xor_by_hand_miss(int a, int b, int c) { return (a & ~b) | (~a & c); }

int same_operands_twice(int a, int b) { return (a | b) - (a & b); }
int same_operands_twice_miss(int a, int b) { return (a | b) & (a ^ b); }

unsigned own_bits_subtracted(unsigned u) { return u - u % 8; }
unsigned own_bits_subtracted_miss(unsigned u) { return u - u % 7; }

int choice_by_mask(int a, int b) { return b ^ ((a ^ b) & -(a < b)); }
int choice_by_mask_miss(int a, int b) { return b ^ ((a | b) & -(a < b)); }

int low_bit_of_negation(int a) { return -a & 1; }
int low_bit_of_negation_miss(int a) { return -a & 3; }

unsigned shift_past_width(unsigned u) { return u >> 32; }
unsigned shift_past_width_miss(unsigned u) { return (int) u >> 32; }

int rounded_up_to_even(int a) { return a + (a & 1); }
int rounded_up_to_even_miss(int a) { return a + (a & 2); }
