// Rendering a reflection as text for people.
#include <fmt/format.h>

#include <algorithm>

#include "container/format/input/input.h"
#include "dxilkit/parts.h"
#include "dxilkit/reflection.h"
#include "ir/support/join.h"
#include "ir/support/status.h"

namespace dxilkit {
namespace {

using Row = std::vector<std::string>;

// One very long name must not pad every row.
constexpr size_t kWidestColumn = 48;

void AppendRows(const std::vector<Row>& rows, std::string_view indent, std::string& out) {
  std::vector<size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], std::min(row[i].size(), kWidestColumn));
  }
  for (const Row& row : rows) {
    out += indent;
    for (size_t i = 0; i < row.size(); ++i) out += fmt::format("{:<{}}  ", Printable(row[i]), widths[i]);
    out.erase(out.find_last_not_of(' ') + 1) += '\n';
  }
}

void AppendTable(std::string_view title, const Row& heading, std::vector<Row> rows, std::string& out) {
  if (rows.empty()) return;
  out += fmt::format("\n{}:\n", Printable(title));
  rows.insert(rows.begin(), heading);
  AppendRows(rows, "  ", out);
}

void AppendSummary(const Reflection& reflection, std::string& out) {
  std::vector<Row> rows = {
      {"Input:", std::string(container::NameOf(reflection.input_kind))},
      {"Stage:", reflection.stage},
      {"Shader model:", reflection.shader_model},
      {"DXIL version:", reflection.dxil_version},
      {"Validator version:", reflection.validator_version},
      {"Digest:", reflection.digest_state
                      ? fmt::format("{} ({})", DigestStateName(*reflection.digest_state), reflection.digest)
                      : ""},
      {"Shader hash:", reflection.shader_hash},
      {"Code hash:", reflection.code_hash},
      {"Debug name:", reflection.debug_name},
      {"Requires:", Join(reflection.features, "; ")}};
  std::erase_if(rows, [](const Row& row) { return row.back().empty(); });
  AppendRows(rows, "", out);

  rows.clear();
  for (const ReflectedPart& part : reflection.parts)
    rows.push_back({part.name, std::to_string(part.size), part.description});
  AppendTable("Parts", {"Code", "Bytes", "Holds"}, std::move(rows), out);
}

// `mask` counts from the element's first column.
std::string ColumnLetters(const ReflectedElement& element, uint32_t mask) {
  constexpr std::string_view kLetters = "xyzw";
  const auto first = static_cast<size_t>(std::max(element.start_column, 0));
  std::string letters;
  for (size_t i = 0; i < element.columns && first + i < kLetters.size(); ++i) {
    if ((mask >> i & 1) != 0) letters += kLetters[first + i];
  }
  return letters;
}

void AppendSignature(std::string_view title, const std::vector<ReflectedElement>& elements, std::string& out) {
  std::vector<Row> rows;
  for (const ReflectedElement& element : elements) {
    const std::string indices = Join(element.semantic_indices, ",");
    rows.push_back({element.stream == 0 ? element.semantic : fmt::format("m{}:{}", element.stream, element.semantic),
                    indices, element.type, element.start_row < 0 ? "-" : std::to_string(element.start_row),
                    ColumnLetters(element, UINT32_MAX), ColumnLetters(element, element.usage_mask),
                    element.interpolation});
  }
  AppendTable(title, {"Semantic", "Index", "Type", "Register", "Mask", "Used", "Interpolation"}, std::move(rows), out);
}

void AppendEntryPoints(const std::vector<ReflectedEntryPoint>& entries, std::string& out) {
  std::vector<Row> rows;
  for (const ReflectedEntryPoint& entry : entries) {
    const auto& counts = entry.thread_counts;
    rows.push_back(
        {entry.name, entry.stage, counts ? fmt::format("{},{},{}", (*counts)[0], (*counts)[1], (*counts)[2]) : "-"});
  }
  AppendTable("Entry points", {"Name", "Stage", "Threads"}, std::move(rows), out);
  for (const ReflectedEntryPoint& entry : entries) {
    AppendSignature("Inputs of " + entry.name, entry.inputs, out);
    AppendSignature("Outputs of " + entry.name, entry.outputs, out);
    AppendSignature((entry.stage == "mesh" ? "Primitive outputs of " : "Patch constants of ") + entry.name,
                    entry.patch_constants_or_primitives, out);
  }
}

void AppendBindings(const std::vector<ReflectedBinding>& bindings, std::string& out) {
  std::vector<Row> rows;
  for (const ReflectedBinding& binding : bindings) {
    rows.push_back({binding.name.empty() ? "-" : binding.name, binding.resource_class, binding.kind,
                    binding.binding.empty() ? "-" : binding.binding,
                    binding.count == ReflectedBinding::kUnbounded ? "unbounded" : std::to_string(binding.count)});
  }
  AppendTable("Bindings", {"Name", "Class", "Kind", "Register", "Count"}, std::move(rows), out);
  for (const ReflectedBinding& binding : bindings) {
    std::vector<Row> fields;
    for (const ReflectedField& field : binding.fields)
      fields.push_back({std::to_string(field.offset), field.type, field.name});
    AppendTable("Fields of " + binding.name, {"Offset", "Type", "Name"}, std::move(fields), out);
  }
}

void AppendLibrary(const Reflection& reflection, std::string& out) {
  std::vector<Row> rows;
  for (const ReflectedFunction& function : reflection.functions) {
    std::vector<std::string_view> names;
    for (const uint32_t place : function.bindings) {
      if (place < reflection.bindings.size()) names.push_back(reflection.bindings[place].name);
    }
    if (function.is_exported) rows.push_back({function.name, function.stage, function.shader_model, Join(names, ", ")});
  }
  AppendTable("Exports", {"Name", "Stage", "Needs", "Uses"}, std::move(rows), out);
  rows.clear();
  for (const ReflectedSubobject& subobject : reflection.subobjects) rows.push_back({subobject.name, subobject.kind});
  AppendTable("Subobjects", {"Name", "Kind"}, std::move(rows), out);
}

void AppendRootSignature(const Reflection& reflection, std::string& out) {
  if (reflection.root_signature_version.empty()) return;
  out += fmt::format("\nRoot signature {}:\n", reflection.root_signature_version);
  for (const char c : reflection.root_signature) {
    if (out.back() == '\n') out += "  ";
    out += c;
  }
}

}  // namespace

std::string ToText(const Reflection& reflection) {
  std::string out;
  AppendSummary(reflection, out);
  AppendEntryPoints(reflection.entry_points, out);
  AppendBindings(reflection.bindings, out);
  AppendLibrary(reflection, out);
  AppendRootSignature(reflection, out);
  return out;
}

}  // namespace dxilkit
