// Calls that do not fit the prototype, and members that are not there.
typedef struct node { int value; struct node *next; } Node;
int add(int a, int b);
int sum(int count, ...);
void fill(int **rows);

int too_few(void) { return add(1); }
int too_many(void) { return add(1, 2, 3); }
int too_few_for_varargs(void) { return sum(); }
int a_struct_for_an_int(Node n) { return add(n, 1); }
void an_array_of_arrays(void) { int grid[2][2]; fill(grid); }
int calls_an_int(int n) { return n(); }
int calls_the_undeclared(void) { return frobnicate(1); }
int misspells_a_variable(int total) { return totl; }
int misspells_a_member(Node *n) { return n->valeu; }
int dot_for_arrow(Node *n) { return n.value; }
int arrow_for_dot(Node n) { return n->value; }
int member_of_an_int(int n) { return n.value; }
int through_a_pointer_to_pointer(Node **n) { return n->value; }

int allowed(Node *n) { return sum(2, n->next->value, (*n).value) + (*add)(1.5, 'a'); }
