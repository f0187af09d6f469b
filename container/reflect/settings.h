// Reflecting root signatures and subobjects.
#pragma once

#include <optional>
#include <string_view>

#include "container/format/subobjects/subobject.h"
#include "dxilkit/reflection.h"

namespace dxilkit::container {

// Nothing if the bytes are none; validation says why.
std::optional<ReflectedRootSignature> ReflectRootSignature(std::string_view bytes);

ReflectedSubobject ReflectSubobject(const Subobject& subobject);

}  // namespace dxilkit::container
