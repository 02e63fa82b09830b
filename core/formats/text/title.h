#pragma once

#include <QString>

// Which of the words around a puzzle are its name.
namespace wings {

/// The name that a line of prose gives the puzzle below it. Empty if it gives none.
QString titleIn(const QString& text);
/// The name in what is left of a puzzle's own line. Empty if that is only figures.
QString nameInComment(QString text);

} // namespace wings
