#pragma once

#include <QtGlobal>
#include <gtest/gtest.h>

namespace wings {

/// Ends the test there, even from a helper.
inline void skipOnWindows([[maybe_unused]] const char* reason)
{
#ifdef Q_OS_WIN
    GTEST_SKIP() << reason;
#endif
}

} // namespace wings
