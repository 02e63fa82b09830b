#include "app/window/single_copy.h"
#include "store/store.h"
#include "text/tr.h"
#include "ui/window/application_setup.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QLibraryInfo>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTextStream>
#include <QTimer>
#include <QTranslator>

#include <algorithm>
#include <span>

namespace {

constexpr int usageError = 2;
constexpr int settleMilliseconds = 1500;

void installTranslations(QCoreApplication& application)
{
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&application);
        return translator->load(QLocale(), name, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    const QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::AppLocalDataLocation, "translations", QStandardPaths::LocateDirectory);
    if (std::ranges::any_of(folders,
                            [&](const QString& folder) { return install("wingtutor", folder); })) {
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

void describeOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Tr::tr("A tutor for Sudoku wings."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"explain", Tr::tr("Walk through the first wing of the puzzle, or of a sample.")},
         {"screenshot", Tr::tr("Save a picture of the window, and quit."), "png"}});
    parser.addPositionalArgument("file", Tr::tr("A puzzle to open."), "[file]");
}

/// Help and version must work with no display, where a QApplication cannot be made.
bool needsNoWindow(std::span<char*> arguments)
{
    const QStringList options{"-h", "--help", "--help-all", "-v", "--version"};
    return std::ranges::any_of(arguments, [&](const char* each) { return options.contains(each); });
}

void saveScreenshot(QWidget& window, const QString& path, const std::function<void(bool)>& done)
{
    QTimer::singleShot(settleMilliseconds, &window,
                       [&window, path, done] { done(window.grab().save(path, "PNG")); });
}

int statusOfScreenshot(bool isSaved, const QString& path)
{
    if (!isSaved) {
        QTextStream(stderr) << Tr::tr("Cannot write %1.").arg(path) << '\n';
    }
    return isSaved ? EXIT_SUCCESS : EXIT_FAILURE;
}

wings::Launch launchIn(const QCommandLineParser& parser)
{
    const auto absolute = [](const QString& path) {
        return path.isEmpty() ? path : QDir::current().absoluteFilePath(path);
    };
    return {absolute(parser.positionalArguments().value(0)), parser.isSet("explain"),
            absolute(parser.value("screenshot"))};
}

std::optional<wings::Request> requestOf(const wings::Launch& launch)
{
    if (launch.file.isEmpty() && !launch.explain) {
        return std::nullopt;
    }
    return wings::OpenFile{launch.file, launch.explain};
}

void serveLaterLaunch(wings::MainWindow& window, const wings::Launch& launch,
                      const std::function<void(bool)>& done)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
    if (const std::optional<wings::Request> request = requestOf(launch)) {
        window.open(*request);
    }
    if (launch.screenshot.isEmpty()) {
        done(true);
    } else {
        saveScreenshot(window, launch.screenshot, done);
    }
}

int runWindow(const wings::Launch& launch, const QString& dataFolder, wings::SingleCopy& copy)
{
    const wings::ApplicationSetup setup;
    QGuiApplication::setDesktopFileName("wingtutor");

    const QDir configFolder(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    wings::Settings settings(configFolder.filePath("wingtutor.ini"));
    wings::Store store(dataFolder);
    wings::MainWindow window(store, settings, QRandomGenerator::system()->generate64());
    window.start(requestOf(launch));
    if (!launch.screenshot.isEmpty()) {
        saveScreenshot(window, launch.screenshot, [&](bool isSaved) {
            QCoreApplication::exit(statusOfScreenshot(isSaved, launch.screenshot));
        });
    }
    copy.serve(std::bind_front(serveLaterLaunch, std::ref(window)));
    const int status = QApplication::exec();
    copy.stopServing();
    return status;
}

int runOneCopy(const wings::Launch& launch)
{
    using enum wings::SingleCopy::Result;
    const QString dataFolder =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    wings::SingleCopy copy(dataFolder);
    const wings::SingleCopy::Result result = copy.claimOrHandOver(launch);
    if (result == NoAnswer) {
        QTextStream(stderr)
            << Tr::tr(
                   "Wing Tutor is running already, but does not answer. Close it, and try again.")
            << '\n';
        return EXIT_FAILURE;
    }
    return result == IsFirst ? runWindow(launch, dataFolder, copy)
                             : statusOfScreenshot(result == Served, launch.screenshot);
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("wingtutor");
    QCoreApplication::setApplicationVersion(WINGS_VERSION);
    const std::unique_ptr<QCoreApplication> application =
        needsNoWindow({argv, argv + argc}) ? std::make_unique<QCoreApplication>(argc, argv)
                                           : std::make_unique<QApplication>(argc, argv);
    installTranslations(*application);

    QCommandLineParser parser;
    describeOptions(parser);
    const bool parsed = parser.parse(QCoreApplication::arguments());
    if (!parsed || parser.positionalArguments().size() > 1) {
        QTextStream(stderr) << (parsed ? Tr::tr("Give one file at a time.") : parser.errorText())
                            << '\n';
        return usageError;
    }
    parser.process(*application);
    return qobject_cast<QApplication*>(application.get()) ? runOneCopy(launchIn(parser))
                                                          : usageError;
}
