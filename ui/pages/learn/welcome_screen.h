#pragma once

#include "tutor/course/course.h"
#include "ui/pages/plain_screen.h"

namespace wings {

/// The one question at first start: where in the course to begin.
class WelcomeScreen : public PlainScreen {
    Q_OBJECT

public:
    WelcomeScreen(const Appearance& appearance, const course::Course& course);

signals:
    void lessonChosen(const QString& id);
};

} // namespace wings
