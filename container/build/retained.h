// What a shader keeps beside its module.
#pragma once

#include <optional>
#include <vector>

#include "container/build/record_order.h"
#include "container/build/resource_names.h"
#include "container/format/modules.h"
#include "container/format/subobjects/subobject.h"

namespace dxilkit::container {

struct Retained {
  // Decodes STAT, once, and takes from it the names that `shader` lacks, unless `names` are there already.
  void PrepareForEdits(const dxil::ShaderModule& shader, const Limits& limits);
  // After each change to `shader`, since a name is tied to its resource's id and binding. Gives those that it dropped.
  std::vector<ResourceName> FollowNames(const dxil::ShaderModule& shader, ResourceChange change);
  // Those stated here, else those of RDAT.
  absl::StatusOr<std::vector<Subobject>> Subobjects(const Limits& limits) const;

  // The parts as loaded. After edited text, those that follow from the module have no data and only hold their place.
  std::optional<Container> container;
  // These are read from the parts where they are not stated here.
  std::optional<absl::StatusOr<ReflectionModule>> reflection;
  std::optional<std::vector<Subobject>> subobjects;
  std::optional<std::vector<ResourceName>> names;
  std::optional<bool> program_has_reflection;  // Of a DXIL part that stands beside ILDB.
  bool expects_new_root_signature = false;     // So it takes the old one's place without a note.
  TieOrder ties = TieOrder::kWindows;
};

}  // namespace dxilkit::container
