#include "core/model/diffusion.h"
#include "core/training/damage.h"

#include <QtTest/QTest>

using namespace ramify;

namespace {

// States of a pair: "no edge", then three labels.
using Matrix = Eigen::Matrix4d;
using State = Eigen::RowVector4d;

constexpr int steps = 500;

/// The paper's Q^t = α I + (1 − α) 1 eᵀ, where α = (T − t) / (T − t + 1) makes the schedule linear.
Matrix transition(int t) {
    const double alpha = (steps - t) / (steps - t + 1.0);
    return alpha * Matrix::Identity() + (1 - alpha) * Eigen::Vector4d::Ones() * State::Unit(0);
}

/// Q^(from + 1) … Q^to, multiplied out.
Matrix transitions(int from, int to) {
    Matrix product = Matrix::Identity();
    for (int t = from + 1; t <= to; ++t) {
        product *= transition(t);
    }
    return product;
}

/// The paper's posterior over the state at s, given the states at t and at 0.
State posterior(const State& now, const State& clean, int t, int s) {
    return (now * transitions(s, t).transpose()).cwiseProduct(clean * transitions(0, s)) /
           (clean * transitions(0, t)).dot(now);
}

} // namespace

class DiffusionTest : public QObject {
    Q_OBJECT

private slots:
    void noising_follows_the_transition_matrices() {
        constexpr int each = 20'000;
        Random random(1);
        for (const int t : {0, 1, 150, 499, 500}) {
            const Matrix expected = transitions(0, t);
            QVERIFY(std::abs(survival_chance(1.0 * t / steps) - expected(1, 1)) < 1e-12);
            Skeleton skeleton;
            for (int link = 0; link < 3 * each; ++link) {
                skeleton.links.push_back({link % 3, 3, link % 3}); // The source remembers the clean label.
            }
            Matrix seen = Matrix::Zero();
            seen(0, 0) = 1;
            for (const Skeleton::Link& link : delete_links(skeleton, 1.0 * t / steps, random)) {
                seen(link.source + 1, 0) += 1.0 / each;
            }
            for (const Skeleton::Link& link : skeleton.links) {
                seen(link.source + 1, link.label + 1) += 1.0 / each;
            }
            QVERIFY((seen - expected).cwiseAbs().maxCoeff() < 0.012);
        }
    }

    void insertion_is_the_posterior_averaged_over_the_prediction() {
        const State predicted(0.4, 0.3, 0.2, 0.1);
        const double edge_chance = 1 - predicted[0];
        for (const auto& [t, s] : {std::pair{500, 499}, {500, 0}, {321, 320}, {250, 200}, {40, 3}, {1, 0}}) {
            State expected = State::Zero();
            for (int clean = 0; clean < 4; ++clean) {
                expected += predicted[clean] * posterior(State::Unit(0), State::Unit(clean), t, s);
            }
            const double inserted = insertion_chance(1.0 * t / steps, 1.0 * s / steps, edge_chance);
            State ours = inserted * predicted / edge_chance;
            ours[0] = 1 - inserted;
            QVERIFY((ours - expected).cwiseAbs().maxCoeff() < 1e-12);
        }
        QVERIFY(posterior(State::Unit(2), State::Unit(2), 250, 200).isApprox(State::Unit(2)));
    }

    void uniform_noise_follows_its_transition_matrices() {
        Matrix product = Matrix::Identity();
        for (int t = 101; t <= 400; ++t) {
            const double alpha = transition(t)(1, 1);
            product *= alpha * Matrix::Identity() + (1 - alpha) * Matrix::Constant(0.25);
        }
        QVERIFY(std::abs(uniform_transition(0.2, 0.8, true, 4) - product(1, 1)) < 1e-12);
        QVERIFY(std::abs(uniform_transition(0.2, 0.8, false, 4) - product(1, 2)) < 1e-12);
    }

    void the_true_velocity_gives_back_the_clean_point() {
        for (const float ratio : {NoiseLevel::least, 1.0F, NoiseLevel::most}) {
            const NoiseLevel level{ratio};
            QVERIFY(std::abs(level.signal * level.signal + level.noise * level.noise - 1) < 1e-6);
            QVERIFY(std::abs(level.clean(level.noised(0.7F, -1.3F), level.velocity(0.7F, -1.3F)) - 0.7) <
                    1e-6);
        }
    }
};

QTEST_APPLESS_MAIN(DiffusionTest)
#include "diffusion_test.moc"
