#include "ui/window/sharing.h"

#include "store/when_done.h"
#include "text/tr.h"
#include "tutor/patterns/forum_answer.h"
#include "tutor/patterns/names.h"
#include "tutor/patterns/walkthrough.h"
#include "ui/board/board_picture.h"
#include "ui/board/board_widget.h"
#include "ui/panels/file_choice.h"
#include "ui/panels/steps/stage_player.h"
#include "ui/window/main_window.h"
#include "ui/window/save_as.h"
#include "ui/window/toast.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QtConcurrentRun>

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

const StagePlayer* playerOrExcuse(MainWindow& window)
{
    const auto* player = shown<StagePlayer>(window);
    if (!player) {
        showToast(window, Tr::tr("There is no argument on this screen."));
    }
    return player;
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
    if (player && player->wing()) {
        stage.title = say(Tr::tr("%1: %2"), Prose(nameOf(*player->wing())), stage.title);
    }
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

void savePicture(MainWindow& window, const QString& folder)
{
    const std::optional<Stage> stage = stageOrExcuse(window);
    if (!stage) {
        return;
    }
    const QImage picture = pictureOf(*stage, window.appearance().wording());
    const SaveOffer offer{Tr::tr("Save the picture"),
                          QDir(folder).filePath(Tr::tr("sudoku") + ".png"),
                          {Tr::tr("PNG pictures (*.png)")}};
    chooseFileToSave(window, offer, [&window, picture](const QString& path, qsizetype /*filter*/) {
        const auto save = [picture, path] {
            QBuffer png;
            picture.save(&png, "PNG");
            return saveFile(path, png.data());
        };
        whenDone(QtConcurrent::run(save), &window,
                 [&window](const std::optional<QString>& failure) {
                     showToast(window, failure.value_or(Tr::tr("Saved the picture.")));
                 });
    });
}

void copyArgument(MainWindow& window)
{
    if (const StagePlayer* player = playerOrExcuse(window)) {
        const Wording& wording = window.appearance().wording();
        const Stages& stages = player->stages();
        QStringList parts{writePuzzle(stages.front().scene.position, OutputFormat::PencilMarkGrid),
                          transcript(stages, wording)};
        if (player->wing()) {
            parts.prepend(wording.plain(headlineOf(*player->wing())));
        }
        QGuiApplication::clipboard()->setText(parts.join("\n\n"));
        showToast(window, Tr::tr("Copied the grid and the argument."));
    }
}

void copyForumAnswer(MainWindow& window)
{
    const StagePlayer* player = playerOrExcuse(window);
    if (player && !player->wing()) {
        showToast(window, Tr::tr("A forum answer needs a wing, a chain or a net."));
    } else if (player) {
        QGuiApplication::clipboard()->setText(
            forumAnswer(player->stages().front().scene.position, *player->wing()));
        showToast(window, Tr::tr("Copied the answer, in Markdown."));
    }
}

} // namespace wings
