#pragma once

// A missing header ends the compilation, where #error would be followed by thousands of lines.
#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#include "seedlot needs C++20: compile with -std=c++20"
#endif
