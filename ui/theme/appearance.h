#pragma once

#include "text/wording.h"
#include "ui/settings/settings.h"
#include "ui/theme/theme.h"

#include <QFont>
#include <QObject>

namespace wings {

struct Preferences {
    ThemeChoice theme = ThemeChoice::System;
    int textPercent = 100;
    bool reducedMotion = false;
    Wording wording;
    /// Whether a game keeps quiet when the learner makes a wing's move.
    bool hidesFinds = false;

    bool operator==(const Preferences&) const = default;
};

/// The learner's preferences, remembered in the settings, and the look that follows from them.
/// A widget that paints or words anything itself redoes it on `changed`.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Settings& settings);

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);

    const Theme& theme() const;
    const Wording& wording() const { return m_preferences.wording; }
    /// Prose as plain text, for a button, a list or an accessible name.
    QString plain(const Prose& prose) const { return wording().plain(prose); }

    /// A size from `metrics`, grown for the text size and for a large window.
    int scaled(int pixels) const;
    QFont font(int pixels = metrics::bodyText, QFont::Weight weight = QFont::Normal) const;
    /// Tells of the window's size, so that text keeps in step with the board.
    void fitTo(QSize window);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Settings& m_settings;
    Preferences m_preferences;
    int m_windowPercent = 100;
};

/// The program's typeface, at a size in pixels.
QFont programFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace wings
