#include "ui/window/page_list.h"

#include "text/tr.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/pages/progress/progress_page.h"
#include "ui/pages/puzzles/puzzles_page.h"
#include "ui/pages/settings/settings_page.h"

namespace wings {
namespace {

/// A page, and the requests that it answers.
template <class PageType, class... Requests>
PageEntry entry(const QString& id, const QString& title, bool holdsProgress = false)
{
    return {id, title, [](const Context& context) -> Page* { return new PageType(context); },
            []([[maybe_unused]] const Request& request) {
                return (std::holds_alternative<Requests>(request) || ...);
            },
            holdsProgress};
}

} // namespace

std::vector<PageEntry> pageList()
{
    return {
        entry<LearnPage, OpenLesson, LearnTechnique, OpenGlossary>("learn", Tr::tr("Learn"), true),
        entry<PracticePage, Practise, MakeWorksheet>("practice", Tr::tr("Practice"), true),
        entry<PuzzlesPage, OpenText, OpenPicture, OpenFile, ImportFiles, TypePuzzle, PlayPuzzle,
              StartDiagram>("puzzles", Tr::tr("My puzzles")),
        entry<ProgressPage>("progress", Tr::tr("Progress")),
        entry<SettingsPage>("settings", Tr::tr("Settings")),
    };
}

} // namespace wings
