#pragma once

#include "ui/panels/notice.h"

namespace wings {

/// A Notice across the top of a page, which the learner can dismiss. It is hidden at first.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(const Appearance& appearance);

    /// Replaces the message. The text may quote a file or a user.
    void tell(Notice::Mood mood, const QString& title, const QString& text);
    /// Says that work is under way, with Cancel in place of Dismiss.
    void tellBusy(const QString& text);
    /// Changes the words of tellBusy(), and leaves its button as it is.
    void showProgress(const QString& text) { m_notice->reword(text); }
    Notice& notice() { return *m_notice; }

signals:
    void dismissed();

private:
    void offerToClose(const QString& label);

    Notice* m_notice;
};

} // namespace wings
