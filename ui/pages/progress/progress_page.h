#pragma once

#include "ui/pages/page.h"

class QBoxLayout;

namespace wings {

class Button;
class Dashboard;
class Notice;
class ProseLabel;

/// What the log of attempts says of the learner, with export and reset.
class ProgressPage : public Page {
public:
    explicit ProgressPage(const Context& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWelcome();
    /// Made when there is first something to put on it.
    Dashboard& dashboard();
    void refresh();
    void chooseExport();
    void askToReset();

    const Appearance& m_appearance;
    Store& m_store;
    Button* m_export;
    Button* m_reset;
    Notice* m_notice;
    ProseLabel* m_loading;
    QWidget* m_welcome = nullptr;
    QBoxLayout* m_body = nullptr;
    Dashboard* m_dashboard = nullptr;
};

} // namespace wings
