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
    Notice& notice() { return *m_notice; }

signals:
    void dismissed();

private:
    Notice* m_notice;
};

} // namespace wings
