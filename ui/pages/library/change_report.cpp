#include "ui/pages/library/change_report.h"

#include "text/tr.h"
#include "ui/pages/library/collection_list.h"
#include "ui/pages/library/hidden_tags.h"
#include "ui/pages/library/library_model.h"

#include <algorithm>

namespace wings {
namespace {

QString deletionReport(const LibraryChange& change, const QString& firstName)
{
    const auto count = static_cast<int>(change.puzzles.size());
    if (count == 1 && !change.wholeCollection) {
        return Tr::tr("“%1” was deleted.").arg(firstName);
    }
    const QString report =
        change.wholeCollection
            ? Tr::tr("The collection “%1” was deleted, with %Ln puzzle(s).", nullptr, count)
                  .arg(shortened(*change.wholeCollection))
            : Tr::tr("%Ln puzzle(s) (was|were) deleted.", nullptr, count);
    const auto opened =
        static_cast<int>(std::ranges::count_if(change.puzzles, &LibraryChange::Puzzle::wasOpened));
    return opened == 0 || opened == count
               ? report
               : report + ' ' + Tr::tr("You had opened %L1 of them.").arg(opened);
}

} // namespace

QString reportOf(const LibraryChange& change, const QSettings& settings)
{
    Q_ASSERT(!change.puzzles.empty());
    const QString firstName = shortened(withoutSpoilers(change.puzzles.front().name, settings));
    if (!change.destination) {
        return deletionReport(change, firstName);
    }
    const QString destination =
        change.destination->isEmpty() ? nameOfOwnPuzzles() : shortened(*change.destination);
    if (change.wholeCollection) {
        return Tr::tr("The puzzles of “%1” are now in “%2”.")
            .arg(shortened(*change.wholeCollection), destination);
    }
    const auto count = static_cast<int>(change.puzzles.size());
    return count == 1
               ? Tr::tr("“%1” was moved to “%2”.").arg(firstName, destination)
               : Tr::tr("%Ln puzzle(s) (was|were) moved to “%1”.", nullptr, count).arg(destination);
}

} // namespace wings
