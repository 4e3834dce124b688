#include "core/io/tube_mesh.h"

#include "core/graph/median.h"
#include "core/graph/topology.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <numbers>

namespace ramify {
namespace {

constexpr int sides = 12;
constexpr int cap_rings = 3;
constexpr double least_cosine = 0.8;  // A tube that went round a sharper bend would be pinched there.
constexpr double widest_ratio = 1.25; // A greater step in radius is a step, and not a taper.

struct Mesh {
    std::vector<Eigen::Vector3f> vertices;
    std::map<std::string, std::vector<std::array<int, 3>>> triangles; ///< By label, facing outwards.
};

double usual_radius(const Graph& graph) {
    std::vector<double> radii;
    std::vector<double> lengths;
    for (const Edge& edge : graph.edges) {
        if (edge.radius > 0) {
            radii.push_back(*edge.radius);
        } else if (graph.length(edge) > 0) {
            lengths.push_back(graph.length(edge));
        }
    }
    return radii.empty() ? median(std::move(lengths)) / 10 : median(std::move(radii));
}

class Tubes {
public:
    explicit Tubes(const Graph& graph)
        : graph_(graph), incidence_(graph.node_count(), graph.edges), usual_radius_(usual_radius(graph)),
          drawn_(graph.edges.size()) {}

    Mesh build() && {
        // The second pass finds rings, which have no end to start from.
        for (const bool rings : {false, true}) {
            for (int e = 0; e < graph_.edge_count(); ++e) {
                for (const int end : {graph_.edges[e].source, graph_.edges[e].target}) {
                    if (!drawn_[e] && graph_.length(graph_.edges[e]) > 0 &&
                        (rings || next_edge(e, end) == none)) {
                        draw(e, end);
                    }
                }
            }
        }
        return std::move(mesh_);
    }

private:
    double radius(int e) const {
        return graph_.edges[e].radius > 0 ? *graph_.edges[e].radius : usual_radius_;
    }

    Vec3 direction(int e, int from) const {
        return (graph_.nodes[graph_.edges[e].other_end(from)].position - graph_.nodes[from].position)
            .normalized();
    }

    /// The edge that the tube along `e` goes on into at `node`.
    int next_edge(int e, int node) const {
        const auto edges = incidence_.at(node);
        const int next = edges[0] == e ? edges.back() : edges[0];
        const bool smooth =
            edges.size() == 2 && graph_.edges[next].label == graph_.edges[e].label &&
            -direction(e, node).dot(direction(next, node)) > least_cosine &&
            std::max(radius(e), radius(next)) < widest_ratio * std::min(radius(e), radius(next));
        return smooth ? next : none;
    }

    void draw(int e, int node) {
        triangles_ = &mesh_.triangles[graph_.edges[e].label];
        Vec3 along = direction(e, node);
        across_ = along.unitOrthogonal();
        const int first_pole = add_vertex(graph_.nodes[node].position - radius(e) * along);
        for (int ring = 1 - cap_rings; ring <= 0; ++ring) {
            add_cap_ring(node, along, radius(e), ring);
        }
        while (true) {
            drawn_[e] = true;
            along = direction(e, node);
            node = graph_.edges[e].other_end(node);
            const int next = next_edge(e, node);
            if (next == none || drawn_[next]) {
                break;
            }
            add_ring(graph_.nodes[node].position, (along + direction(next, node)).normalized(),
                     (radius(e) + radius(next)) / 2);
            e = next;
        }
        for (int ring = 0; ring < cap_rings; ++ring) {
            add_cap_ring(node, along, radius(e), ring);
        }
        close(first_pole, add_vertex(graph_.nodes[node].position + radius(e) * along));
    }

    int add_vertex(const Vec3& position) {
        mesh_.vertices.emplace_back(position.cast<float>());
        return static_cast<int>(mesh_.vertices.size()) - 1;
    }

    void add_cap_ring(int node, const Vec3& along, double size, int ring) {
        const double latitude = std::numbers::pi / 2 * ring / cap_rings;
        add_ring(graph_.nodes[node].position + size * std::sin(latitude) * along, along,
                 size * std::cos(latitude));
    }

    void add_ring(const Vec3& centre, const Vec3& along, double size) {
        // Each ring starts as near as it can to where the last did, so that the tube does not twist.
        across_ = (across_ - across_.dot(along) * along).normalized();
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            add_vertex(centre + size * (std::cos(angle) * across_ + std::sin(angle) * along.cross(across_)));
        }
    }

    /// Spans the rings that lie between the two poles.
    void close(int first_pole, int last_pole) {
        for (int side = 0; side < sides; ++side) {
            const int step = (side + 1) % sides - side;
            int corner = first_pole + 1 + side;
            triangles_->push_back({first_pole, corner + step, corner});
            for (; corner + sides < last_pole; corner += sides) {
                triangles_->push_back({corner, corner + step, corner + step + sides});
                triangles_->push_back({corner, corner + step + sides, corner + sides});
            }
            triangles_->push_back({corner, corner + step, last_pole});
        }
    }

    const Graph& graph_;
    Incidence incidence_;
    double usual_radius_;
    std::vector<bool> drawn_;
    Mesh mesh_;
    std::vector<std::array<int, 3>>* triangles_ = nullptr;
    Vec3 across_;
};

/// Slicer takes the space from this.
std::string title(const Graph& graph) {
    return graph.space == "LPS" || graph.space == "RAS" ? "Ramify tubes. SPACE=" + graph.space
                                                        : "Ramify tubes";
}

void append_bytes(std::string& bytes, const auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

} // namespace

std::string to_stl(const Graph& graph) {
    const Mesh mesh = Tubes(graph).build();
    std::uint32_t count = 0;
    for (const auto& [label, triangles] : mesh.triangles) {
        count += triangles.size();
    }
    std::string bytes = title(graph);
    bytes.resize(80, ' ');
    append_bytes(bytes, count);
    for (const auto& [label, triangles] : mesh.triangles) {
        for (const auto& [a, b, c] : triangles) {
            const auto& at = mesh.vertices;
            append_bytes(bytes,
                         std::array{(at[b] - at[a]).cross(at[c] - at[a]).normalized(), at[a], at[b], at[c]});
            append_bytes(bytes, std::uint16_t{0});
        }
    }
    return bytes;
}

std::string to_obj(const Graph& graph) {
    const Mesh mesh = Tubes(graph).build();
    std::string text = "# " + title(graph) + "\n";
    for (const Eigen::Vector3f& vertex : mesh.vertices) {
        text += 'v';
        for (const float value : vertex) {
            std::array<char, 24> digits{' '};
            text.append(digits.data(), std::to_chars(digits.begin() + 1, digits.end(), value).ptr);
        }
        text += '\n';
    }
    for (const auto& [label, triangles] : mesh.triangles) {
        std::string group = label.empty() ? "unlabelled" : label;
        std::ranges::replace_if(
            group, [](unsigned char c) { return c <= ' ' || c == '#' || c == '\\'; }, '_');
        text += "g " + group + "\n";
        for (const auto& [a, b, c] : triangles) {
            text += "f " + std::to_string(a + 1) + ' ' + std::to_string(b + 1) + ' ' + std::to_string(c + 1) +
                    '\n';
        }
    }
    return text;
}

} // namespace ramify
