// A copy or a fill becomes an assignment if one register can carry it, or if it is exactly one object.
#include <string.h>
struct large { long a[5]; } first, second;

void by_size(char *p, char *q) { memcpy(p, q, 1); memcpy(p, q, 8); memcpy(p, q, 3); memcpy(p, q, 32); }
int punned(float f) { int i; memcpy(&i, &f, 4); return i; }
void objects(void *p) { memcpy(&first, &second, 40); memcpy(&first, p, 40); memcpy(&first, &second, 24); }
void moves(char *p, char *q) { memmove(p, q, 4); memmove(p, "abcde", 3); memmove(p, q, 3); }
void fills(int *p) { long n; memset(&n, 1, 8); memset(&first.a[1], 0, 8); memset(p, 0, 4); memset(&first, 0, 40); }
