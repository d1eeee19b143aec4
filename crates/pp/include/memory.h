/* An old home of `memcpy`. */
#pragma once
#include <string.h>
