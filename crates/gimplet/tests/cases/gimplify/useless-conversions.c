// Conversions that leave the value as it is vanish; one that changes sign or width stays.
typedef int number;
enum colour { RED };

long long same_width(long a) { return a; }
unsigned long other_sign(long a) { return a; }
number other_name(const int a) { return a; }
unsigned as_underlying(enum colour c) { return c; }
char *any_data_pointer(int *p) { return (char *)p; }
void (*to_function(void *p))(void) { return (void (*)(void))p; }
int access_keeps_type(char *p) { return *(int *)p; }
