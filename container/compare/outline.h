// A shader as lines to compare: its code, and then its interface.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "container/shader.h"

namespace dxilkit::container {

// Names are what a line calls local values, blocks and private variables by. They do not count, only who shares them.
struct OutlineLine {
  static constexpr char kNameMark = '\0';

  std::string text;  // With kNameMark for each name.
  std::vector<uint32_t> names;
  uint32_t defined = 0;  // So many of the first names are defined here.
  uint32_t section = 0;
  std::string comment;  // Shown, and not compared.
};

struct Outline {
  std::vector<OutlineLine> lines;
  std::vector<std::string> names;     // As the listing spells them.
  std::vector<std::string> sections;  // Such as "@main" and "bindings".
};

// Whether its resources have names.
bool ShowsNames(const dxil::ShaderModule* named);

// `named` is the result of Shader::NamedModule, or null without a module.
absl::StatusOr<Outline> OutlineOf(const Shader& shader, const dxil::ShaderModule* named, bool compares_names);

}  // namespace dxilkit::container
