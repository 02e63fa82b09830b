#pragma once

#include <QDirIterator>

#include <algorithm>
#include <string>
#include <vector>

namespace wings {

/// The id of every lesson file, whether or not its chapter lists it.
inline std::vector<std::string> lessonIds()
{
    std::vector<std::string> ids;
    QDirIterator files(WINGS_SOURCE_DIR "/resources/lessons", {"*.lesson"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        ids.push_back(files.nextFileInfo().completeBaseName().toStdString());
    }
    std::ranges::sort(ids);
    return ids;
}

} // namespace wings
