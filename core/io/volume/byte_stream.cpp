#include "core/io/volume/byte_stream.h"

#include "core/graph/error.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <istream>

namespace ramify {
namespace {

constexpr std::size_t block = 1 << 17;
constexpr int gzip_window = MAX_WBITS + 16;
constexpr const char* cut_off = "the file is cut off before the last voxel";

std::shared_ptr<z_stream> new_stream(int (*end)(z_streamp)) {
    return {new z_stream{}, [end](z_stream* stream) {
                end(stream);
                delete stream;
            }};
}

} // namespace

ByteReader::ByteReader(std::istream& stream, bool gzip) : stream_(stream) {
    if (gzip) {
        zlib_ = new_stream(inflateEnd);
        packed_.resize(block);
        if (inflateInit2(zlib_.get(), gzip_window) != Z_OK) {
            throw std::bad_alloc();
        }
    }
}

std::string_view ByteReader::take_up_to(std::size_t count) {
    if (bytes_.size() - taken_ < count) {
        const std::size_t left = bytes_.size() - taken_;
        std::char_traits<char>::move(bytes_.data(), bytes_.data() + taken_, left);
        bytes_.resize(std::max(count, block));
        bytes_.resize(left + fill(bytes_.data() + left, bytes_.size() - left));
        taken_ = 0;
    }
    const std::string_view bytes = std::string_view(bytes_).substr(taken_, count);
    taken_ += bytes.size();
    return bytes;
}

std::string_view ByteReader::take(std::size_t count) {
    const std::string_view bytes = take_up_to(count);
    if (bytes.size() < count) {
        throw Error(cut_off);
    }
    return bytes;
}

std::size_t ByteReader::fill(char* to, std::size_t count) {
    return zlib_ ? inflate_into(to, count) : stream_.read(to, count).gcount();
}

std::size_t ByteReader::inflate_into(char* to, std::size_t count) {
    zlib_->next_out = reinterpret_cast<Bytef*>(to);
    zlib_->avail_out = count;
    while (zlib_->avail_out > 0) {
        if (zlib_->avail_in == 0) {
            zlib_->next_in = reinterpret_cast<const Bytef*>(packed_.data());
            zlib_->avail_in = stream_.read(packed_.data(), packed_.size()).gcount();
        }
        // As gzip does, pass over padding after the last member.
        if (between_members_ && (zlib_->avail_in == 0 || *zlib_->next_in != 0x1f)) {
            break;
        }
        const int status = inflate(zlib_.get(), Z_NO_FLUSH);
        between_members_ = status == Z_STREAM_END;
        if (between_members_) {
            inflateReset(zlib_.get());
        } else if (status != Z_OK) {
            throw Error(status == Z_BUF_ERROR ? cut_off : "the compressed data is damaged");
        }
    }
    return count - zlib_->avail_out;
}

ByteWriter::ByteWriter(bool gzip) {
    if (gzip) {
        zlib_ = new_stream(deflateEnd);
        // Masks are long runs, which the fast levels pack nearly as well as the slow ones.
        if (deflateInit2(zlib_.get(), 3, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
            throw std::bad_alloc();
        }
    }
}

void ByteWriter::write(std::string_view bytes) {
    if (zlib_) {
        deflate_bytes(bytes, Z_NO_FLUSH);
    } else {
        content_ += bytes;
    }
}

std::string ByteWriter::finish() && {
    if (zlib_) {
        deflate_bytes({}, Z_FINISH);
    }
    return std::move(content_);
}

void ByteWriter::deflate_bytes(std::string_view bytes, int flush) {
    std::array<char, 1 << 14> packed;
    zlib_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
    zlib_->avail_in = bytes.size();
    do {
        zlib_->next_out = reinterpret_cast<Bytef*>(packed.data());
        zlib_->avail_out = packed.size();
        deflate(zlib_.get(), flush);
        content_.append(packed.data(), packed.size() - zlib_->avail_out);
    } while (zlib_->avail_out == 0);
}

} // namespace ramify
