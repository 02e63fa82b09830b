#pragma once

#include <QString>

#include <optional>

namespace wings {

/// What to do instead, if this start of a file shows an archive, a picture or other binary data.
std::optional<QString> whyNotText(QStringView head);

} // namespace wings
