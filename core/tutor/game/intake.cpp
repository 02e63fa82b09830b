#include "tutor/game/intake.h"

#include "formats/reader.h"
#include "formats/tr.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace wings {
namespace {

constexpr int mostInHandful = 5;
/// So many bad lines are a damaged collection, which the import reports on line by line.
constexpr int mostBadRecords = 1000;

/// Marks that are written out take a digit each, which is far more than a bare puzzle has.
bool hasDigitsForMarks(QIODevice& device, const Position& position)
{
    constexpr qint64 longestPost = 1 << 16;
    int needed = position.filledCells().size();
    for (const Cell cell : position.emptyCells()) {
        needed += position.candidates(cell).size();
    }
    const QByteArray text = device.seek(0) ? device.read(longestPost) : QByteArray();
    return std::ranges::count_if(text, [](char each) { return each >= '1' && each <= '9'; }) >=
           needed;
}

Intake takeIn(QIODevice& device)
{
    Intake intake;
    PuzzleReader reader(device);
    int good = 0;
    int bad = 0;
    while (const std::optional<PuzzleRecord> record = reader.next()) {
        if (record->position && ++good == 1) {
            intake.first = *record;
        } else if (!record->position && ++bad == 1) {
            intake.complaint = record->message;
        }
        if (good > mostInHandful || bad > mostBadRecords) {
            intake.amount = Intake::Amount::Collection;
            return intake;
        }
    }
    if (good > 0) {
        intake.amount = good == 1 ? Intake::Amount::One : Intake::Amount::Handful;
        intake.listsMarks = good == 1 && hasDigitsForMarks(device, *intake.first.position);
    }
    return intake;
}

} // namespace

Intake takeInText(const QString& text)
{
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    buffer.open(QIODevice::ReadOnly);
    return takeIn(buffer);
}

Intake takeInFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return {.complaint = Tr::tr("There is no file called %1.").arg(path)};
    }
    if (!info.isFile()) {
        return {.complaint = Tr::tr("%1 is a folder or a device, not a file.").arg(path)};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.complaint = Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString())};
    }
    Intake intake = takeIn(file);
    if (intake.first.name.isEmpty()) {
        intake.first.name = info.completeBaseName();
    }
    return intake;
}

} // namespace wings
