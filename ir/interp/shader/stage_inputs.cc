#include "ir/interp/shader/stage_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/join.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::SemanticKind;
using InputRow = StageInputs::Row;
using GivenInputs = std::map<std::string, const StageInput*>;

// These are read by operations of their own, and need not be in the signature.
constexpr std::pair<dxil::Op, SemanticKind> kSystemValues[] = {
    {dxil::Op::kCoverage, SemanticKind::kCoverage},
    {dxil::Op::kInnerCoverage, SemanticKind::kInnerCoverage},
    {dxil::Op::kSampleIndex, SemanticKind::kSampleIndex},
    {dxil::Op::kViewID, SemanticKind::kViewID},
    {dxil::Op::kStartVertexLocation, SemanticKind::kStartVertexLocation},
    {dxil::Op::kStartInstanceLocation, SemanticKind::kStartInstanceLocation}};

bool IsYesOrNo(SemanticKind kind) {
  return kind == SemanticKind::kIsFrontFace || kind == SemanticKind::kCoverage || kind == SemanticKind::kInnerCoverage;
}

absl::StatusOr<InputRow> GivenRow(const StageInput& input, const dxil::SignatureElement& element,
                                  const TargetSize& size) {
  InputRow row{Plane(), Plane(), Plane(), Plane{1}};
  if (input.is_uv) {
    if (dxil::IsInteger(element.type)) return Error("it holds integers, so it cannot be uv");
    row[0].per_x = 1.0 / size[0];
    row[1].per_y = 1.0 / size[1];
    return row;
  }
  if (input.values.empty() || input.values.size() > row.size())
    return Error("it takes one to four numbers, not {}", input.values.size());
  for (size_t column = 0; column < input.values.size(); ++column) {
    const double value = input.values[column];
    if (dxil::IsInteger(element.type) && !(value == std::trunc(value) && value >= INT32_MIN && value <= UINT32_MAX))
      return Error("it holds integers of at most 32 bits, and {} is none", value);
    row[column].base = value;
  }
  return row;
}

InputRow RandomRow(Dice dice, const dxil::SignatureElement& element, const TargetSize& size) {
  InputRow row;
  for (Plane& plane : row) {
    if (dxil::IsInteger(element.type)) {
      plane.base = IsYesOrNo(element.kind) ? dice.Below(2) : dice.Integer();
    } else if (element.interpolation <= dxil::InterpolationMode::kConstant) {
      plane.base = dice.Real();
    } else {
      // Through three corners' values.
      plane.base = dice.Fraction();
      plane.per_x = (dice.Real() - plane.base) / size[0];
      plane.per_y = (dice.Real() - plane.base) / size[1];
    }
  }
  return row;
}

absl::StatusOr<std::optional<InputRow>> RowOf(const dxil::SignatureElement& element, const std::string& semantic,
                                              bool is_position, const GivenInputs& given, const TargetSize& size,
                                              Inventor* inventor) {
  const std::string key = SemanticKey(semantic);
  const auto found = given.find(key);
  const StageInput* input = found != given.end() ? found->second : nullptr;
  // With one sample for each pixel, and every pixel covered, these two are fixed.
  const bool is_fixed = element.kind == SemanticKind::kSampleIndex || element.kind == SemanticKind::kCoverage;
  std::optional<InputRow> row;
  if (input != nullptr) {
    if (is_position && input->is_uv) return Error("the input {} counts pixels, so it cannot be uv", semantic);
    const absl::StatusOr<InputRow> stated = GivenRow(*input, element, size);
    RETURN_IF_ERROR(At("the input " + semantic, stated.status()));
    row = *stated;
  } else if (inventor != nullptr && !is_fixed) {
    row = RandomRow(inventor->DiceFor(key), element, size);
  } else if (is_position || (dxil::IsInteger(element.type) && element.kind != SemanticKind::kArbitrary)) {
    row = {Plane{IsYesOrNo(element.kind) ? 1.0 : 0.0}, Plane(), Plane(), Plane{1}};
  }
  if (is_position && row) {
    const auto corner = [&](size_t axis) {
      return input != nullptr && axis < input->values.size() ? input->values[axis] - 0.5 : 0;
    };
    (*row)[0] = {corner(0), 1, 0};
    (*row)[1] = {corner(1), 0, 1};
  }
  return row;
}

}  // namespace

