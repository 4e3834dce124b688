#include "core/model/batched_networks.h"

#include "core/graph/error.h"

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace ramify {
namespace {

constexpr int graphs_in_flight = 512;

void append(Rows& all, const Rows& more) {
    all.width = std::max(all.width, more.width);
    all.values.insert(all.values.end(), more.values.begin(), more.values.end());
}

void append(std::vector<int>& all, std::span<const int> more, int offset) {
    std::ranges::transform(more, std::back_inserter(all), [&](int index) { return index + offset; });
}

void append(Arcs& all, const Arcs& more, int first_node) {
    append(all.from, more.from, first_node);
    append(all.to, more.to, first_node);
}

void append(Groups& all, const Groups& more) {
    append(all.of_node, more.of_node, all.share.count());
    append(all.share, more.share);
}

void append(CoordinateInput& all, const CoordinateInput& more) {
    const int first = all.nodes.count();
    append(all.nodes, more.nodes);
    append(all.points, more.points);
    append(all.graph_starts, std::span(more.graph_starts).subspan(1), first);
    append(all.downstream, more.downstream, first);
}

void append(EdgeInput& all, const EdgeInput& more) {
    const int first = all.nodes.count();
    append(all.nodes, more.nodes);
    append(all.pairs, more.pairs);
    append(all.pair_ends, more.pair_ends, first);
    append(all.links, more.links, first);
    append(all.components, more.components);
    append(all.graphs, more.graphs);
}

int answer_rows(const CoordinateInput& input) {
    return input.nodes.count();
}

int answer_rows(const EdgeInput& input) {
    return input.pairs.count();
}

/// The queue in front of one network, and the thread that empties it.
template <class Input>
class Batcher {
public:
    explicit Batcher(std::function<Rows(const Input&)> network)
        : network_(std::move(network)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

    Rows ask(const Input& input) {
        std::promise<Rows> promise;
        std::future<Rows> answer = promise.get_future();
        {
            const std::scoped_lock lock(mutex_);
            waiting_.push_back({&input, std::move(promise)});
        }
        arrived_.notify_one();
        return answer.get();
    }

private:
    struct Request {
        const Input* input;
        std::promise<Rows> answer;
    };

    void serve(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
            std::vector<Request> requests = std::exchange(waiting_, {});
            lock.unlock();
            for (std::span<Request> rest = requests; !rest.empty();) {
                rest = rest.subspan(answer(rest.first(std::min(rest.size(), limit_))));
            }
            lock.lock();
        }
    }

    /// Returns how many were dealt with: all, or none if they should come again in smaller batches.
    std::size_t answer(std::span<Request> batch) {
        std::exception_ptr failure;
        Rows rows;
        try {
            Input all;
            for (const Request& request : batch) {
                append(all, *request.input);
            }
            rows = network_(all);
        } catch (const std::bad_alloc&) {
            if (batch.size() > 1) {
                limit_ = batch.size() / 2;
                return 0;
            }
            failure = std::make_exception_ptr(
                Error("the GPU has too little free memory for this graph; use the CPU"));
        } catch (...) {
            failure = std::current_exception();
        }
        auto next = rows.values.begin();
        for (Request& request : batch) {
            if (failure) {
                request.answer.set_exception(failure);
            } else {
                const auto first = std::exchange(next, next + answer_rows(*request.input) * rows.width);
                request.answer.set_value({rows.width, {first, next}});
            }
        }
        return batch.size();
    }

    std::function<Rows(const Input&)> network_;
    std::size_t limit_ = graphs_in_flight;
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::vector<Request> waiting_;
    std::jthread thread_; ///< Last, so that it ends before what it uses.
};

class BatchedNetworks final : public Networks {
public:
    explicit BatchedNetworks(std::unique_ptr<Networks> device)
        : device_(std::move(device)), coordinates_(std::bind_front(&Networks::velocities, device_.get())),
          edges_(std::bind_front(&Networks::edges, device_.get())) {}

    Rows velocities(const CoordinateInput& input) const override { return coordinates_.ask(input); }
    Rows edges(const EdgeInput& input) const override { return edges_.ask(input); }
    std::string device_name() const override { return device_->device_name(); }
    int callers(int /*cores*/) const override { return graphs_in_flight; }

private:
    std::unique_ptr<Networks> device_;
    mutable Batcher<CoordinateInput> coordinates_;
    mutable Batcher<EdgeInput> edges_;
};

} // namespace

std::unique_ptr<Networks> make_batched(std::unique_ptr<Networks> device) {
    return std::make_unique<BatchedNetworks>(std::move(device));
}

} // namespace ramify
