/* Functions that never return. */
#pragma once
#define noreturn _Noreturn
