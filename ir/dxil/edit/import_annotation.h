// Making an annotation of one module refer to the types and constants of another.
#pragma once

#include "ir/dxil/metadata/annotations.h"
#include "ir/transform/importer.h"

namespace dxilkit::dxil {

void ImportAnnotation(ir::Importer& importer, FieldAnnotation& field);
void ImportAnnotation(ir::Importer& importer, StructAnnotation& annotation);

}  // namespace dxilkit::dxil
