/* `FILE` as an incomplete type. */
#pragma once
typedef struct _IO_FILE FILE;
