/* An old name of <termios.h> and <sys/ioctl.h>. */
#pragma once
#define _TERMIO_H 1
#include <sys/ioctl.h>
#include <termios.h>
