/* The kind of a socket's address. */
#pragma once
#include <internal/base.h>
typedef unsigned short sa_family_t;
