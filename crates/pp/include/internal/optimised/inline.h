/* A body that is there to be inlined. A call that stays goes to the library. */
#pragma once
#define __INLINE extern __inline __attribute__((__gnu_inline__))
