#pragma once

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace ramify {

struct LengthQuestion {
    QString title;
    QString text;
    QString unit;
    double suggestion = 1;
    bool rough = false; ///< Whether the suggestion may be rounded to two digits.

    /// Says what a length would do. It is called with each one that the user tries, and last with the answer.
    std::function<QString(double)> outcome;
};

/// Asks for a length that is not negative. Empty if the user cancels.
std::optional<double> ask_length(QWidget* parent, const LengthQuestion& question);

} // namespace ramify
