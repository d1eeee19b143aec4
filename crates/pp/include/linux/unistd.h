/* Another name of <asm/unistd.h>. */
#pragma once
#include <asm/unistd.h>
