/* An old name of <signal.h>. */
#pragma once
#define _SYS_SIGNAL_H 1
#include <signal.h>
