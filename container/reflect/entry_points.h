// Reflecting an entry point: its signatures, and the properties of its stage.
#pragma once

#include "dxilkit/reflection.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::container {

ReflectedEntryPoint ReflectEntryPoint(const dxil::Metadata& metadata, const dxil::EntryPoint& entry);

}  // namespace dxilkit::container
