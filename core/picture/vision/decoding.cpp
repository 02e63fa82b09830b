#include "picture/vision/stages.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <cmath>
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

/// Lays a picture with clear parts on white, or on black if its own ink is light.
cv::Mat flattened(const cv::Mat& premultiplied)
{
    const cv::Scalar mean = cv::mean(premultiplied);
    const bool isLightInk = mean[3] < 128 && mean[1] > 0.6 * mean[3];
    cv::Mat picture;
    cv::cvtColor(premultiplied, picture, cv::COLOR_RGBA2RGB);
    if (mean[3] < 255 && !isLightInk) {
        cv::Mat paper;
        cv::extractChannel(premultiplied, paper, 3);
        cv::cvtColor(~paper, paper, cv::COLOR_GRAY2RGB);
        picture += paper;
    }
    return picture;
}

} // namespace

cv::Mat decode(const QByteArray& file, Sighting& sighting)
{
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const auto area = [](QSize sides) { return qint64{sides.width()} * sides.height(); };
    if (area(size) > mostPicturePixels) {
        sighting.fault = PictureFault::TooManyPixels;
        sighting.faultSize = size;
        return {};
    }
    constexpr qint64 workingPixels = 9'000'000;
    const bool isJpeg = reader.format() == "jpeg";
    if (isJpeg) {
        // A JPEG decodes at a half or a quarter of its size for much less work.
        QSize smaller = size;
        while (area(smaller) > workingPixels) {
            smaller = {(smaller.width() + 1) / 2, (smaller.height() + 1) / 2};
        }
        reader.setScaledSize(smaller);
    }
    // Qt's own limit is lower than ours. A pixel takes at most eight bytes.
    QImageReader::setAllocationLimit(8 * mostPicturePixels >> 20 | 1);
    QImage image = size.isEmpty() || (isJpeg && isCutShort(file)) ? QImage() : reader.read();
    if (image.isNull()) {
        const bool lacksPlugin =
            file.startsWith("RIFF") && !QImageReader::supportedImageFormats().contains("webp");
        sighting.fault = lacksPlugin ? PictureFault::NoDecoder : PictureFault::Damaged;
        return {};
    }
    image.convertTo(QImage::Format_RGBA8888_Premultiplied);
    return flattened(shrunk({image.height(), image.width(), CV_8UC4, image.bits(),
                             static_cast<std::size_t>(image.bytesPerLine())},
                            workingPixels));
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
