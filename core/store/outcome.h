#pragma once

#include <QString>

namespace wings {

/// How a piece of background work ended.
struct Outcome {
    bool succeeded = false;
    /// Plain sentences to show: what was done and where, or why it was not.
    QString message;
};

} // namespace wings
