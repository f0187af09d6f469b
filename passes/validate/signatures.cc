#include <array>
#include <string>
#include <string_view>

#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/view_id.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::kColumnsPerRow;
using dxil::SignatureElement;
using dxil::SignatureKind;

std::string FindShapeFault(const SignatureElement& element, size_t place) {
  if (element.id != place) return fmt::format("is at place {} of its list, and its id must be that number", place);
  if (element.rows == 0 || element.columns == 0 || element.columns > kColumnsPerRow) {
    return fmt::format("must have at least one row and 1 to 4 columns, not {} and {}", element.rows, element.columns);
  }
  if (element.semantic_indices.size() != element.rows) {
    return fmt::format("has {} row(s) but {} semantic indices", element.rows, element.semantic_indices.size());
  }
  if (element.stream >= dxil::kMaxStreams)
    return fmt::format("is in stream {}, but streams are 0 to 3", element.stream);
  const bool sticks_out = int64_t{element.start_row} + element.rows > dxil::kMaxSignatureRows ||
                          int64_t{element.start_column} + element.columns > kColumnsPerRow;
  return element.is_allocated() && sticks_out ? "does not fit in the signature's 32 rows of 4 columns" : "";
}

using Occupants = std::array<const SignatureElement*, size_t{dxil::kMaxStreams} * dxil::kMaxSignatureScalars>;

// Returns an element that was there first, if any.
const SignatureElement* Occupy(Occupants& occupants, const SignatureElement& element) {
  for (uint32_t row = element.start_row; row < element.start_row + element.rows; ++row) {
    for (uint32_t column = element.start_column; column < element.start_column + element.columns; ++column) {
      auto& occupant = occupants[element.stream * dxil::kMaxSignatureScalars + row * kColumnsPerRow + column];
      if (occupant != nullptr) return occupant;
      occupant = &element;
    }
  }
  return nullptr;
}

void CheckSignature(const dxil::Signature& signature, SignatureKind kind, Report& report) {
  Occupants occupants{};
  for (size_t place = 0; place < signature.size() && !report.is_full(); ++place) {
    const SignatureElement& element = signature[place];
    if (const std::string fault = FindShapeFault(element, place); !fault.empty()) {
      report.At(element.node, "{} {}", Describe(kind, element), fault);
    } else if (const SignatureElement* other = element.is_allocated() ? Occupy(occupants, element) : nullptr) {
      report.At(element.node, "{} overlaps {}", Describe(kind, element), Describe(kind, *other));
    }
  }
}

}  // namespace

void CheckSignatures(const dxil::EntryPoint& entry, Report& report) {
  for (const SignatureKind kind : dxil::kSignatureKinds) {
    if (!entry.signatures.Of(kind).empty()) CheckSignature(entry.signatures.Of(kind), kind, report);
  }
}

void CheckSignatureAccess(const OpCall& call, const dxil::EntryPoint* entry, dxil::ShaderKind stage) {
  const std::optional<dxil::SignatureAccess> access = dxil::SignatureAccessOf(call.inst, call.info.op, stage);
  if (!access) return;
  const std::string_view name = call.info.name();
  if (entry == nullptr) return call.Fail("{} is allowed only in an entry point or a patch constant function", name);
  if (!access->element || !access->column) return call.Fail("the element and the column of {} must be constants", name);
  const dxil::Signature& signature = entry->signatures.Of(access->signature);
  if (*access->element >= signature.size()) {
    return call.Fail("{} names {} {}, but the signature declares {} element(s); add it in !dx.entryPoints", name,
                     dxil::SignatureName(access->signature), *access->element, signature.size());
  }
  const SignatureElement& element = signature[*access->element];
  if (access->row && *access->row >= element.rows) {
    call.Fail("{} names row {} of {}, which has {} row(s)", name, *access->row, Describe(access->signature, element),
              element.rows);
  } else if (*access->column >= element.columns) {
    call.Fail("{} names column {} of {}, which has {} column(s)", name, *access->column,
              Describe(access->signature, element), element.columns);
  }
}

}  // namespace dxilkit::passes
