// What kind of number a shader takes each word of a buffer for, as far as its loads show.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "dxilkit/buffers.h"
#include "ir/dxil/metadata/resource.h"
#include "ir/module.h"

namespace dxilkit::interp {

// Where loads disagree, the later one here counts. Both words of a double are like floats.
enum class WordKind : uint8_t { kInteger, kHalves, kFloat };

class WordKinds {
 public:
  void Learn(const ir::Module& module, const dxil::ResourceTable& resources);
  // `offset` is into a constant buffer or an element. A null resource stands for all of the heap.
  std::optional<WordKind> At(const dxil::Resource* resource, uint64_t offset) const;
  // Of the loads whose offset is no constant.
  std::optional<WordKind> Elsewhere(const dxil::Resource* resource) const { return At(resource, kAnywhere); }

 private:
  static constexpr uint64_t kAnywhere = UINT64_MAX;

  std::map<std::pair<BufferSlot, uint64_t>, WordKind> kinds_;
};

}  // namespace dxilkit::interp
