/* Feature selection. */
#pragma once
#include <internal/base.h>
#define _FEATURES_H 1
