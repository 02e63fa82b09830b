#pragma once

#include "text/wording.h"
#include "tutor/scene/stage.h"

#include <QImage>

namespace wings {

/// A scene with its legend, on white, to paste into a message. Any title and text go beneath.
QImage pictureOf(const Stage& stage, const Wording& wording);
/// The same under a heading of plain text, as large as will fit on a page.
void paintPage(QPainter& painter, const QRectF& page, const QString& heading, const Stage& stage,
               const Wording& wording);

} // namespace wings
