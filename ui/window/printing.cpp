#include "ui/window/printing.h"

#include "store/database/background.h"
#include "text/tr.h"
#include "ui/board/board_picture.h"
#include "ui/pages/board_screen.h"
#include "ui/window/main_window.h"
#include "ui/window/sharing.h"
#include "ui/window/toast.h"

#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace wings {
namespace {

constexpr qreal pageMarginMillimetres = 14;

QString nameOnShow(const MainWindow& window)
{
    for (QWidget* widget : window.currentPage()->findChildren<QWidget*>()) {
        if (auto* screen = dynamic_cast<BoardScreen*>(widget); screen && screen->isVisible()) {
            return screen->caption().plainText();
        }
    }
    return {};
}

bool printPage(QPrinter& printer, const QString& name, const Stage& stage, const Wording& wording)
{
    printer.setPageMargins(QMarginsF() + pageMarginMillimetres, QPageLayout::Millimeter);
    QPainter painter;
    if (!painter.begin(&printer)) {
        return false;
    }
    paintPage(painter, painter.viewport(), name, stage, wording);
    return painter.end() && printer.printerState() != QPrinter::Error;
}

} // namespace

void printBoard(MainWindow& window, Printed what)
{
    std::optional<Stage> stage = stageOrExcuse(window);
    if (!stage) {
        return;
    }
    if (what == Printed::Puzzle) {
        const Position clues = stage->scene.position.givensOnly();
        stage = Stage{.scene = {.position = clues, .veiled = clues.emptyCells()}};
    }
    const QString name = nameOnShow(window);
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // The dialog makes the name of a file from this.
    static const QRegularExpression notInFileNames(R"([/\\:*?"<>|\p{Cc}])");
    printer->setDocName(QString(name).replace(notInFileNames, "-").left(60));
    auto* dialog = new QPrintDialog(printer.get(), &window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    const auto print = [=, wording = window.appearance().wording()] {
        return printPage(*printer, name, *stage, wording);
    };
    QObject::connect(dialog, &QDialog::finished, dialog, [&window, print](int result) {
        if (result == QDialog::Accepted) {
            whenDone(QtConcurrent::run(print), &window, [&window](bool isPrinted) {
                showToast(window, isPrinted ? Tr::tr("The page has gone to the printer.")
                                            : Tr::tr("The printer did not take the page."));
            });
        }
    });
    dialog->open();
}

} // namespace wings
