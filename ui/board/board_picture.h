#pragma once

#include "text/wording.h"
#include "tutor/scene/stage.h"

#include <QImage>

namespace wings {

/// A scene with its legend, on white, to paste into a message. Any title and text go beneath.
QImage pictureOf(const Stage& stage, const Wording& wording);

} // namespace wings
