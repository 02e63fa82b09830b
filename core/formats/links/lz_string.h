#pragma once

#include <QString>

#include <optional>

namespace wings {

/// Undoes `compressToBase64` of the JavaScript library lz-string. Nothing if the text is damaged or
/// cut short. Throws a ReadError if it unpacks to more than `mostBytes` characters.
std::optional<QString> unpackLzString(QStringView base64);

} // namespace wings
