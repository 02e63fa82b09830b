#pragma once

#include "ui/panels/controls.h"
#include "ui/panels/prose_label.h"

#include <functional>

namespace wings {

/// A tinted message in a panel, in place of a dialog: a verdict, a fault, a confirmation.
/// It is hidden until it has something to say, and what it says is announced to screen readers.
class Notice : public QFrame {
public:
    using Mood = wings::Mood;

    explicit Notice(const Appearance& appearance);

    /// Replaces the message and its actions. The title may be empty.
    void tell(Mood mood, const Prose& title, const Prose& text);
    /// The same, for a message that may quote a file or a user.
    void tellPlain(Mood mood, const Prose& title, const QString& text);
    /// Changes the plain text alone, and does not announce it.
    void reword(const QString& text) { m_text->setUserText(text); }
    Button* offer(const Prose& label, std::function<void()> action);
    void dismiss();

    Mood mood() const { return m_mood; }
    QString plainText() const;

private:
    void present(Mood mood, const Prose& title);

    const Appearance& m_appearance;
    Mood m_mood = Mood::Neutral;
    ProseLabel* m_title;
    ProseLabel* m_text;
    QLayout* m_actions;
};

/// Has a screen reader say this, if one is listening.
void announce(const QWidget& source, const QString& text);

} // namespace wings
