#pragma once

#include "tutor/scene/scene.h"
#include "tutor/scene/stage.h"

#include <QString>

// Sentences and grids laid out for a terminal. Each piece ends with a line end.

namespace wings::cli {

/// In the default words, without markup or a line end.
QString plain(const Prose& prose);
/// Text from a file, without the control characters that a terminal would obey. No line end.
QString printable(QString text);

/// Underlined, and set off from the report above it unless this is number 1.
QString heading(const QString& title, std::uint64_t number);
/// Wrapped to 80 columns. `lead` starts the first line, and the rest are indented as far.
QString paragraphs(const QString& text, const QString& lead = {});
/// Item `number` of a list of `count`.
QString listItem(std::size_t number, std::size_t count, const QString& text);
QString stageList(const Stages& stages);

// A grid has its rows and columns named, in a way that the readers take back.

/// The values alone, with a dot for an empty cell.
QString drawValues(const Position& position);
/// Values and candidates. Cells with a role are bracketed, struck candidates follow a minus, and a
/// legend below says so.
QString drawScene(const Scene& scene);

} // namespace wings::cli
