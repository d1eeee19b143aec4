/* The name that POSIX gives to <sys/poll.h>. */
#pragma once
#define _POLL_H 1
#include <sys/poll.h>
