/* The options of a new thread. */
#pragma once
#include <internal/locks.h>
union pthread_attr_t { char __size[__ATTRIBUTE_BYTES]; long __align; };
typedef union pthread_attr_t pthread_attr_t;
