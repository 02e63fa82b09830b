#include "ui/pages/picture/picture_screen.h"

#include "text/tr.h"
#include "tutor/game/intake.h"
#include "ui/pages/picture/corners_screen.h"

#include <QFileInfo>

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
    connect(m_check, &CheckScreen::changed, this, &PictureScreen::changed);
    connect(m_check, &CheckScreen::cancelled, this, &PictureScreen::cancel);
    connect(m_check, &CheckScreen::skipped, this, &PictureScreen::readNext);
    connect(m_check, &CheckScreen::accepted, this, &PictureScreen::accept);
    connect(m_check, &CheckScreen::cornersWanted, this, [this] {
        m_corners->ask(m_reading);
        showScreen(*m_corners);
    });
    connect(m_check, &CheckScreen::nextGridWanted, this, [this] {
        m_grid = (m_grid + 1) % m_reading.sighting.grids.size();
        readAt(m_reading.sighting.grids[m_grid]);
    });
    connect(m_corners, &CornersScreen::chosen, this, &PictureScreen::readAt);
    connect(m_corners, &CornersScreen::cancelled, this, [this] {
        if (m_reading.refusal.isEmpty()) {
            m_task.drop();
            showScreen(*m_check);
        } else {
            readNext();
        }
    });
}

void PictureScreen::open(const QByteArray& file, const PictureReading& reading, const QString& name)
{
    m_paths.clear();
    m_taken = 0;
    take(file, reading, name);
}

void PictureScreen::openInTurn(const QStringList& paths)
{
    m_paths = paths;
    m_taken = 0;
    readNext();
}

void PictureScreen::take(const QByteArray& file, const PictureReading& reading, const QString& name)
{
    assert(!reading.sighting.picture.size.isEmpty());
    m_file = file;
    m_name = name;
    m_reading = reading;
    const std::vector<GridCorners>& grids = reading.sighting.grids;
    m_grid = std::ranges::find(grids, reading.sighting.corners) - grids.begin();
    present(reading);
}

void PictureScreen::readNext()
{
    if (!hasNext()) {
        cancel();
        return;
    }
    struct Next {
        std::optional<Intake> intake;
        qsizetype taken = 0;
        QStringList complaints;
    };
    m_task.run(
        [paths = m_paths, taken = m_taken] {
            Next next{.taken = taken};
            while (!next.intake && next.taken < paths.size()) {
                const QFileInfo file(paths[next.taken++]);
                if (Intake intake = takeInFile(file.filePath()); intake.picture) {
                    next.intake = std::move(intake);
                } else {
                    next.complaints << Tr::tr("%1: %2").arg(file.fileName(), intake.complaint);
                }
            }
            return next;
        },
        [this](const Next& next) {
            m_taken = next.taken;
            if (const std::optional<Intake>& intake = next.intake) {
                take(intake->picture->file, intake->picture->reading, intake->first.name);
                emit reread();
            } else {
                cancel();
            }
            if (!next.complaints.isEmpty()) {
                emit passedOver(next.complaints);
            }
        });
}

void PictureScreen::accept()
{
    PuzzleRecord record =
        withCornerNotes(m_check->correction().draft(), m_reading.sighting.cells).toRecord();
    record.name = m_name;
    if (hasNext()) {
        emit kept(record);
        readNext();
    } else {
        forget();
        emit accepted(record);
    }
}

void PictureScreen::cancel()
{
    forget();
    emit cancelled();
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
        m_check->check(reading, static_cast<int>(m_taken), static_cast<int>(m_paths.size()));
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
    m_check->forget();
    m_corners->forget();
}

QStringList picturesAmong(const QStringList& paths)
{
    QStringList pictures;
    for (const QString& path : paths) {
        if (QFile file(path);
            QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && isPicture(file)) {
            pictures << path;
        }
    }
    return pictures;
}

} // namespace wings
