// record: gimple -std=gnu17
// Only a function's first declaration gives it an `access` attribute.
void shout();
void shout(char text[]) { text[0] = '!'; }
void array_first(int a[]);
void array_first(int *a) {}
void pointer_first(int *a);
void pointer_first(int a[static 2]) {}
void promise_first(int a[static 2]);
void promise_first(int *a) {}
void old_style(a) int a[3]; {}
