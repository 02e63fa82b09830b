#include "ui/panels/file_choice.h"

#include "store/database/background.h"
#include "text/tr.h"
#include "ui/panels/notice.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>

namespace wings {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const QString& title)
{
    auto* const dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget& parent, const QString& title, const UsePath& use,
                      const QString& folder)
{
    QFileDialog* const dialog = makeFileDialog(parent, title);
    if (!folder.isEmpty()) {
        dialog->setDirectory(folder);
    }
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, use);
    dialog->open();
}

void chooseFileToSave(QWidget& parent, const SaveOffer& offer, const UsePathAndFilter& use)
{
    QFileDialog* const dialog = makeFileDialog(parent, offer.title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(offer.filters);
    dialog->selectNameFilter(offer.filters.at(offer.chosenFilter));
    dialog->setDefaultSuffix(QFileInfo(offer.file).suffix());
    // Windows takes only the name from the selected file.
    if (const QFileInfo file(offer.file); file.isAbsolute()) {
        dialog->setDirectory(file.path());
    }
    dialog->selectFile(offer.file);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &parent, [dialog, offer, use](const QString& path) {
            const qsizetype filter = offer.filters.indexOf(dialog->selectedNameFilter());
            use(path, filter < 0 ? offer.chosenFilter : filter);
        });
    dialog->open();
}

void chooseCsvFile(QWidget& parent, const QString& title, const QString& suggestedName,
                   const UsePath& use)
{
    chooseFileToSave(parent, {title, suggestedName, {Tr::tr("CSV files (*.csv)")}},
                     [use](const QString& path, qsizetype /*filter*/) { use(path); });
}

void choosePrinter(QWidget& parent, const std::shared_ptr<QPrinter>& printer,
                   const std::function<void()>& print)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // With no printer, Qt opens no dialog on these systems, and says nothing.
    if (printer->outputFormat() != QPrinter::NativeFormat) {
        showToast(*parent.window(), Tr::tr("No printer is set up on this computer."));
        return;
    }
#endif
    auto* const dialog = new QPrintDialog(printer.get(), &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    // The connection keeps the printer for as long as the dialog needs it.
    QObject::connect(dialog, &QDialog::finished, dialog, [printer, print](int result) {
        if (result == QDialog::Accepted) {
            print();
        }
    });
    dialog->open();
}

void tellOutcome(Notice& notice, const QString& meanwhile, const QFuture<Outcome>& work)
{
    notice.tellPlain(Notice::Mood::Neutral, {}, meanwhile);
    whenDone(work, &notice, [&notice](const Outcome& outcome) {
        notice.tellPlain(outcome.succeeded ? Notice::Mood::Good : Notice::Mood::Bad, {},
                         outcome.message);
        notice.offer(say(Tr::tr("Close")), [&notice] { notice.dismiss(); });
    });
}

} // namespace wings
