#pragma once

#include <QByteArrayView>
#include <qpdf/Pipeline.hh>
#include <qpdf/QPDFObjectHandle.hh>
#include <stdexcept>

namespace sheetwright {

/// A small PDF can unpack to gigabytes.
class LimitedText : public Pipeline {
public:
    explicit LimitedText(std::size_t most) : Pipeline("sheet", nullptr), m_most(most) {}

    void write(const unsigned char* data, std::size_t size) override {
        if (size > m_most - text.size()) throw std::length_error("too large");
        text.append(QByteArrayView(data, static_cast<qsizetype>(size)).data(), size);
    }
    void finish() override {}

    std::string text;

private:
    std::size_t m_most;
};

/// Throws if the stream is damaged or holds more.
inline std::string unpacked(QPDFObjectHandle stream, std::size_t mostBytes) {
    LimitedText sink(mostBytes);
    if (!stream.pipeStreamData(&sink, nullptr, 0, qpdf_dl_generalized, true)) throw std::length_error("not unpacked");
    return std::move(sink.text);
}

}  // namespace sheetwright
