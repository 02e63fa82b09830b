#pragma once

#include <QTest>
#include <gtest/gtest.h>

namespace wings {

/// Runs the event loop until the condition holds. It is patient enough for a loaded machine under
/// the sanitizers, so that only a real fault makes it give up. WINGS_TEST_PATIENCE sets the
/// seconds.
template <class Condition>
[[nodiscard]] bool eventually(Condition condition)
{
    const int seconds = qEnvironmentVariableIntValue("WINGS_TEST_PATIENCE");
    return QTest::qWaitFor(condition, 1000 * (seconds > 0 ? seconds : 120));
}

/// Ends the test if the condition does not come to hold. It is for helpers that return a value,
/// which cannot use ASSERT themselves.
template <class Condition>
void waitUntil(Condition condition)
{
    ASSERT_TRUE(eventually(condition));
}

} // namespace wings
