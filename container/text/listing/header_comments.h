// What the comments above a listing's module say of the container that it was printed from. They are never assembled.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "container/build/retained.h"
#include "container/format/notes.h"

namespace dxilkit::container {

struct HeaderComments {
  static HeaderComments Of(std::string_view text);

  // Notes what they show and a container that is built from `shader` and `retained` will lack.
  void NoteLosses(const dxil::ShaderModule& shader, const Retained& retained, Notes& notes) const;

  // Fingerprints of the shader hash and of the tables, whatever their spacing. Empty if they are not shown.
  std::string hash;
  std::string tables;
  bool has_debug_name = false;
  bool has_layouts = false;
  size_t resource_names = 0;
  size_t subobjects = 0;
};

}  // namespace dxilkit::container
