#pragma once

#include <QTest>

namespace wings {

/// Runs the event loop until the condition holds. It is patient enough for a loaded machine under
/// the sanitizers, so that only a real fault makes it give up.
template <class Condition>
[[nodiscard]] bool eventually(Condition condition)
{
    return QTest::qWaitFor(condition, 120'000);
}

} // namespace wings
