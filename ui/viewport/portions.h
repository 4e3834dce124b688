#pragma once

#include "ui/viewport/scene.h"

namespace ramify {

class Camera;

/// Deals out the capsules that a camera sees, so that no frame has more than `budget` to draw. The first
/// portion is a fair likeness of the whole: what is marked, what is large, and an even sample of the rest.
class Portions {
public:
    Portions() = default;
    Portions(const Scene& scene, const Camera& camera, int budget);

    /// Whether there is room for plain joints and smooth rims, which make four times the drawing.
    bool roomy() const { return roomy_; }
    int count() const { return std::max(1, (static_cast<int>(seen_.size()) + budget_ - 1) / budget_); }

    /// Ask for them in order.
    std::vector<Capsule> take(int portion);

private:
    const Scene* scene_ = nullptr;
    std::vector<std::pair<float, int>> seen_; ///< Each capsule's priority and index.
    int budget_ = 1;
    bool roomy_ = true;
};

} // namespace ramify
