#pragma once

#include <QWidget>

#include <memory>

class QButtonGroup;

namespace ramify {

class Jobs;
struct Contest;

/// A card for each sampler of a comparison, with its counts; a click replays its run. The strip hides when it
/// is closed, and when the model or the rules change.
class ComparisonStrip : public QWidget {
public:
    explicit ComparisonStrip(Jobs& jobs);

    void present(std::shared_ptr<const Contest> comparison);

private:
    std::shared_ptr<const Contest> comparison_;
    QButtonGroup* cards_;
};

} // namespace ramify
