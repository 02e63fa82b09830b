#include "formats/not_text.h"

#include "text/tr.h"

#include <algorithm>

namespace wings {

std::optional<QString> whyNotText(QStringView head)
{
    if (head.startsWith(u"PK\x03\x04")) {
        return Tr::tr("This is a zip archive, such as a HoDoKu .hsol file or a workbook. From "
                      "HoDoKu, copy the puzzle as a library line. From a spreadsheet, copy the "
                      "cells or save them as CSV.");
    }
    // The signatures of PNG and JPEG begin with bytes that are no characters.
    if (head.startsWith(u"\uFFFDPNG") || head.left(12).contains(u"JFIF") ||
        head.left(12).contains(u"Exif") || head.left(12).endsWith(u"WEBP") ||
        head.startsWith(u"GIF8")) {
        return Tr::tr("This is a picture. Open it on its own, so that you can check what is read.");
    }
    if (head.startsWith(u"%PDF")) {
        return Tr::tr("This is a PDF. Take a screenshot of its puzzle, and paste that.");
    }
    const auto isControl = [](QChar symbol) { return !symbol.isNull() && symbol < u'\t'; };
    if (head.contains(QString(4, QChar())) ||
        std::ranges::count_if(head, isControl) > 2 + head.size() / 50) {
        return Tr::tr("This is not a text file.");
    }
    return std::nullopt;
}

} // namespace wings
