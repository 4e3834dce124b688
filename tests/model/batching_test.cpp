#include "core/graph/parallel.h"
#include "core/model/batched_networks.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

#include <latch>

using namespace ramify;
using namespace ramify::test;

namespace {

constexpr int callers = 12;

/// The CPU's networks, with memory for only so many graphs at a time.
class SmallDevice final : public Networks {
public:
    SmallDevice(int room, std::atomic<int>& largest_batch) : room_(room), largest_batch_(largest_batch) {}

    Rows velocities(const CoordinateInput& input) const override {
        admit(static_cast<int>(input.graph_starts.size()) - 1);
        return cpu_->velocities(input);
    }

    Rows edges(const EdgeInput& input) const override {
        admit(input.graphs.share.count());
        return cpu_->edges(input);
    }

    std::string device_name() const override { return "small"; }

private:
    void admit(int graphs) const {
        if (graphs > room_) {
            throw std::bad_alloc();
        }
        largest_batch_ = std::max(largest_batch_.load(), graphs);
        std::this_thread::yield();
    }

    std::unique_ptr<Networks> cpu_ = make_cpu_networks(shipped("airway").model().weights);
    int room_;
    std::atomic<int>& largest_batch_;
};

std::vector<Graph> samples(const Denoiser& denoiser) {
    std::vector<Graph> graphs(callers);
    std::latch start(callers);
    for_each_index(callers, callers, [&](int index) {
        start.arrive_and_wait();
        graphs[index] = generate(denoiser, denoiser.model().rules,
                                 {.seed = static_cast<std::uint64_t>(index), .nodes = 60 + index})
                            .graph;
    });
    return graphs;
}

} // namespace

class BatchingTest : public QObject {
    Q_OBJECT

    std::atomic<int> largest_batch_ = 0;

    Denoiser batched(int room) {
        largest_batch_ = 0;
        return {shipped("airway").model(), make_batched(std::make_unique<SmallDevice>(room, largest_batch_))};
    }

private slots:
    void graphs_share_calls_and_come_out_as_they_would_alone() {
        QCOMPARE(samples(batched(callers)), samples(shipped("airway")));
        QCOMPARE_GT(largest_batch_, 1);
    }

    void running_out_of_memory_shrinks_the_batch() {
        QCOMPARE(samples(batched(2)), samples(shipped("airway")));
    }

    void a_graph_that_does_not_fit_alone_is_an_error() {
        VERIFY_CONTAINS(error_of([&] { samples(batched(0)); }), "too little free memory");
    }
};

QTEST_APPLESS_MAIN(BatchingTest)
#include "batching_test.moc"
