#include "diagnosis/diagnosis.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "tests/support/read_text.h"

#include <QBuffer>
#include <QLoggingCategory>

#include <cstdint>

namespace wings {
namespace {

void require(bool holds, const char* promise)
{
    if (!holds) {
        qFatal("Broken promise: %s", promise);
    }
}

void checkPosition(const Position& position)
{
    require(readPuzzle(writePuzzle(position, OutputFormat::LibraryLine)).position == position,
            "a library line keeps everything");
    const Diagnosis diagnosis = diagnose(position);
    require(!diagnosis.message.isEmpty(), "a diagnosis has a message");
    require(!diagnosis.repair || diagnosis.repair->position != position,
            "a repair changes something");
}

void checkReading(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    require(buffer.open(QIODevice::ReadOnly), "a buffer opens");
    PuzzleReader reader(buffer);
    int count = 0;
    while (const std::optional<PuzzleRecord> record = reader.next()) {
        require(record->position.has_value() == record->message.isEmpty(),
                "a record has a position or a message");
        require(record->line >= 1 && record->line <= bytes.size() + 1, "its line exists");
        if (count++ == 0 && record->position) {
            checkPosition(*record->position);
        }
    }
    require(count > 0, "there is always a record");
}

} // namespace
} // namespace wings

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    // qUncompress warns of every damaged stream.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    wings::checkReading(
        QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
