#pragma once

#include <QCoreApplication>

namespace wings {

/// The one translation context: `Tr::tr("…")` works in free functions as in classes.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(wings::Tr)
};

} // namespace wings
