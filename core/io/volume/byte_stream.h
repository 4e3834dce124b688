#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace ramify {

/// The rest of a stream, inflated on the way if it is gzip. Throws Error with the cause alone.
class ByteReader {
public:
    ByteReader(std::istream& stream, bool gzip);

    /// The next bytes, which stay valid until the next call; fewer than `count` only at the end.
    std::string_view take_up_to(std::size_t count);

    /// Throws if the file ends first.
    std::string_view take(std::size_t count);

private:
    std::size_t fill(char* to, std::size_t count);
    std::size_t inflate_into(char* to, std::size_t count);

    std::istream& stream_;
    std::shared_ptr<z_stream_s> zlib_;
    bool between_members_ = false; ///< A gzip file may be several, one after the other.
    std::string packed_;
    std::string bytes_;
    std::size_t taken_ = 0;
};

/// Gathers the content of a file, deflated on the way if it is gzip.
class ByteWriter {
public:
    explicit ByteWriter(bool gzip);

    void write(std::string_view bytes);
    std::string finish() &&;

private:
    void deflate_bytes(std::string_view bytes, int flush);

    std::shared_ptr<z_stream_s> zlib_;
    std::string content_;
};

} // namespace ramify
