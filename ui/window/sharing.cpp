#include "ui/window/sharing.h"

#include "text/tr.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/board/board_picture.h"
#include "ui/board/board_widget.h"
#include "ui/panels/stage_player.h"
#include "ui/window/main_window.h"
#include "ui/window/save_as.h"
#include "ui/window/toast.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wings {
namespace {

template <class Widget>
const Widget* shown(const MainWindow& window)
{
    for (const Widget* widget : window.findChildren<Widget*>()) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

const BoardWidget* boardOrExcuse(MainWindow& window)
{
    const auto* board = shown<BoardWidget>(window);
    if (!board) {
        showToast(window, Tr::tr("There is no board on this screen."));
    }
    return board;
}

} // namespace

bool showsBoard(const MainWindow& window)
{
    return shown<BoardWidget>(window) != nullptr;
}

bool showsArgument(const MainWindow& window)
{
    return shown<StagePlayer>(window) != nullptr;
}

std::optional<Stage> stageOrExcuse(MainWindow& window)
{
    const BoardWidget* board = boardOrExcuse(window);
    if (!board) {
        return std::nullopt;
    }
    const auto* player = shown<StagePlayer>(window);
    Stage stage = player ? player->shownStage() : Stage();
    stage.scene = board->scene();
    return stage;
}

void copyPuzzle(MainWindow& window, OutputFormat format)
{
    if (const BoardWidget* board = boardOrExcuse(window)) {
        QGuiApplication::clipboard()->setText(writePuzzle(board->scene().position, format));
        showToast(window, Tr::tr("Copied: %1").arg(titleOf(format)));
    }
}

void savePuzzleAs(MainWindow& window, const QString& folder)
{
    if (const BoardWidget* board = boardOrExcuse(window)) {
        askToSave(window, board->scene().position, folder);
    }
}

void copyPicture(MainWindow& window)
{
    if (const std::optional<Stage> stage = stageOrExcuse(window)) {
        QGuiApplication::clipboard()->setImage(pictureOf(*stage, window.appearance().wording()));
        showToast(window, Tr::tr("Copied the picture."));
    }
}

void copyArgument(MainWindow& window)
{
    const auto* player = shown<StagePlayer>(window);
    if (!player) {
        showToast(window, Tr::tr("There is no argument on this screen."));
        return;
    }
    const Stages& stages = player->stages();
    QGuiApplication::clipboard()->setText(
        writePuzzle(stages.front().scene.position, OutputFormat::PencilMarkGrid) + "\n\n" +
        transcript(stages, window.appearance().wording()));
    showToast(window, Tr::tr("Copied the grid and the argument."));
}

} // namespace wings
