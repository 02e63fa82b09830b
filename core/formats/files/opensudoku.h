#pragma once

#include "formats/files/xml_source.h"
#include "formats/record_queue.h"

namespace wings {

/// The games of an `<opensudoku>` document, of which there may be any number.
class OpenSudokuReader {
public:
    /// Adds the next game, or its fault. False once there are no more.
    bool readGame(XmlSource& xml, RecordQueue& records);

private:
    QString m_folder;
    qint64 m_gamesInFolder = 0;
};

} // namespace wings
