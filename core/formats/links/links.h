#pragma once

#include "formats/draft.h"

#include <QString>

namespace wings {

/// The puzzle in a known site's link, or in such a link's code pasted alone. Nothing if the line
/// has neither. Throws a ReadError at a damaged one.
std::optional<Draft> readLink(const QString& symbols);

struct LinkAdvice {
    QString text;
    /// The link is the whole line, and stands for a puzzle; it is not a remark beside one.
    bool isMeantAsPuzzle = false;
};

/// What to paste instead, for a line with a link from which no puzzle could be read.
std::optional<LinkAdvice> adviceOnLink(const QString& symbols);

} // namespace wings
