/* Where a seek counts from. */
#pragma once
#include <internal/base.h>
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
