/* Error messages in the style of GNU. */
#pragma once
#include <internal/base.h>
#define _ERROR_H 1
extern unsigned error_message_count;
extern int error_one_per_line;
void error(int, int, const char *, ...);
void error_at_line(int, int, const char *, unsigned, const char *, ...);
