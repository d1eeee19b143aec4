/* `mbstate_t`. */
#pragma once
#include <internal/shift-state.h>
typedef __mbstate_t mbstate_t;
