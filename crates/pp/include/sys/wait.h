/* Waiting for child processes. */
#pragma once
#include <internal/process.h>
#include <internal/status.h>
#include <signal.h>
__pid_t wait(int *);
__pid_t waitpid(__pid_t, int *, int);
