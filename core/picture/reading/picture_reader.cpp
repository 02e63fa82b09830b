#include "picture/reading/picture_reader.h"

#include "picture/reading/givens.h"
#include "text/tr.h"

#include <QDir>
#include <QLibrary>

#include <algorithm>

namespace wings {
namespace {

constexpr qsizetype signatureBytes = 12;

bool isReadKind(const QByteArray& start)
{
    return start.startsWith("\x89PNG") || start.startsWith("\xff\xd8\xff") ||
           (start.startsWith("RIFF") && start.mid(8, 4) == "WEBP");
}

/// The name of a kind of picture that phones and browsers make, but that is not read.
QString otherKind(const QByteArray& start)
{
    if (const QByteArray brand = start.mid(4, 7); brand == "ftyphei" || brand == "ftypmif") {
        return QStringLiteral("HEIC");
    }
    if (start.mid(4, 7) == "ftypavi") {
        return QStringLiteral("AVIF");
    }
    return start.startsWith("GIF87a") || start.startsWith("GIF89a") ? QStringLiteral("GIF")
                                                                    : QString();
}

struct VisionModule {
    SeeFunction* see = nullptr;
    QString error;
};

/// OpenCV takes longer to load than the window takes to open, so it waits for the first picture.
VisionModule loadVision()
{
    const QDir programs(QCoreApplication::applicationDirPath());
    QLibrary library(programs.filePath(WINGS_PICTURE_MODULE));
    if (!QFile::exists(programs.filePath(WINGS_PICTURE_MODULE))) {
        library.setFileName(programs.filePath(WINGS_MODULE_FOLDER "/" WINGS_PICTURE_MODULE));
    }
    auto* see = reinterpret_cast<SeeFunction*>(library.resolve("wingsSee"));
    return {see, library.errorString()};
}

QString describeFault(PictureFault fault, QSize size)
{
    const QString variant = Tr::tr("This looks like %1. Only classic 9×9 Sudoku can be read.");
    switch (fault) {
    case PictureFault::Damaged:
        return Tr::tr("This picture is damaged or cut short. Save or copy it again.");
    case PictureFault::TooManyPixels:
        return Tr::tr("This picture has %1×%2 pixels, and the limit is %3 megapixels. Crop it to "
                      "the grid.")
            .arg(size.width())
            .arg(size.height())
            .arg(mostPicturePixels / 1'000'000);
    case PictureFault::NoDecoder:
        return Tr::tr("WebP pictures need Qt's image formats plugin, which is not installed. Save "
                      "the picture as PNG or JPEG.");
    case PictureFault::NoGrid:
        return Tr::tr("No Sudoku grid was found in this picture.");
    case PictureFault::OtherSize:
        return variant.arg(Tr::tr("a %1×%2 grid").arg(size.width()).arg(size.height()));
    case PictureFault::Killer:
        return variant.arg(Tr::tr("a Killer Sudoku, with cages"));
    case PictureFault::Jigsaw:
        return variant.arg(Tr::tr("a Jigsaw Sudoku, whose boxes are not square"));
    case PictureFault::Diagonal:
        return variant.arg(Tr::tr("a Sudoku X, whose diagonals count"));
    case PictureFault::Windoku:
        return variant.arg(Tr::tr("a Windoku, with four more boxes"));
    case PictureFault::Letters:
        return variant.arg(Tr::tr("a grid of letters or signs"));
    case PictureFault::NoDigits:
        return Tr::tr("The grid in this picture has no digits that can be read.");
    }
    Q_UNREACHABLE();
}

Draft draftOf(const SeenCells& cells)
{
    Draft draft;
    for (const Cell cell : allCells) {
        const SeenCell& seen = cells[cell.index()];
        const auto likeliest = std::ranges::max_element(seen.values) - seen.values.begin();
        if (likeliest > 0) {
            draft[cell].value = Digit(static_cast<int>(likeliest));
            continue;
        }
        for (const Digit digit : allDigits) {
            if (seen.marks[digit.index()] > 0.5F) {
                draft[cell].marks.insert(digit);
            }
        }
    }
    for (const Cell cell : guessEntries(draft, cells)) {
        draft[cell].isEntry = true;
    }
    return draft;
}

} // namespace

PuzzleRecord PictureReading::toRecord() const
{
    return refusal.isEmpty() ? draft.toRecord() : PuzzleRecord{.message = refusal};
}

Draft withCornerNotes(Draft draft, const SeenCells& cells)
{
    for (const Cell cell : allCells) {
        const SeenCell& seen = cells[cell.index()];
        // A mark that was added by hand is of the same kind as the cell's others.
        const DigitSet corners =
            seen.inCentre.empty() && !seen.inCorners.empty() ? allDigits : seen.inCorners;
        draft[cell].cornerNotes = draft[cell].marks & corners;
        draft[cell].marks -= corners - seen.inCentre;
    }
    return draft;
}

bool isPicture(const QByteArray& start)
{
    return isReadKind(start) || !otherKind(start).isEmpty();
}

bool isPicture(QIODevice& device)
{
    return isPicture(device.peek(signatureBytes));
}

QByteArray pictureBytes(QIODevice& device)
{
    QByteArray bytes;
    for (QByteArray more;
         bytes.size() <= mostPictureBytes && !(more = device.read(1 << 20)).isEmpty();) {
        bytes += more;
    }
    return bytes;
}

PictureReading readPicture(const QByteArray& file, const std::optional<GridCorners>& corners)
{
    if (file.size() > mostPictureBytes) {
        return {.refusal =
                    Tr::tr("This picture is larger than the limit of %1 MB. Crop it to the grid.")
                        .arg(mostPictureBytes / 1'000'000)};
    }
    if (const QString kind = otherKind(file); !kind.isEmpty()) {
        return {.refusal = Tr::tr("%1 pictures cannot be read. Save it as PNG, JPEG or WebP, or "
                                  "take a screenshot of it.")
                               .arg(kind)};
    }
    if (!isReadKind(file)) {
        return {.refusal = describeFault(PictureFault::Damaged, {})};
    }
    static const VisionModule vision = loadVision();
    if (vision.see == nullptr) {
        return {.refusal = Tr::tr("The part of Wing Tutor that reads pictures could not be loaded. "
                                  "Installing it again should mend that. The cause: %1")
                               .arg(vision.error)};
    }
    PictureReading reading;
    Sighting& sighting = reading.sighting;
    vision.see(file, corners, sighting);
    if (sighting.fault) {
        reading.refusal = describeFault(*sighting.fault, sighting.faultSize);
        return reading;
    }
    reading.draft = draftOf(sighting.cells);
    reading.doubts = doubtsAbout(reading.draft, sighting.cells);
    return reading;
}

} // namespace wings
