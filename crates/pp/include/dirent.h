/* Reading directories. */
#pragma once
#include <internal/types.h>
struct dirent { __ino_t d_ino; __off_t d_off; unsigned short d_reclen; unsigned char d_type; char d_name[256]; };
typedef struct __dirstream DIR;
enum { DT_UNKNOWN = 0, DT_FIFO = 1, DT_CHR = 2, DT_DIR = 4, DT_BLK = 6, DT_REG = 8, DT_LNK = 10, DT_SOCK = 12 };
DIR *opendir(const char *);
struct dirent *readdir(DIR *);
void rewinddir(DIR *) __LEAF;
int closedir(DIR *);
