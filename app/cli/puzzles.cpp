#include "app/cli/puzzles.h"

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/text.h"
#include "formats/reader.h"
#include "grid/notation.h"
#include "text/tr.h"

#include <QFile>
#include <QFileInfo>

#include <utility>

namespace wings::cli {
namespace {

void openInput(QFile& file, const QString& path)
{
    file.setFileName(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw FileError{QFileInfo(path).isDir()
                            ? Tr::tr("%1 is a folder, not a file.").arg(path)
                            : Tr::tr("%1 could not be opened: %2.").arg(path, file.errorString())};
    }
}

/// Whatever is said of a picture's puzzle holds only if its cells were read rightly.
QString warningOf(const PictureReading* picture)
{
    if (picture == nullptr || !picture->refusal.isEmpty()) {
        return {};
    }
    QStringList disputed;
    QStringList others;
    for (const auto& [cell, doubt] : picture->doubts) {
        (doubt == Doubt::ValueOrMark ? disputed : others) << QString::fromStdString(toString(cell));
    }
    QString text;
    if (!disputed.isEmpty()) {
        text += paragraphs(Tr::tr("The picture does not make clear whether these digits are placed "
                                  "or only pencilled in: %1.")
                               .arg(disputed.join(", ")));
    } else if (!makesPuzzle(picture->draft)) {
        text += paragraphs(Tr::tr("The digits that were read do not have exactly one solution. "
                                  "Compare the whole grid with the picture."));
    }
    if (!others.isEmpty()) {
        text +=
            paragraphs(Tr::tr("Compare these cells with the picture: %1.").arg(others.join(", ")));
    }
    return text.isEmpty() ? text : text + u'\n';
}

} // namespace

Puzzle::Puzzle(PuzzleRecord record, qint64 number, bool wantsJson)
    : m_record(std::move(record)), m_number(number), m_wantsJson(wantsJson)
{
}

Puzzle::Puzzle(PictureReading picture, bool wantsJson) : Puzzle(picture.toRecord(), 1, wantsJson)
{
    m_picture = std::make_shared<const PictureReading>(std::move(picture));
}

Diagnosis Puzzle::diagnosis() const
{
    return isReadable() ? diagnose(position()) : Diagnosis{Status::Unreadable, m_record.message};
}

Report Puzzle::report(QJsonObject answer, bool failed) const
{
    answer.insert(u"line", m_record.line);
    if (!m_record.name.isEmpty() && !answer.contains(u"name")) {
        answer.insert(u"name", m_record.name);
    }
    return {jsonLine(answer), failed};
}

Report Puzzle::report(const QString& text, bool failed) const
{
    const QString title =
        m_record.name.isEmpty()
            ? Tr::tr("Puzzle %1").arg(m_number)
            : Tr::tr("Puzzle %1: %2").arg(QString::number(m_number), printable(m_record.name));
    return {(heading(title, m_number) + warningOf(picture()) + text).toUtf8(), failed};
}

Report Puzzle::refusal(const Diagnosis& fault) const
{
    return m_wantsJson ? report(toJson(fault), true) : report(paragraphs(located(fault)), true);
}

QString Puzzle::located(const Diagnosis& fault) const
{
    return isReadable() && !m_picture
               ? Tr::tr("Line %1: %2").arg(QString::number(m_record.line), fault.message)
               : printable(fault.message);
}

bool allowsWings(const Diagnosis& diagnosis)
{
    return diagnosis.status == Status::Ok || diagnosis.status == Status::ManySolutions;
}

Exit runOnFile(const Arguments& arguments, const std::function<Report(const Puzzle&)>& answer)
{
    InputFile file;
    openInput(file, arguments.file());
    const bool wantsJson = arguments.wantsJson();
    if (isPicture(file)) {
        const Puzzle puzzle(readPicture(pictureBytes(file)), wantsJson);
        std::optional<Job> job = [&] { return answer(puzzle); };
        return runBatch({[&] { return std::exchange(job, std::nullopt); }, [] { return true; },
                         [] { return std::optional<double>(); }});
    }
    PuzzleReader reader(file);
    const bool isPipe = file.isSequential();
    qint64 number = 0;
    const auto next = [&]() -> std::optional<Job> {
        std::optional<PuzzleRecord> record = reader.next();
        if (!record) {
            return std::nullopt;
        }
        return [&answer, puzzle = Puzzle(std::move(*record), ++number, wantsJson)] {
            return answer(puzzle);
        };
    };
    const auto share = [&]() -> std::optional<double> {
        if (isPipe || file.size() == 0) {
            return std::nullopt;
        }
        return static_cast<double>(file.pos()) / static_cast<double>(file.size());
    };
    return runBatch({next, [&] { return !isPipe || reader.hasBufferedInput(); }, share});
}

} // namespace wings::cli
