/* An old home of `memcpy`. */
#pragma once
#define _MEMORY_H 1
#include <string.h>
