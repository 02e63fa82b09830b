#include "ui/theme/appearance.h"

#include <QEvent>
#include <QFontDatabase>
#include <QGuiApplication>

#include <algorithm>

namespace wings {
namespace {

Preferences storedPreferences(const Settings& settings)
{
    const int percent = settings.get(options::textPercent);
    return {.theme = settings.get(options::theme),
            .textPercent = percent >= 50 && percent <= 200 ? percent : 100,
            .reducedMotion = settings.get(options::reducedMotion),
            .wording = {settings.get(options::cellNames), settings.get(options::roleNames)},
            .hidesFinds = settings.get(options::hidesFinds)};
}

/// Qt 6.4 cannot be asked for the colour scheme, but the system's palette gives it away.
const Theme& systemTheme()
{
    const QPalette system = QGuiApplication::palette();
    const int background = system.color(QPalette::Window).lightness();
    const int text = system.color(QPalette::WindowText).lightness();
    if (text - background == 255) {
        return Theme::highContrast();
    }
    return text > background ? Theme::dark() : Theme::light();
}

} // namespace

Appearance::Appearance(Settings& settings)
    : m_settings(settings), m_preferences(storedPreferences(settings))
{
    QCoreApplication::instance()->installEventFilter(this);
}

void Appearance::setPreferences(const Preferences& preferences)
{
    if (preferences == m_preferences) {
        return;
    }
    m_preferences = preferences;
    const auto [cellNames, roleNames] = preferences.wording;
    m_settings.set(options::theme, preferences.theme);
    m_settings.set(options::textPercent, preferences.textPercent);
    m_settings.set(options::reducedMotion, preferences.reducedMotion);
    m_settings.set(options::hidesFinds, preferences.hidesFinds);
    m_settings.set(options::cellNames, cellNames);
    m_settings.set(options::roleNames, roleNames);
    emit changed();
}

const Theme& Appearance::theme() const
{
    switch (m_preferences.theme) {
    case ThemeChoice::Light:
        return Theme::light();
    case ThemeChoice::Dark:
        return Theme::dark();
    case ThemeChoice::HighContrast:
        return Theme::highContrast();
    case ThemeChoice::System:
        break;
    }
    return systemTheme();
}

int Appearance::scaled(int pixels) const
{
    return qRound(pixels * m_preferences.textPercent * m_windowPercent / 10000.0);
}

QFont Appearance::font(int pixels, QFont::Weight weight) const
{
    return programFont(scaled(pixels), weight);
}

void Appearance::fitTo(QSize window)
{
    // Text grows at half the window's rate, in steps, since each change restyles every widget.
    const qreal growth = std::min(window.width() / 1280.0, window.height() / 800.0) - 1;
    const int percent = growth < -0.1 ? 93 : 100 + 10 * qRound(5 * growth);
    if (std::exchange(m_windowPercent, percent) != percent) {
        emit changed();
    }
}

bool Appearance::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ApplicationPaletteChange &&
        watched == QCoreApplication::instance()) {
        emit changed();
    }
    return false;
}

QFont programFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setFamilies({"Inter", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()});
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Shaping Inter took a third of the time to lay out a page. Scripts that need it still get it.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

} // namespace wings
