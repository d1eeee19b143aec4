/* `intptr_t`. */
#pragma once
typedef __INTPTR_TYPE__ intptr_t;
