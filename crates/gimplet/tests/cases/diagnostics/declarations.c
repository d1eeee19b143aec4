// Declarations that contradict themselves or an earlier one.
long char narrow;
static extern int both;
int twice = 1;
int twice = 2;
int kind;
int kind(void);
int retyped(int);
int retyped(char);
int exported;
static int exported;
typedef int Number;
typedef long Number;
enum colour { RED, RED };
int length;
int variable[length];
int negative[-1];
int rows[3][];
int returns_an_array(void)[3];
struct nested { struct nested inner; };
struct doubled { int a; int a; };
struct flexible { int items[]; int count; };
struct wide { int bits : 33; };
static_assert(sizeof(int) == 3, "three bytes");
void named_void(void nothing);
void locals(int a) { int a; }
void unsized(void) { int items[]; }
void unknown(void) { struct missing m; }

// Saying the same thing again is fine.
extern int table[];
int table[3];
int tentative, tentative;
typedef int Count, Count;
struct pair { int a, b; };
struct pair { int a, b; };
