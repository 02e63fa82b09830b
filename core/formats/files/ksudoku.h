#pragma once

#include "formats/draft.h"
#include "formats/files/xml_source.h"

namespace wings {

/// The rest of a `<ksudoku>` document: its puzzle, with its history replayed. Throws a ReadError
/// at a variant or a damaged game.
Draft readKSudoku(XmlSource& xml);

} // namespace wings
