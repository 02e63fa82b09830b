// The entry to the module: from a file's bytes to a Sighting.
#include "picture/vision/stages.h"

#include <opencv2/core/ocl.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace wings::vision {
namespace {

GridCorners cornersOf(const Quad& quad, cv::Size picture)
{
    GridCorners corners;
    std::ranges::transform(quad, corners.begin(), [&](cv::Point2f corner) {
        return QPointF((corner.x + 0.5) / picture.width, (corner.y + 0.5) / picture.height);
    });
    return corners;
}

Quad quadAt(const GridCorners& corners, cv::Size picture)
{
    Quad quad;
    std::ranges::transform(corners, quad.begin(), [&](QPointF corner) {
        return cv::Point2d(corner.x() * picture.width - 0.5, corner.y() * picture.height - 0.5);
    });
    return quad;
}

void see(const cv::Mat& picture, const std::optional<GridCorners>& corners, Sighting& sighting)
{
    const cv::Mat small = shrunk(picture, 1'300'000);
    sighting.picture = pixelsOf(small);
    cv::Mat grey;
    cv::cvtColor(small, grey, cv::COLOR_RGB2GRAY);

    const std::vector<Lattice> grids = findGrids(grey);
    for (const Lattice& grid : grids) {
        if (grid.cells.width == 9) {
            sighting.grids.push_back(cornersOf(grid.corners, grey.size()));
        }
    }
    if (!corners && sighting.grids.empty()) {
        sighting.fault = grids.empty() ? PictureFault::NoGrid : PictureFault::OtherSize;
        if (!grids.empty()) {
            sighting.faultSize = {grids.front().cells.width, grids.front().cells.height};
        }
        return;
    }
    const auto readAt = [&](const GridCorners& grid) {
        Sighting read = sighting;
        read.corners = grid;
        Mesh mesh = Mesh::fit(grey, quadAt(grid, grey.size()));
        for (Quad& cell : mesh.cells) {
            cell = quadAt(cornersOf(cell, grey.size()), picture.size());
        }
        readCells(picture, mesh, read);
        return read;
    };
    Sighting best = readAt(corners ? *corners : sighting.grids.front());
    // The largest grid on a puzzle page may be a variant, or a crossword.
    for (std::size_t next = 1; !corners && best.fault && next < sighting.grids.size(); ++next) {
        if (Sighting other = readAt(sighting.grids[next]); !other.fault) {
            best = std::move(other);
        }
    }
    sighting = std::move(best);
}

} // namespace

extern "C" Q_DECL_EXPORT void
wingsSee(const QByteArray& file, const std::optional<GridCorners>& corners, Sighting& sighting)
{
    // The work is too small to gain from more threads, or from waking a graphics card.
    cv::setNumThreads(0);
    cv::ocl::setUseOpenCL(false);
    try {
        if (const cv::Mat picture = decode(file, sighting); !picture.empty()) {
            see(picture, corners, sighting);
        }
    } catch (const cv::Exception& error) {
        // No exception may leave the module. OpenCV throws at shapes that it cannot work with.
        qWarning("%s", error.what());
        sighting.fault = PictureFault::NoGrid;
    }
}

static_assert(std::is_same_v<decltype(wingsSee), SeeFunction>);

} // namespace wings::vision