std::string SemanticOf(const dxil::SignatureElement& element, size_t row) {
  return fmt::format("{}{}", element.name, element.semantic_indices[row]);
}

std::string SemanticKey(std::string_view semantic) {
  const size_t end = semantic.find_last_not_of("0123456789") + 1;
  const size_t digits = std::min(semantic.find_first_not_of('0', end), semantic.size());
  return absl::AsciiStrToUpper(std::string(semantic.substr(0, end))) +
         std::string(digits == semantic.size() ? "0" : semantic.substr(digits));
}

absl::Status CheckInputNames(const RunOptions& options, absl::Span<const Entry* const> entries) {
  std::set<std::string> declared, keys;
  for (const Entry* entry : entries) {
    for (const dxil::SignatureElement& element : entry->point.signatures.input) {
      for (size_t row = 0; row < element.semantic_indices.size(); ++row) declared.insert(SemanticOf(element, row));
    }
    for (const auto& [op, kind] : kSystemValues) {
      if (entry->ops.contains(op)) declared.insert(fmt::format("{}0", dxil::SemanticName(kind)));
    }
  }
  for (const std::string& semantic : declared) keys.insert(SemanticKey(semantic));
  for (const auto& [semantic, input] : options.inputs) {
    if (keys.contains(SemanticKey(semantic))) continue;
    if (declared.empty()) return Error("the shader has no input {}, nor any other", semantic);
    return Error("the shader has no input {}; it has {}", semantic, Join(declared, ", "));
  }
  return absl::OkStatus();
}

absl::StatusOr<StageInputs> StageInputs::Of(const Entry& entry, const RunOptions& options, const TargetSize& size,
                                            Inventor* inventor) {
  GivenInputs given;
  for (const auto& [semantic, input] : options.inputs) {
    if (!given.emplace(SemanticKey(semantic), &input).second) return Error("the input {} is given twice", semantic);
  }
  StageInputs inputs;
  for (const dxil::SignatureElement& declared : entry.point.signatures.input) {
    Element& element = inputs.elements_[declared.id] = {&declared};
    const bool is_position = entry.stage == dxil::ShaderKind::kPixel && declared.kind == SemanticKind::kPosition;
    for (size_t row = 0; row < declared.semantic_indices.size(); ++row) {
      ASSIGN_OR_RETURN(element.rows.emplace_back(),
                       RowOf(declared, SemanticOf(declared, row), is_position, given, size, inventor));
    }
  }
  for (const auto& [op, kind] : kSystemValues) {
    if (!entry.ops.contains(op)) continue;
    const dxil::SignatureElement element{.type = dxil::ComponentType::kU32, .kind = kind};
    ASSIGN_OR_RETURN(const std::optional<Row> row,
                     RowOf(element, std::string(dxil::SemanticName(kind)), false, given, size, inventor));
    inputs.system_values_[op] = static_cast<uint32_t>(static_cast<int64_t>(row.value_or(Row())[0].base));
  }
  return inputs;
}

absl::StatusOr<const Plane*> StageInputs::Find(uint64_t id, uint64_t row, uint64_t column) const {
  const auto found = elements_.find(id);
  if (found == elements_.end()) return Error("the input signature has no element {}", id);
  const Element& element = found->second;
  if (row >= element.rows.size() || column >= dxil::kColumnsPerRow)
    return Error("the input {} has no row {} with a column {}", element.declared->name, row, column);
  if (const std::optional<Row>& planes = element.rows[row]) return &(*planes)[column];
  return Error("the input {} is not given", SemanticOf(*element.declared, row));
}

std::optional<uint32_t> StageInputs::SystemValue(dxil::Op op) const {
  const auto found = system_values_.find(op);
  return found != system_values_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace dxilkit::interp
