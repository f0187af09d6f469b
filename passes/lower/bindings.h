// How clang's IR names resources: the llvm.dx.resource.* intrinsics, and the variables that stand for a cbuffer's
// members.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/data_layout.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/inst_view.h"
#include "ir/support/hash_map.h"

namespace dxilkit::passes {

enum class ResourceIntrinsic : uint8_t {
  kNone,
  kBinding,          // space, first register, count, element, name
  kImplicitBinding,  // order, space, count, element, name
  kGetPointer,       // handle, index
  kLoadWithStatus,   // handle, index, and for a raw buffer an offset
  kStore,            // the same, and the value
  kLoadRow,          // handle, row
  kCastHandle,       // handle
  kUpdateCounter,    // handle, step
  kGetDimensions,    // handle
  kNonUniformIndex,  // index
};
inline constexpr size_t kElementArgument = 3;
inline constexpr char kUnknownResource[] =
    "cannot tell which resource this uses: its handle does not come from a constant binding";
inline constexpr char kUnboundResource[] =
    "the handle that this uses was never given a resource; clang 22 does not bind a global array of resources that is "
    "passed or copied whole, so copy its elements";
inline constexpr char kInexpressibleUse[] =
    "a resource, or a pointer into one, is used in a way that DXIL cannot express";

// Which of them each function of a module is. One whose types do not fit its name is none.
class ResourceIntrinsics {
 public:
  explicit ResourceIntrinsics(const ir::Module& module);

  // For any instruction.
  ResourceIntrinsic Of(const ir::InstView& inst) const {
    return inst.opcode() == ir::Opcode::kCall ? of_function_.Get(inst.callee().global()) : ResourceIntrinsic::kNone;
  }

 private:
  SideTable<ir::GlobalId, ResourceIntrinsic> of_function_;
};

constexpr bool IsBinding(ResourceIntrinsic intrinsic) {
  return intrinsic == ResourceIntrinsic::kBinding || intrinsic == ResourceIntrinsic::kImplicitBinding;
}
bool IsHandle(const ir::Module& module, ir::TypeId type);

// A resource or an array of them.
struct Binding {
  // Equal for the calls that name one resource.
  auto key() const { return std::tuple(is_implicit, space, place, type, count, name); }

  ir::TypeId type;
  uint32_t space = 0;
  uint32_t place = 0;  // The first register; if that is left to us, a number that gives the order of declaration.
  uint32_t count = 1;
  bool is_implicit = false;
  ir::GlobalId name;
};
// Nothing unless all but the element is constant.
std::optional<Binding> ReadBinding(const ResourceIntrinsics& intrinsics, const ir::InstView& call);

struct ConstantBuffer {
  ir::GlobalId handle_variable;
  ir::TypeId contents;
  std::vector<dxil::BufferField> fields;  // Those that reflection can describe.
};

struct ConstantBufferMember {
  uint32_t buffer = 0;
  uint32_t offset = 0;
};

struct ConstantBuffers {
  std::vector<ConstantBuffer> buffers;
  HashMap<ir::GlobalId, ConstantBufferMember> members;
};
inline constexpr std::string_view kConstantBuffersName = "hlsl.cbs";

absl::StatusOr<ConstantBuffers> ReadConstantBuffers(const ir::Module& module, const ir::DataLayout& layout);

// Fails for a kind of resource that is not covered.
absl::StatusOr<dxil::NewResource> DescribeResource(const ir::Module& module, const ir::DataLayout& layout,
                                                   const Binding& binding);

}  // namespace dxilkit::passes
