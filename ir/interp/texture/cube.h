// Between directions and the faces of a cube, which are +X, -X, +Y, -Y, +Z and -Z.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace dxilkit::interp {

using Vector = std::array<double, 3>;

struct CubeFace {
  // Of equal components, z counts as the greatest, and then y.
  static CubeFace Facing(const Vector& direction) {
    const double x = std::fabs(direction[0]);
    const double y = std::fabs(direction[1]);
    const uint32_t axis = std::fabs(direction[2]) >= std::fmax(x, y) ? 2 : y >= x ? 1 : 0;
    return {2 * axis + (direction[axis] < 0 ? 1 : 0)};
  }

  // How far the vector goes to the face's right, down it, and through it.
  Vector Turned(const Vector& vector) const {
    Vector turned{};
    for (size_t index = 0; index < turned.size(); ++index)
      turned[index] = kAxes[number][index].sign * vector[kAxes[number][index].axis];
    return turned;
  }
  // From 0 to 1.
  Vector Project(const Vector& direction) const {
    const Vector turned = Turned(direction);
    return {(turned[0] / turned[2] + 1) / 2, (turned[1] / turned[2] + 1) / 2};
  }
  // How Project changes as the direction does.
  Vector Slope(const Vector& direction, const Vector& change) const {
    const Vector at = Turned(direction);
    const Vector by = Turned(change);
    const double divisor = 2 * at[2] * at[2];
    return {(by[0] * at[2] - at[0] * by[2]) / divisor, (by[1] * at[2] - at[1] * by[2]) / divisor};
  }
  // The way back from Project, also for points past the face's edge.
  Vector DirectionOf(double u, double v) const {
    const Vector turned{2 * u - 1, 2 * v - 1, 1};
    Vector direction{};
    for (size_t index = 0; index < turned.size(); ++index)
      direction[kAxes[number][index].axis] = kAxes[number][index].sign * turned[index];
    return direction;
  }

  uint32_t number = 0;

 private:
  struct Axis {
    size_t axis;
    double sign;
  };
  static constexpr Axis kAxes[6][3] = {{{2, -1}, {1, -1}, {0, 1}}, {{2, 1}, {1, -1}, {0, -1}},
                                       {{0, 1}, {2, 1}, {1, 1}},   {{0, 1}, {2, -1}, {1, -1}},
                                       {{0, 1}, {1, -1}, {2, 1}},  {{0, -1}, {1, -1}, {2, -1}}};
};

}  // namespace dxilkit::interp
