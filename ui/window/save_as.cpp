#include "ui/window/save_as.h"

#include "formats/tr.h"
#include "formats/writer.h"
#include "store/when_done.h"
#include "ui/window/main_window.h"

#include <QDir>
#include <QFileDialog>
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

QString filterOf(OutputFormat format)
{
    return Tr::tr("%1: %2").arg(titleOf(format), whatItKeeps(format)) + " (*.txt)";
}

OutputFormat formatOf(const QString& filter)
{
    for (const OutputFormat format : outputFormats) {
        if (filterOf(format) == filter) {
            return format;
        }
    }
    return OutputFormat::LibraryLine;
}

} // namespace

void askToSave(MainWindow& window, const Position& position, const QString& folder)
{
    QStringList filters;
    for (const OutputFormat format : outputFormats) {
        filters << filterOf(format);
    }
    auto* dialog =
        new QFileDialog(&window, Tr::tr("Save the puzzle"),
                        QDir(folder).filePath(Tr::tr("puzzle") + ".txt"), filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("txt");
    dialog->selectNameFilter(filterOf(OutputFormat::LibraryLine));
    const auto save = [&window, dialog, position](const QString& path) {
        const OutputFormat format = formatOf(dialog->selectedNameFilter());
        whenDone(QtConcurrent::run(savePuzzle, path, position, format), &window,
                 [&window, path](const std::optional<QString>& trouble) {
                     window.tellOfSaving(path, trouble);
                 });
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, save);
    dialog->open();
}

} // namespace wings
