#include "ui/window/save_as.h"

#include "formats/writer.h"
#include "store/when_done.h"
#include "text/tr.h"
#include "ui/panels/file_choice.h"
#include "ui/window/main_window.h"

#include <QDir>
#include <QtConcurrentRun>

namespace wings {
namespace {

QString whatItKeeps(OutputFormat format)
{
    switch (format) {
    case OutputFormat::Line:
        return Tr::tr("no marks; digits become clues");
    case OutputFormat::PencilMarkGrid:
        return Tr::tr("digits and lone marks become clues");
    case OutputFormat::LibraryLine:
    case OutputFormat::SudokuWikiLink:
        break;
    }
    return Tr::tr("keeps your digits and marks");
}

} // namespace

void askToSave(MainWindow& window, const Position& position, const QString& folder)
{
    SaveOffer offer{Tr::tr("Save the puzzle"), QDir(folder).filePath(Tr::tr("puzzle") + ".txt")};
    for (const OutputFormat format : outputFormats) {
        if (format == OutputFormat::LibraryLine) {
            offer.chosenFilter = offer.filters.size();
        }
        offer.filters << Tr::tr("%1: %2").arg(titleOf(format), whatItKeeps(format)) + " (*.txt)";
    }
    chooseFileToSave(window, offer, [&window, position](const QString& path, qsizetype filter) {
        whenDone(QtConcurrent::run(savePuzzle, path, position, outputFormats.at(filter)), &window,
                 [&window, path](const std::optional<QString>& trouble) {
                     window.tellOfSaving(path, trouble);
                 });
    });
}

} // namespace wings
