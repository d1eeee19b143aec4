/* Pseudo-terminals. */
#pragma once
#define _PTY_H 1
#include <sys/ioctl.h>
#include <termios.h>
int openpty(int *, int *, char *, const struct termios *, const struct winsize *) __LEAF;
int forkpty(int *, char *, const struct termios *, const struct winsize *) __LEAF;
