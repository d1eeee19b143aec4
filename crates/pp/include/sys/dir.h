/* An old name of <dirent.h>. */
#pragma once
#define _SYS_DIR_H 1
#include <dirent.h>
#define direct dirent
