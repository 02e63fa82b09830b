#pragma once

#include <QSettings>

namespace wings {

/// Sets a value unless it is set already. QSettings would write its file and wait for the disk
/// even then, as it would at every start.
template <class Value>
void remember(QSettings& settings, QAnyStringView key, const Value& value)
{
    if (!settings.contains(key) || settings.value(key).template value<Value>() != value) {
        settings.setValue(key, value);
    }
}

} // namespace wings
