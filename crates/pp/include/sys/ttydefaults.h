/* The usual settings of a terminal. */
#pragma once
#include <internal/base.h>
#define _SYS_TTYDEFAULTS_H 1
#define CBRK 0
#define CEOL 0
#define CSTATUS 0
#define CTIME 0
#define CMIN 1
#define CINTR 3
#define CEOF 4
#define CEOT 4
#define CDISCARD 15
#define CFLUSH 15
#define CSTART 17
#define CREPRINT 18
#define CRPRNT 18
#define CSTOP 19
#define CKILL 21
#define CLNEXT 22
#define CWERASE 23
#define CDSUSP 25
#define CSUSP 26
#define CQUIT 28
#define CERASE 127
#define TTYDEF_SPEED 13
#define TTYDEF_CFLAG 1440
#define TTYDEF_OFLAG 6149
#define TTYDEF_IFLAG 11554
#define TTYDEF_LFLAG 0x8a1b

#define CTRL(x) (x & 037)
