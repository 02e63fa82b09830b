#include "picture/vision/network.h"

#include <QFile>

#include <opencv2/dnn.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wings::vision {
namespace {

template <std::size_t Count>
std::array<float, Count> softmax(const float* logits)
{
    const float top = *std::max_element(logits, logits + Count);
    std::array<float, Count> odds{};
    std::transform(logits, logits + Count, odds.begin(),
                   [&](float logit) { return std::exp(logit - top); });
    const float sum = std::reduce(odds.begin(), odds.end());
    for (float& odd : odds) {
        odd /= sum;
    }
    return odds;
}

float sigmoid(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

} // namespace

std::vector<Answer> classify(std::span<const cv::Mat> inks)
{
    QFile file(":/picture/cells.onnx");
    CV_Assert(file.open(QIODevice::ReadOnly));
    const QByteArray weights = file.readAll();
    cv::dnn::Net network = cv::dnn::readNetFromONNX(weights.data(), weights.size());

    const std::array shape{static_cast<int>(inks.size()), 2, patchSide, patchSide};
    cv::Mat batch(shape.size(), shape.data(), CV_32F);
    for (int index = 0; index < shape[0]; ++index) {
        std::array planes{cv::Mat(patchSide, patchSide, CV_32F, batch.ptr(index, 0)),
                          cv::Mat(patchSide, patchSide, CV_32F, batch.ptr(index, 1))};
        cv::split(inks[index], planes.data());
    }
    network.setInput(batch);
    std::vector<cv::Mat> outputs;
    network.forward(outputs, std::vector<cv::String>{"cell", "marks"});

    std::vector<Answer> answers;
    for (int index = 0; index < shape[0]; ++index) {
        const float* cell = outputs[0].ptr<float>(index);
        Answer& answer =
            answers.emplace_back(Answer{softmax<11>(cell), softmax<4>(cell + 11), sigmoid(cell[15]),
                                        sigmoid(cell[16]), std::exp(cell[17])});
        for (int map = 0; map < std::ssize(answer.marks); ++map) {
            const cv::Mat_<float> logits(outputs[1].size[2], outputs[1].size[3],
                                         outputs[1].ptr<float>(index, map));
            answer.marks[map].create(logits.size());
            std::ranges::transform(logits, answer.marks[map].begin(), sigmoid);
        }
    }
    return answers;
}

} // namespace wings::vision
