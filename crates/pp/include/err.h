/* Error messages in the style of BSD. */
#pragma once
#define _ERR_H 1
#include <internal/arguments.h>
void warn(const char *, ...);
void warnx(const char *, ...);
void vwarn(const char *, __gnuc_va_list);
void vwarnx(const char *, __gnuc_va_list);
void err(int, const char *, ...) __NORETURN;
void errx(int, const char *, ...) __NORETURN;
void verr(int, const char *, __gnuc_va_list) __NORETURN;
void verrx(int, const char *, __gnuc_va_list) __NORETURN;
