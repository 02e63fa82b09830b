#include "ui/panels/file_choice.h"

#include "store/database/background.h"
#include "text/tr.h"
#include "ui/panels/notice.h"

#include <QFileDialog>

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
