#pragma once

#include "tests/support/graphs.h"

#include <QtCore/QProcess>

namespace ramify::test {

struct Outcome {
    int status;
    QByteArray out;
    QString messages;
};

/// Runs `ramify` in a scratch folder.
class Program {
protected:
    void start(QProcess& process, const QString& arguments) const {
        process.setWorkingDirectory(scratch_.path().c_str());
        process.start((installation_folder() / "bin/ramify").c_str(), QProcess::splitCommand(arguments));
    }

    static Outcome finish(QProcess& process) {
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome ramify(const QString& arguments) const {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    Scratch scratch_;
};

} // namespace ramify::test
