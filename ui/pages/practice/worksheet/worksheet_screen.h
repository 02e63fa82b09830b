#pragma once

#include "store/database/background.h"
#include "tutor/quiz/worksheet.h"
#include "ui/pages/page.h"
#include "ui/pages/plain_screen.h"

#include <QFutureWatcher>

class QProgressBar;

namespace wings {

class ChoiceRow;
class Notice;
class WingChooser;

/// Where a worksheet is chosen, and then saved or printed.
class WorksheetScreen : public FormScreen {
    Q_OBJECT

public:
    explicit WorksheetScreen(const Context& context);
    /// Cancels a worksheet that is being made.
    ~WorksheetScreen() override;

signals:
    void left();

private:
    void arrange();
    WorksheetOrder nextOrder();
    void save();
    void print();
    void watch(const QFuture<Outcome>& work, const Prose& ifCancelled);
    void report();
    void setBusy(bool busy);

    const Appearance& m_appearance;
    Random m_random;
    QFutureWatcher<Outcome> m_work;
    Prose m_ifCancelled;

    WingChooser* m_wing;
    ChoiceRow* m_count;
    ChoiceRow* m_difficulty;
    Notice* m_notice;
    QProgressBar* m_progress;
    Button* m_cancel;
    Button* m_print;
    Button* m_save;
};

} // namespace wings
