// The operations that read or write a signature element, and the masks that follow from them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/ops/ops.h"
#include "ir/inst_view.h"

namespace dxilkit::dxil {

// For messages: "output", and "output 1 (SV_Target1)".
std::string_view SignatureName(SignatureKind kind);
std::string Describe(SignatureKind kind, const SignatureElement& element);

struct SignatureAccess {
  static constexpr size_t kRowOperand = 2;
  static constexpr size_t kValueOperand = 4;   // Of a store.
  static constexpr size_t kVertexOperand = 5;  // Of a mesh shader's store.

  // Null unless the signature has that element and the element that column.
  const SignatureElement* ElementIn(const Signatures& signatures) const;

  SignatureKind signature = SignatureKind::kInvalid;
  bool is_store = false;
  // The eval operations and attributeAtVertex, which DXC leaves out of its masks and tables.
  bool is_interpolation = false;
  // Nothing where the operand is no constant. Row and column count from the element's first.
  std::optional<uint64_t> element;
  std::optional<uint64_t> row;
  std::optional<uint64_t> column;
};

// Nothing for any other operation.
std::optional<SignatureAccess> SignatureAccessOf(const ir::InstView& call, Op op, ShaderKind stage);

// Sets the usage and dynamic-index mask of every element of an entry point that is not in a library.
void DeriveSignatureMasks(const ir::Module& module, ShaderKind stage, EntryPoint& entry);

// Whether only an entry point, or a patch constant function, may call it.
bool BelongsToAnEntry(const ir::InstView& call, Op op, ShaderKind stage);

}  // namespace dxilkit::dxil
