#include "ui/window/backup_commands.h"

#include "store/backups.h"
#include "store/when_done.h"
#include "text/tr.h"
#include "ui/panels/banner.h"
#include "ui/panels/file_choice.h"

#include <QFileInfo>

namespace wings {
namespace {

struct Headlines {
    QString meanwhile;
    QString success;
    QString failure;
};

void tellOnBanner(Banner& banner, const Headlines& headlines, const QFuture<Outcome>& work)
{
    banner.tell(Notice::Mood::Neutral, {}, headlines.meanwhile);
    whenDone(work, &banner, [&banner, headlines](const Outcome& outcome) {
        banner.tell(outcome.succeeded ? Notice::Mood::Good : Notice::Mood::Bad,
                    outcome.succeeded ? headlines.success : headlines.failure, outcome.message);
    });
}

} // namespace

void askToBackUp(Backups& backups, Banner& banner)
{
    const SaveOffer offer{Tr::tr("Back up your answers, lessons and puzzles"),
                          backups.suggestedPath(),
                          {Tr::tr("Wing Tutor backups (*.db)")}};
    chooseFileToSave(*banner.window(), offer, [&](const QString& path, qsizetype /*filter*/) {
        tellOnBanner(banner,
                     {Tr::tr("Making a backup…"), Tr::tr("The backup is made"),
                      Tr::tr("No backup was made")},
                     backups.backUp(path));
    });
}

void askToRestore(Backups& backups, Banner& banner)
{
    const auto restore = [&](const QString& path) {
        tellOnBanner(banner,
                     {Tr::tr("Restoring…"), Tr::tr("The backup is restored"),
                      Tr::tr("Nothing was restored")},
                     backups.restore(path));
    };
    chooseFileToOpen(*banner.window(), Tr::tr("Restore a backup in place of your present data"),
                     restore, QFileInfo(backups.suggestedPath()).path());
}

} // namespace wings
