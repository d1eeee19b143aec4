/* An old home of `malloc`. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
