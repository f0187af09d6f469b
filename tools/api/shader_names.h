// What stands behind ShaderNames. Its errors do not name the file, and what the shader lacks is NOT_FOUND.
#pragma once

#include <string>
#include <vector>

#include "container/shader.h"
#include "dxilkit/run_data.h"
#include "ir/interp/shader/word_kinds.h"

namespace dxilkit::detail {

struct NamesState {
  absl::Status Read(const container::Shader& shader);
  const dxil::ResourceTable& resources() const { return named->metadata()->resources; }
  const dxil::Resource* ResourceAt(const BufferSlot& slot) const;
  absl::StatusOr<BufferSlot> SlotOf(std::string_view resource) const;
  absl::StatusOr<std::vector<ConstantSetting>> Set(std::string_view member, std::string_view values) const;

  std::string file_name;
  container::ReflectionModule named;  // STAT's module, or else the shader's own.
  interp::WordKinds kinds;

 private:
  absl::StatusOr<std::vector<ConstantSetting>> SetWords(std::string_view place,
                                                        const std::vector<std::string_view>& numbers) const;
  absl::StatusOr<std::vector<ConstantSetting>> SetMember(std::string_view path,
                                                         const std::vector<std::string_view>& numbers) const;
};

}  // namespace dxilkit::detail
