#pragma once

#include "tests/support/coached_puzzles.h"
#include "tests/ui/support/window_test.h"
#include "ui/panels/steps/stage_player.h"

#include <QFile>
#include <QListWidget>

namespace wings {

using testing::HasSubstr;
using testing::Not;

class PuzzlesTest : public WindowTest {
protected:
    /// Pastes a puzzle, and waits for the words that show that it is open.
    void open(const QString& text, const std::string& sign = "Stuck?")
    {
        paste(text);
        ASSERT_TRUE(waitForText(sign)) << screenText();
    }
    void open(const Position& position, const std::string& sign = "Stuck?")
    {
        open(QString::fromStdString(toLibraryLine(position)), sign);
    }
    /// Clicks a button, which may be under More, and waits for the coach's answer.
    void ask(const QString& question, const std::string& answer)
    {
        if (button(question) == nullptr) {
            click("More…");
        }
        click(question);
        ASSERT_TRUE(waitForText(answer)) << screenText();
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
