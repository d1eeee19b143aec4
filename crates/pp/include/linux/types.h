/* The integer types of the Linux kernel. */
#pragma once
#include <internal/kernel.h>
