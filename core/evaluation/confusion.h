#pragma once

#include <map>
#include <string>

namespace ramify {

/// Counts predictions against the truth. Averages are over the classes that occur in the truth.
class Confusion {
public:
    void add(const std::string& truth, const std::string& predicted, long count = 1) {
        classes_[truth].real += count;
        classes_[predicted].predicted += count;
        classes_[truth].right += truth == predicted ? count : 0;
    }

    double balanced_accuracy() const {
        return mean([](const Counts& counts) { return 1.0 * counts.right / counts.real; });
    }

    double macro_f1() const {
        return mean(
            [](const Counts& counts) { return 2.0 * counts.right / (counts.real + counts.predicted); });
    }

private:
    struct Counts {
        long real = 0;
        long predicted = 0;
        long right = 0;
    };

    double mean(double (*score)(const Counts&)) const {
        double sum = 0;
        int classes = 0;
        for (const auto& [name, counts] : classes_) {
            if (counts.real > 0) {
                sum += score(counts);
                ++classes;
            }
        }
        return classes == 0 ? 0 : sum / classes;
    }

    std::map<std::string, Counts> classes_;
};

} // namespace ramify
