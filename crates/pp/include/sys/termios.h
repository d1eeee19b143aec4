/* An old name of <termios.h>. */
#pragma once
#define _SYS_TERMIOS_H 1
#include <termios.h>
