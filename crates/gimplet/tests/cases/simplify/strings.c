// String functions with a constant argument.
#include <string.h>
char buffer[20];

void copies(char *s, char *t) { strcpy(s, "abc"); strncpy(s, "abc", 4); strncpy(s, "abc", 5); strcpy(s, t); }
char *appends(char *s) { strcat(s, ""); strncat(s, "abc", 2); strncat(s, "abc", 3); return strcat(buffer, "ab"); }
int compares(char *s, char *t) { return strcmp(s, "") + strcmp("", s) + strncmp(s, t, 1) + strcmp(s, "a"); }
int limits(char *s) { return strncmp(s, "abc", 4) + strncmp(s, "abc", 3); }
char *searches(char *s) { return strchr(strstr(strchr(s, 0), "a"), 'b'); }
int lengths(char *s, int i) { return strlen(s) + strlen(&buffer[5]) + strlen(&buffer[i]); }
