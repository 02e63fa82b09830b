#pragma once

#include "tests/support/coached_puzzles.h"
#include "tests/ui/support/window_test.h"
#include "ui/panels/steps/stage_player.h"

#include <QApplication>
#include <QFile>
#include <QListWidget>
#include <QMenu>

namespace wings {

using testing::HasSubstr;
using testing::Not;

class PuzzlesTest : public WindowTest {
protected:
    /// Pastes a puzzle, and waits for the words that show that it is open.
    void open(const QString& text, const std::string& sign = "Your move")
    {
        paste(text);
        ASSERT_TRUE(waitForText(sign)) << screenText();
    }
    void open(const Position& position, const std::string& sign = "Your move")
    {
        open(QString::fromStdString(toLibraryLine(position)), sign);
    }
    /// Clicks a button, which may be under More, and waits for the coach's answer.
    void ask(const QString& question, const std::string& answer)
    {
        if (button(question) == nullptr) {
            chooseFromMore(question);
        } else {
            click(question);
        }
        ASSERT_TRUE(waitForText(answer)) << screenText();
    }
    void chooseFromMore(const QString& entry)
    {
        click("More");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry) && action->isEnabled()) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        FAIL() << "No entry " << entry.toStdString() << " on:\n" << screenText();
    }
    QString writeFile(const QString& name, const QByteArray& content)
    {
        QFile file(profileFolder() + '/' + name);
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(content);
        return file.fileName();
    }

    const Scene& scene() { return board().scene(); }
    const Position& position() { return scene().position; }
    CellSet cellsAs(Role::Look look) { return scene().cellsLooking(look); }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    void clickRow(int row)
    {
        auto* list = visible<QListWidget>();
        ASSERT_TRUE(list);
        QCoreApplication::processEvents();
        list->scrollToItem(list->item(row));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }
};

} // namespace wings
