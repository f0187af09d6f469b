// Reading the calls of memory intrinsics and the attributes of pointers, in their 3.7 and modern forms.
#pragma once

#include <cstdint>
#include <string_view>

#include "ir/intrinsics.h"

namespace dxilkit::passes {

// The arguments of memcpy, memmove and memset. The last one says whether the access is volatile.
inline constexpr size_t kDestinationArgument = 0;
inline constexpr size_t kSourceArgument = 1;  // memset's byte.
inline constexpr size_t kLengthArgument = 2;

// Whether a lifetime marker is meant for all of an object of this size.
bool CoversWholeObject(const ir::InstView& marker, uint64_t size);

// The alignment that a memcpy, memmove or memset states for one of its pointers; at least 1.
uint64_t StatedAlignment(const ir::Module& module, const ir::InstView& call, size_t argument);

ir::GlobalId DeclareIntrinsic(ir::Module& module, std::string_view name, ir::TypeId type);
// The modern memcpy between pointers of these types, with an i32 length.
ir::GlobalId DeclareCopy(ir::Module& module, ir::TypeId destination, ir::TypeId source);

// The type in `byval(T)`, or whichever `keyword`, on a parameter. None if there is no such attribute.
ir::TypeId TypeInAttribute(const ir::Module& module, ir::AttrListId list, uint32_t parameter, std::string_view keyword);

// What a call copies for this parameter of its callee. None unless it is `byval`, in either spelling.
ir::TypeId ByValueType(const ir::Module& module, const ir::Global& function, uint32_t parameter);

}  // namespace dxilkit::passes
