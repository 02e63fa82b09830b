#pragma once

#include <QCoreApplication>

/// The one translation context: `Tr::tr("…")` works in free functions as in classes.
/// It is in no namespace because lupdate can lose track of those, and file a text where the
/// program would never look.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
