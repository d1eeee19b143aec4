// Initializers that do not fit their object, or are not constant where they must be.
struct point { int x, y; };
struct text { int length; char bytes[]; };
int variable, function(void);

int from_a_variable = variable;
int from_a_call = function();
int from_a_comma = (1, 2);
char from_an_address = (char)&variable;
int array_from_a_number[3] = 1;
int array_from_a_string[3] = "ab";
int past_the_end[2] = { [2] = 1 };
int by_name[2] = { .x = 1 };
struct point by_index = { [0] = 1 };
struct point by_wrong_name = { .depth = 1 };
constexpr char too_large = 300;
void address_of_a_local(void) { int local; static int *p = &local; }
void variable_length(int n) { int items[n] = { 1 }; }
void flexible_local(void) { struct text t = { 1, "a" }; }

// GCC folds more than the standard asks for.
const int limit = 3;
int from_a_const = limit + 1;
int *past_a_variable = &variable + 1;
char from_a_string = "abc"[1];
struct point from_a_literal = (struct point){ 1, 2 };
