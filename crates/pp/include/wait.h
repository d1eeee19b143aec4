/* An old name of <sys/wait.h>. */
#pragma once
#define _WAIT_H 1
#include <sys/wait.h>
