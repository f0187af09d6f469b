// Carrying type annotations, which hold the names and offsets of fields, from one module to another.
#pragma once

#include "container/format/notes.h"
#include "ir/dxil/metadata/annotations.h"
#include "ir/module.h"

namespace dxilkit::container {

// Structs and functions are matched by name, and the target's own annotations win where they differ. Scalars and
// vectors that were appended to a struct get made-up names. A struct that changed in any other way loses its
// annotation, as do those that hold it. Both get a line in `notes`.
void ImportAnnotations(const ir::Module& source, const dxil::TypeAnnotations& source_annotations, ir::Module& target,
                       dxil::TypeAnnotations& annotations, Notes& notes);

}  // namespace dxilkit::container
