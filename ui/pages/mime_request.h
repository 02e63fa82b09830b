#pragma once

#include "ui/pages/request.h"

class QMimeData;

namespace wings {

/// What opens something that was dropped or pasted: its files, or else its picture or text.
Request requestFor(const QMimeData& data);
Request pasteRequest();

} // namespace wings
