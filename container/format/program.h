// The parts that hold a module (DXIL, ILDB and STAT): a program header, then bitcode.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace dxilkit::container {

struct ProgramHeader {
  // Whether the shader model is not released yet.
  bool IsPreview() const;

  friend bool operator==(const ProgramHeader&, const ProgramHeader&) = default;

  uint16_t shader_kind = 0;
  uint8_t model_major = 0;
  uint8_t model_minor = 0;    // 15 for lib_6_x.
  uint32_t dxil_version = 0;  // major << 8 | minor
};

// A view into a part's data, which must outlive it.
struct Program {
  // Whether `data` has a program header's mark. The STAT part of a pre-DXIL shader has none.
  static bool HasMark(std::string_view data);
  // What its header says of its own length. Reading does not need that.
  static uint64_t StatedSize(std::string_view data);
  static absl::StatusOr<Program> Parse(std::string_view data);
  std::string Serialize() const;

  ProgramHeader header;
  std::string_view bitcode;
};

}  // namespace dxilkit::container
