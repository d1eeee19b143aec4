/* Terminals. */
#pragma once
#define _TERMIOS_H 1
#include <internal/types.h>
#define B0 0
#define B50 1
#define B75 2
#define BRKINT 2
#define B110 3
#define B134 4
#define B150 5
#define B200 6
#define B300 7
#define B600 8
#define B1200 9
#define B1800 10
#define B2400 11
#define B4800 12
#define B9600 13
#define B19200 14
#define B38400 15
#define B57600 4097
#define B115200 4098
#define B230400 4099
#define B460800 4100
#define B500000 4101
#define B576000 4102
#define B921600 4103
#define B1000000 4104
#define B1152000 4105
#define B1500000 4106
#define B2000000 4107
#define B2500000 4108
#define B3000000 4109
#define B3500000 4110
#define B4000000 4111
#define CS5 0
#define CS6 0x10
#define CS7 0x20
#define CS8 0x30
#define CSIZE 48
#define CSTOPB 0x40
#define CREAD 0x80
#define CLOCAL 0x800
#define ECHO 8
#define ECHOE 0x10
#define ECHOK 0x20
#define ECHONL 0x40
#define HUPCL 1024
#define IGNBRK 1
#define ISIG 1
#define ICANON 2
#define IGNPAR 4
#define INPCK 0x10
#define ISTRIP 0x20
#define INLCR 0x40
#define IGNCR 0x80
#define ICRNL 0x100
#define IUCLC 0x200
#define IXON 0x400
#define IXANY 0x800
#define IXOFF 0x1000
#define IMAXBEL 0x2000
#define IUTF8 0x4000
#define IEXTEN 0x8000
#define NCCS 0x20
#define NOFLSH 0x80
#define OPOST 1
#define OLCUC 2
#define ONLCR 4
#define OCRNL 8
#define ONOCR 0x10
#define ONLRET 0x20
#define OFILL 0x40
#define OFDEL 0x80
#define PARMRK 8
#define PARENB 0x100
#define PARODD 0x200
#define TCIFLUSH 0
#define TCOOFF 0
#define TCSANOW 0
#define TCOFLUSH 1
#define TCOON 1
#define TCSADRAIN 1
#define TCIOFF 2
#define TCIOFLUSH 2
#define TCSAFLUSH 2
#define TCION 3
#define TOSTOP 0x100
#define VINTR 0
#define VT0 0
#define VQUIT 1
#define VERASE 2
#define VKILL 3
#define VEOF 4
#define VTIME 5
#define VMIN 6
#define VSWTC 7
#define VSTART 8
#define VSTOP 9
#define VSUSP 10
#define VEOL 11
#define VREPRINT 12
#define VDISCARD 13
#define VWERASE 14
#define VLNEXT 15
#define VEOL2 16
#define VT1 16384
#define VTDLY 16384

typedef unsigned char cc_t;
typedef unsigned speed_t;
typedef unsigned tcflag_t;
struct termios { tcflag_t c_iflag, c_oflag, c_cflag, c_lflag; cc_t c_line, c_cc[32]; speed_t c_ispeed, c_ospeed; };
int tcgetattr(int, struct termios *) __LEAF;
int tcsetattr(int, int, const struct termios *) __LEAF;
speed_t cfgetispeed(const struct termios *) __LEAF;
speed_t cfgetospeed(const struct termios *) __LEAF;
int cfsetispeed(struct termios *, speed_t) __LEAF;
int cfsetospeed(struct termios *, speed_t) __LEAF;
int tcdrain(int);
int tcflow(int, int) __LEAF;
int tcflush(int, int) __LEAF;
int tcsendbreak(int, int) __LEAF;

#if defined __WANT_POSIX_2008 || defined __WANT_XOPEN
typedef __pid_t pid_t;
__pid_t tcgetsid(int) __LEAF;
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
#define BS0 0
#define BS1 8192
#define BSDLY 8192
#define CR0 0
#define CR1 0x200
#define CR2 0x400
#define CR3 0x600
#define CRDLY 0x600
#define FF0 0
#define FF1 0x8000
#define FFDLY 0x8000
#define NL0 0
#define NL1 0x100
#define NLDLY 0x100
#define TAB0 0
#define TAB1 0x800
#define TAB2 0x1000
#define TAB3 0x1800
#define TABDLY 0x1800
#endif

#ifdef __WANT_BSD
#include <sys/ttydefaults.h>
#define CBAUDEX 0x1000
#define CBAUD 0x100f
#define CIBAUD 0x100f0000
#define CMSPAR 0x40000000
#define CRTSCTS 0x80000000U
#define EXTA 0xe
#define EXTB 0xf
#define ECHOCTL 0x200
#define ECHOPRT 0x400
#define ECHOKE 0x800
#define EXTPROC 0x10000
#define FLUSHO 0x1000
#define PENDIN 0x4000
#define TIOCSER_TEMT 1
#define XCASE 4
#define XTABS 6144

void cfmakeraw(struct termios *) __LEAF;
int cfsetspeed(struct termios *, speed_t) __LEAF;
#endif
