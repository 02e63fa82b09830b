#include "ui/panels/file_choice.h"

#include "formats/tr.h"
#include "store/when_done.h"
#include "ui/panels/notice.h"

#include <QFileDialog>

namespace wings {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const QString& title, const UsePath& use)
{
    auto* const dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, use);
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget& parent, const QString& title, const UsePath& use,
                      const QString& folder)
{
    QFileDialog* const dialog = makeFileDialog(parent, title, use);
    if (!folder.isEmpty()) {
        dialog->setDirectory(folder);
    }
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseCsvFile(QWidget& parent, const QString& title, const QString& suggestedName,
                   const UsePath& use)
{
    QFileDialog* const dialog = makeFileDialog(parent, title, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(Tr::tr("CSV files (*.csv)"));
    dialog->setDefaultSuffix("csv");
    dialog->selectFile(suggestedName);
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
