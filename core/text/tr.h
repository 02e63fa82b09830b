#pragma once

#include <QCoreApplication>

/// The one translation context: `Tr::tr("…")` works in free functions as in classes.
/// It is in no namespace because lupdate can lose track of those, and file a text where the
/// program would never look.
struct Tr {
    static QString tr(const char* text, const char* note = nullptr);
    /// For a text that depends on a count, which `%n` stands for. English needs no translation
    /// file, since both its forms are in the text: "%n cell(s) (is|are) left".
    static QString tr(const char* text, const char* note, qsizetype count);
};
