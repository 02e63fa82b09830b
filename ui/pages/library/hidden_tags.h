#pragma once

#include <QSettings>
#include <QString>

namespace wings {

/// Whether the learner has asked not to be told what a puzzle needs.
bool areTagsHidden(const QSettings& settings);
void setTagsHidden(QSettings& settings, bool hidden);

/// A puzzle's name or comment as it may be shown. While tags are hidden, it names no technique.
QString withoutSpoilers(const QString& text, const QSettings& settings);

} // namespace wings
