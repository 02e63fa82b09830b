#include "picture/vision/stages.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <cmath>
#include <new>
#include <opencv2/imgproc.hpp>

namespace wings::vision {
namespace {

/// Qt would paint the missing part of such a JPEG grey, and call it a success.
bool isCutShort(const QByteArray& jpeg)
{
    // The segments before the scan are skipped, since a thumbnail in one has an end of its own.
    qsizetype at = 2;
    while (at + 4 <= jpeg.size() && jpeg[at] == '\xff' && jpeg[at + 1] != '\xda') {
        at += jpeg[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(jpeg.data() + at + 2);
    }
    return jpeg.indexOf("\xff\xd9", at) < 0;
}

constexpr qint64 workingPixels = 9'000'000;

qint64 areaOf(QSize size)
{
    return qint64{size.width()} * size.height();
}

std::optional<PictureFault> faultOfSize(QImageReader& reader)
{
    const qint64 pixels = areaOf(reader.size());
    if (pixels > mostPicturePixels) {
        return PictureFault::TooManyPixels;
    }
    const bool isDeep = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() > 32;
    return isDeep && 2 * pixels > mostPicturePixels ? std::optional(PictureFault::TooDeep)
                                                    : std::nullopt;
}

/// As premultiplied RGBA, and shrunk by a whole factor. That is done a few rows at a time, so that
/// a large picture is never held twice.
cv::Mat workingCopy(const QImage& image)
{
    const int factor = cvCeil(std::sqrt(static_cast<double>(areaOf(image.size())) / workingPixels));
    cv::Mat copy(std::max(1, image.height() / factor), std::max(1, image.width() / factor),
                 CV_8UC4);
    for (int row = 0; row < copy.rows; ++row) {
        QImage band = image.copy(0, row * factor, image.width(), factor)
                          .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        if (band.isNull()) {
            throw std::bad_alloc();
        }
        const cv::Mat pixels(band.height(), band.width(), CV_8UC4, band.bits(),
                             static_cast<std::size_t>(band.bytesPerLine()));
        cv::resize(pixels.colRange(0, std::min(pixels.cols, copy.cols * factor)), copy.row(row),
                   {copy.cols, 1}, 0, 0, cv::INTER_AREA);
    }
    return copy;
}

std::vector<cv::Mat> flattened(const cv::Mat& premultiplied)
{
    cv::Mat onBlack;
    cv::cvtColor(premultiplied, onBlack, cv::COLOR_RGBA2RGB);
    const double opacity = cv::mean(premultiplied)[3] / 255;
    if (opacity == 1) {
        return {onBlack};
    }
    cv::Mat onWhite;
    cv::extractChannel(premultiplied, onWhite, 3);
    cv::cvtColor(~onWhite, onWhite, cv::COLOR_GRAY2RGB);
    onWhite += onBlack;
    // A little clearness is only a window's rounded corners or its shadow.
    return opacity > 0.85 ? std::vector{onWhite} : std::vector{onWhite, onBlack};
}

} // namespace

std::vector<cv::Mat> decode(const QByteArray& file, Sighting& sighting)
{
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    QSize size = reader.size();
    // With no header to read, the format that Qt reports for a JPEG is uninitialised.
    if (size.isEmpty()) {
        const bool lacksPlugin =
            file.startsWith("RIFF") && !QImageReader::supportedImageFormats().contains("webp");
        sighting.fault = lacksPlugin ? PictureFault::NoDecoder : PictureFault::Damaged;
        return {};
    }
    if (const std::optional<PictureFault> fault = faultOfSize(reader)) {
        sighting.fault = fault;
        sighting.faultSize = size;
        return {};
    }
    const bool isJpeg = reader.format() == "jpeg";
    if (isJpeg) {
        // A JPEG decodes at a half or a quarter of its size for much less work.
        while (areaOf(size) > workingPixels) {
            size = {(size.width() + 1) / 2, (size.height() + 1) / 2};
        }
        reader.setScaledSize(size);
    }
    // Qt's own limit is lower than ours.
    QImageReader::setAllocationLimit(5 * mostPicturePixels >> 20);
    const QImage::Format format = reader.imageFormat();
    const bool isWhole = !isJpeg || !isCutShort(file);
    const QImage image = isWhole ? reader.read() : QImage();
    if (!image.isNull()) {
        return flattened(workingCopy(image));
    }
    // Qt does not say whether it lacked memory, so that is tried apart.
    if (isWhole && format != QImage::Format_Invalid && QImage(size, format).isNull()) {
        throw std::bad_alloc();
    }
    sighting.fault = PictureFault::Damaged;
    return {};
}

cv::Mat shrunk(const cv::Mat& picture, double mostPixels)
{
    const double scale = std::sqrt(mostPixels / static_cast<double>(picture.total()));
    if (scale >= 1) {
        return picture;
    }
    cv::Mat smaller;
    cv::resize(picture, smaller, {cvCeil(picture.cols * scale), cvCeil(picture.rows * scale)}, 0, 0,
               cv::INTER_AREA);
    return smaller;
}

Pixels pixelsOf(const cv::Mat& picture)
{
    assert(picture.type() == CV_8UC3 && picture.isContinuous());
    return {{picture.cols, picture.rows},
            QByteArray(picture.ptr<char>(), static_cast<qsizetype>(3 * picture.total()))};
}

} // namespace wings::vision
