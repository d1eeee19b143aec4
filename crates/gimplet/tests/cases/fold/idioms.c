// record: original gimple
// Everyday idioms, across the types. Most need several rules in a row.
#include <stdint.h>
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
long inverse(long);

long remainder_of_call_twice(long a, long b) { return a * inverse(b) % 97 % 97; }

unsigned pointer_narrowed(const void *p) { return (unsigned) (uintptr_t) p; }
unsigned pointer_masked(const char *p) { return (unsigned) ((uintptr_t) p & 0xffffffffu) % 53; }
int pointer_padding(char *p) { return -(uintptr_t) p & 7; }
int pointers_subtracted(char *p, char *q) { return (uintptr_t) p - (uintptr_t) q; }
uintptr_t offsets_subtracted(int *p, long i, long j) { return (uintptr_t) (p + i) - (uintptr_t) (p + j); }
int shorter_distance(int *p, int *q, int *r) { return MIN(q - p, r - q); }
int element_from_end(int *p, unsigned long i) { return p[3 - i]; }

int low_bits_bounded(unsigned char marks) { return (marks & 7) > 1; }
int middle_bits_bounded(unsigned u) { return (u & 0x30) > 15; }
int bound_above_mask(unsigned u) { return (u & 7) < 256; }
void toggle(unsigned *word) { *word = (*word & ~0x100u) | (~*word & 0x100u); }
int majority(int *a, int b, int c) { return (*a & b) | (*a & c) | (b & c); }
int bits_that_agree(int a, int b) { return (a & b) | ~(a | b); }
int bit_from_top(int a) { return 7 - (a & 7); }
unsigned flag_if(unsigned u, int on) { return (u & ~16u) | (-!!on & 16u); }
long mask_extended(int a, long b) { return -(a & 1) & b; }
long mask_not_extended(unsigned u, long b) { return -(u & 1) & b; }
int all_clear(int a, int mask) { return (~a & mask) == mask; }

int field_with_sign(int a) { return (a >> 28 & 255) == 2; }
int field_with_sign_set(int a) { return (a >> 28 & 0x18) == 0x18; }
int field_with_torn_sign(int a) { return (a >> 28 & 255) == 16; }
int field_shifted_left(unsigned u) { return (u << 4 & 0xf00) == 0x200; }
int field_with_impossible_bit(int a) { return (a << 4 & 0xff) == 0x21; }

unsigned sign_folded(unsigned u) { return u <= 2147483647u ? u : ~u; }
int complemented_unless_negative(int a) { return a < 0 ? a : ~a; }
int signs_agree(long a, long b) { return (a < 0) == (b < 0); }
int signs_of_two_widths(int a, long b) { return (a < 0) != (b < 0); }
int above_every_positive(signed char c) { return c > 1000ul; }
int below_every_negative(int a) { return a < 0x7fffffffff0ul; }

int load_not_hoisted(int a, int b, int *p) { return a & 1 ? b ^ *p : b; }
int division_not_hoisted(int a, int b, int c) { return a & 1 ? b + 8 / c : b; }
int flag_from_bool(_Bool on, int flags) { return on ? flags | 4 : flags; }
int incremented_to_limit(int a) { return a < 255 ? a + 1 : 255; }
int greater_by_mask(int a, int b) { return a - ((a - b) & -(a < b)); }
unsigned clamped_unsigned(unsigned u) { return MAX(MIN(u, 3), 0); }
int clamped(int a) { return MAX(MIN(a, 255), 0); }
int limited_to_size(int a) { return MIN(a, 64ul); }
int maximum_is_limit(int a) { return MAX(a, 3) == 3; }
int maximum_below_limit(int a) { return MAX(a, 3) < 2; }

char high_byte_dropped(unsigned char *p) { return p[0] | p[1] << 8; }
short sum_shifted(short s) { return (s + 1) << 2; }
uint64_t rotated_with_xor(uint64_t u, int n) { return u >> n ^ u << (64 - n); }
unsigned masked_count_with_xor(unsigned u, int n) { return u >> n ^ u << (-n & 31); }
int expected_bit(unsigned long u, int a, int b) { return __builtin_expect((u & 1) && (!a ^ !b), 1); }

unsigned long divided_by_narrow_power(unsigned long u, int n) { return u / (1u << n) + u % (1u << n); }
int same_xor_on_both_sides(int a, int b, int c) { return (a ^ b) == (c ^ a); }
int kept_if_not_negative(int a, int b) { return (a | b) >= 0 ? (a | b) : ~(a | b); }
int decrement_wraps(unsigned u) { return u - 1 > u; }
uint32_t crc_step(uint32_t crc) { return crc >> 1 ^ (0xedb88320 & -(crc & 1)); }
int index_with_typedef(int size, int32_t i) { return i <= size - 2; }
int contradiction(int a, int b) { return (a < b) & (a > b); }

// A mask goes only if it covers the whole of one narrow value.
struct packet { char kind; unsigned flags : 4, length : 20; };
int joined_bytes_masked(unsigned char *p) { return (p[0] | p[1] << 8) & 0xffff; }
int bit_beyond_byte(unsigned char c) { return c & 256; }
int bit_field_masked(struct packet *p) { return p->flags & 15; }
int bit_field_masked_unsigned(struct packet *p) { return p->flags & 15u; }
int bool_masked(_Bool b) { return b & 1; }
int bool_above_zero(_Bool b) { return b > 0; }

// A word that holds the bit-field would take in another member.
struct before { unsigned length : 20; char kind; };
int member_before(struct packet *p) { return p->length == 3; }
int member_after(struct before *p) { return p->length == 3; }

enum level { LOW, HIGH = 64 };
unsigned level_limited(enum level level) { return MIN(level, 100); }

// GCC leaves these alone, as an operand has a side effect.
int next(void);
int register_flag(volatile unsigned *status) { return (*status & 4) == 4; }
int flag_translated(void) { return next() & 2 ? 16 : 0; }
int two_bytes_read(void) { return (next() & 0xff) << 8 | (next() >> 24 & 0xff); }
int bytes_added(int a) { return (next() & 0xff) + (a & ~0xff); }
int count_read(void) { return 0x80 >> next() % 8; }
int index_read(void) { return (next() + 256) & 255; }
