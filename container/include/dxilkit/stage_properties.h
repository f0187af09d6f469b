// What HLSL states in the attributes of an entry point. Reflection gives it, and building takes it.
// A plain value: copy it freely, between threads too.
#pragma once

#include <cstdint>
#include <string>

namespace dxilkit {

// What a stage does not have is zero or empty. In building, those stand for the value in brackets.
struct StageProperties {
  bool operator==(const StageProperties&) const = default;

  bool early_depth = false;  // Pixel shaders.

  // Compute shaders, from shader model 6.6. The other two make it a range, from 6.8.
  uint32_t wave_size = 0;
  uint32_t max_wave_size = 0;
  uint32_t preferred_wave_size = 0;

  // Geometry shaders: "point", "line", "triangle", "lineadj", "triangleadj", or "patch1" to "patch32". ["triangle"]
  std::string input_primitive;
  // Geometry and mesh shaders: "point", "line" or "triangle". Hull shaders: "point", "line", "triangle_cw" or
  // "triangle_ccw". [triangles, but lines for isolines]
  std::string output_topology;
  uint32_t max_vertices = 0;    // Geometry and mesh shaders. [3]
  uint32_t max_primitives = 0;  // Mesh shaders. [1]
  uint32_t instances = 0;       // Geometry shaders. [1]

  std::string domain;                  // Hull and domain shaders: "isoline", "tri" or "quad". ["tri"]
  uint32_t input_control_points = 0;   // Likewise. [the corners of the domain]
  uint32_t output_control_points = 0;  // Hull shaders, like the next two. [as many as the input has]
  std::string partitioning;            // "integer", "pow2", "fractional_odd" or "fractional_even". ["integer"]
  float max_tessellation_factor = 0;   // [64]

  // Mesh, amplification and ray-tracing shaders. [what the code needs]
  uint32_t payload_size = 0;
  uint32_t attribute_size = 0;
};

}  // namespace dxilkit
