#include "ui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ramify");
    QApplication::setApplicationName("Ramify");
    QApplication::setApplicationVersion(RAMIFY_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Edits, completes and generates 3D anatomical graphs.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "The graph to open. Without one, an example is generated.",
                                 "[FILE]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        std::cerr << "ramify-gui: give one file at most\n";
        return 2;
    }
    ramify::MainWindow window(parser.positionalArguments().value(0).toStdString());
    window.show();
    window.activateWindow(); // Without a window manager, as in a bare VNC session, keys would go nowhere.
    return QApplication::exec();
}
