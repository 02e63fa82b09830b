#include "ui/pages/picture/picture_screen.h"

#include "ui/pages/picture/corners_screen.h"

#include <algorithm>
#include <cassert>

namespace wings {

PictureScreen::PictureScreen(const Appearance& appearance, BackgroundTask& reading)
    : m_task(reading),
      m_check(new CheckScreen(appearance)),
      m_corners(new CornersScreen(appearance))
{
    addWidget(m_check);
    addWidget(m_corners);
    const auto cancel = [this] {
        forget();
        emit cancelled();
    };
    connect(m_check, &CheckScreen::changed, this, &PictureScreen::changed);
    connect(m_check, &CheckScreen::cancelled, this, cancel);
    connect(m_check, &CheckScreen::accepted, this, [this] {
        PuzzleRecord record =
            withCornerNotes(m_check->correction().draft(), m_reading.sighting.cells).toRecord();
        forget();
        record.name = m_name;
        emit accepted(record);
    });
    connect(m_check, &CheckScreen::cornersWanted, this, [this] {
        m_corners->ask(m_reading);
        showScreen(*m_corners);
    });
    connect(m_check, &CheckScreen::nextGridWanted, this, [this] {
        m_grid = (m_grid + 1) % m_reading.sighting.grids.size();
        readAt(m_reading.sighting.grids[m_grid]);
    });
    connect(m_corners, &CornersScreen::chosen, this, &PictureScreen::readAt);
    connect(m_corners, &CornersScreen::cancelled, this, [this, cancel] {
        if (m_reading.refusal.isEmpty()) {
            m_task.drop();
            showScreen(*m_check);
        } else {
            cancel();
        }
    });
}

void PictureScreen::open(const QByteArray& file, const PictureReading& reading, const QString& name)
{
    assert(!reading.sighting.picture.size.isEmpty());
    m_file = file;
    m_name = name;
    m_reading = reading;
    const std::vector<GridCorners>& grids = reading.sighting.grids;
    m_grid = std::ranges::find(grids, reading.sighting.corners) - grids.begin();
    present(reading);
}

void PictureScreen::readAt(const GridCorners& corners)
{
    m_task.run([file = m_file, corners] { return readPicture(file, corners); },
               [this](const PictureReading& reading) {
                   present(reading);
                   emit reread();
               });
}

void PictureScreen::present(const PictureReading& reading)
{
    if (reading.refusal.isEmpty()) {
        m_reading = reading;
        m_check->check(reading);
        showScreen(*m_check);
    } else {
        m_corners->ask(reading);
        showScreen(*m_corners);
    }
}

void PictureScreen::showScreen(QWidget& screen)
{
    setCurrentWidget(&screen);
    setFocusProxy(&screen);
    screen.setFocus();
    emit changed();
}

void PictureScreen::forget()
{
    m_task.drop();
    m_file.clear();
    m_reading = {};
}

} // namespace wings
