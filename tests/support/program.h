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
    void start(QProcess& process, const QString& arguments) const;
    static Outcome finish(QProcess& process);
    Outcome ramify(const QString& arguments) const;

    Scratch scratch_;
};

} // namespace ramify::test
