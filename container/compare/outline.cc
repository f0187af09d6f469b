#include "container/compare/outline.h"

#include <fmt/format.h>

#include <algorithm>

#include "container/format/root_signature/text.h"
#include "container/format/subobjects/text.h"
#include "container/reflect/code_hash.h"
#include "container/reflect/layouts.h"
#include "container/text/annotate/annotator.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/support/join.h"
#include "ir/support/scan.h"
#include "ir/support/stable_sort.h"
#include "ir/text/characters.h"

namespace dxilkit::container {
namespace {

// The size of the name, number or string at the start, after its sign.
size_t WordSize(std::string_view text) {
  const size_t start = text[0] == '"' ? 0 : 1;
  if (text.substr(start).starts_with('"')) return std::min(text.find('"', start + 1), text.size() - 1) + 1;
  size_t size = 1;
  while (size < text.size() && text::Is(text[size], text::kBareCharacter)) ++size;
  return size;
}

// Takes a printed module apart.
class CodeOutliner {
 public:
  explicit CodeOutliner(Outline& outline) : outline_(outline) {}

  void Run(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = TakeUntil(rest, '\n');
      ConsumePrefix(line, "attributes ");
      if (line.empty() || std::string_view("%!#").find(line[0]) == std::string_view::npos) continue;
      definitions_[line.substr(0, WordSize(line))] = line.substr(std::min(line.size(), WordSize(line) + 3));
    }
    outline_.sections.emplace_back("types and variables");
    for (std::string_view rest = text; !rest.empty();) Take(TakeUntil(rest, '\n'));
  }

 private:
  void Take(std::string_view line) {
    if (ConsumePrefix(line, "; <label>:")) return Add(fmt::format("%{}:", TakeUntil(line, ' ')), 1);
    if (line.starts_with("define ")) {
      const std::string_view name = line.substr(line.find('@'));
      outline_.sections.emplace_back(name.substr(0, WordSize(name)));
      locals_.clear();
      is_in_body_ = true;
      return Add(line, UINT32_MAX);
    }
    if (line == "}") is_in_body_ = false;
    if (line.starts_with('@')) {
      const std::string_view name = line.substr(0, WordSize(line));
      const bool is_shown = line.substr(name.size()).starts_with(" = external constant");
      if (!is_shown) variables_[std::string(name)] = NewName(name);
      return Add(line, is_shown ? 0 : 1);
    }
    if (line.starts_with('%') && !is_in_body_) return Add(line, 0);
    if (line.empty() || line[0] == ';' || !is_in_body_) return;
    if (line[0] != ' ') return Add(fmt::format("%{}:", line.substr(0, WordSize(line))), 1);
    Add(line, line.starts_with("  %") ? 1 : 0);
  }

  uint32_t NewName(std::string_view spelling) {
    outline_.names.emplace_back(spelling);
    return static_cast<uint32_t>(outline_.names.size() - 1);
  }

  std::optional<uint32_t> NameOf(std::string_view word) {
    if (word[0] == '@') {
      const auto found = variables_.find(std::string(word));
      return found != variables_.end() ? std::optional(found->second) : std::nullopt;
    }
    if (word[0] != '%' || definitions_.contains(word)) return std::nullopt;
    const auto [entry, is_new] = locals_.try_emplace(std::string(word));
    if (is_new) entry->second = NewName(word);
    return entry->second;
  }

  // Hints and attributes are numbered too, so their contents take their place. `budget` ends a cycle.
  void Scan(std::string_view text, std::string_view self, int& budget, OutlineLine& line) {
    while (!text.empty()) {
      const size_t plain = std::min(text.find_first_of("%@!#\";"), text.size());
      line.text += text.substr(0, plain);
      text.remove_prefix(plain);
      if (ConsumePrefix(text, "; ")) line.comment = std::exchange(text, {});
      if (text.empty()) break;
      const std::string_view word = text.substr(0, WordSize(text));
      text.remove_prefix(word.size());
      if (const std::optional<uint32_t> name = NameOf(word)) {
        line.text += OutlineLine::kNameMark;
        line.names.push_back(*name);
      } else if (word[0] == '%' || !definitions_.contains(word)) {
        line.text += word;
      } else if (word == self || --budget < 0) {
        line.text += "!self";
      } else {
        Scan(definitions_[word].substr(0, kLongestHint), word, budget, line);
      }
    }
    line.text.erase(line.text.find_last_not_of(' ') + 1);
  }

  void Add(std::string_view text, uint32_t defined) {
    OutlineLine& line = outline_.lines.emplace_back();
    line.section = static_cast<uint32_t>(outline_.sections.size() - 1);
    int budget = kMostHints;
    Scan(text, "", budget, line);
    line.defined = std::min(defined, static_cast<uint32_t>(line.names.size()));
  }

  static constexpr int kMostHints = 16;
  static constexpr size_t kLongestHint = 1000;

  Outline& outline_;
  HashMap<std::string_view, std::string_view> definitions_;  // Of types, metadata and attributes.
  HashMap<std::string, uint32_t> variables_;
  HashMap<std::string, uint32_t> locals_;
  bool is_in_body_ = false;
};

// The metadata is no part of the printed module, so its notes would be of other nodes.
class CodeAnnotator : public ShaderAnnotator {
 public:
  using ShaderAnnotator::ShaderAnnotator;
  std::string OnNode(ir::MdId /*node*/) override { return ""; }
};

absl::Status AddCode(const dxil::ShaderModule& shader, const dxil::ShaderModule* named, const Limits& limits,
                     Outline& outline) {
  ir::Module module = EssenceOf(shader);
  if (const dxil::Metadata* metadata = shader.metadata(); metadata != nullptr && !metadata->shader_model.is_library()) {
    if (metadata->primary().function && !module.FindGlobal("main")) module.Rename(metadata->primary().function, "main");
  }
  StableSortBy(module.functions, [&](ir::GlobalId function) { return module.NameOf(function); });
  CodeAnnotator annotator(shader, named);
  std::string text;
  RETURN_IF_ERROR(text::PrintModule(module, {.limits = limits, .annotator = &annotator}, text));
  CodeOutliner(outline).Run(text);
  return absl::OkStatus();
}

void AddLines(std::string_view section, std::string_view lines, Outline& outline) {
  if (outline.sections.empty() || outline.sections.back() != section) outline.sections.emplace_back(section);
  const auto number = static_cast<uint32_t>(outline.sections.size() - 1);
  while (!lines.empty()) outline.lines.push_back({.text = Printable(TakeUntil(lines, '\n')), .section = number});
}

void AddRootSignature(std::string_view bytes, Outline& outline) {
  const absl::StatusOr<RootSignature> signature = RootSignature::Parse(bytes);
  if (!signature.ok()) return AddLines("root signature", "unreadable: " + Fingerprint(Md5(bytes)), outline);
  AddLines("root signature", fmt::format("root signature {}", VersionName(signature->version)), outline);
  const std::string clauses = PrintRootSignature(*signature);
  // Without commas, so that a new last clause changes no other line.
  for (std::string_view rest = clauses; !rest.empty();) {
    const std::string_view line = TakeUntil(rest, '\n');
    AddLines("root signature", fmt::format("  {}", line.substr(0, line.find_last_not_of(',') + 1)), outline);
  }
}

void AddEntries(const dxil::ShaderModule& shader, Outline& outline) {
  const dxil::Metadata& metadata = *shader.metadata();
  const MetadataNotes notes(shader.module());
  AddLines("entry points", "shader model " + dxil::ProfileName(metadata.shader_model), outline);
  for (const dxil::EntryPoint& entry : metadata.entry_points) {
    const std::string properties = notes.PropertiesOf(entry.node);
    if (metadata.shader_model.is_library() && entry.function)
      AddLines("entry points", "entry " + Printable(entry.name), outline);
    AddLines("entry points", Printable(properties), outline);
    for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
      for (const dxil::SignatureElement& element : entry.signatures.Of(kind)) {
        const std::string_view interpolation = dxil::WordAt(dxil::kInterpolations, element.interpolation);
        AddLines("signatures",
                 Printable(fmt::format("{} {}{}: {}{}{}{}, row {}, column {}{}", dxil::SignatureName(kind),
                                       element.name, Join(element.semantic_indices, ","), interpolation,
                                       interpolation.empty() ? "" : " ", dxil::InfoOf(element.type).hlsl.native,
                                       element.columns, element.start_row, element.start_column,
                                       element.stream != 0 ? fmt::format(", stream {}", element.stream) : "")),
                 outline);
      }
    }
    if (entry.root_signature) AddRootSignature(*entry.root_signature, outline);
  }
}

std::string BindingLine(const dxil::Resource& resource, bool shows_name) {
  std::string line =
      fmt::format("{} {} {}", resource.is_allocated() ? SpellBinding(RegisterOf(resource)) : "no register",
                  dxil::WordAt(dxil::kClassNames, resource.resource_class), dxil::InfoOf(resource.kind).name);
  if (shows_name) line += " " + resource.name;
  const std::pair<bool, std::string> facts[] = {
      {resource.range_size != 1,
       resource.range_size == dxil::kUnbounded ? "unbounded" : fmt::format("count {}", resource.range_size)},
      {resource.element_type != dxil::ComponentType::kInvalid,
       std::string(dxil::InfoOf(resource.element_type).hlsl.native)},
      {resource.stride.has_value(), fmt::format("stride {}", resource.stride.value_or(0))},
      {resource.size_in_bytes != 0, fmt::format("{} bytes", resource.size_in_bytes)},
      {resource.sample_count != 0, fmt::format("{} samples", resource.sample_count)},
      {resource.feedback_type == dxil::SamplerFeedbackType::kMipRegionUsed, "mip region used"},
      {resource.sampler_kind != dxil::SamplerKind::kDefault,
       std::string(dxil::WordAt(dxil::kSamplerKinds, resource.sampler_kind))},
      {resource.has_counter, "counter"},
      {resource.globally_coherent, "globally coherent"},
      {resource.reorder_coherent, "reorder coherent"},
      {resource.rasterizer_ordered, "rasterizer ordered"}};
  for (const auto& [holds, fact] : facts) {
    if (holds) line += ", " + fact;
  }
  return Printable(line);
}

absl::Status AddBindings(const dxil::ShaderModule& named, bool compares_names, const Limits& limits, Outline& outline) {
  LayoutFlattener layouts(named.module(), *named.metadata(), limits);
  for (const dxil::Resource* resource : named.metadata()->resources.InBindingOrder()) {
    AddLines("bindings", BindingLine(*resource, compares_names), outline);
    if (!compares_names || resource->kind != dxil::ResourceKind::kCBuffer) continue;
    ReflectedBinding contents;
    RETURN_IF_ERROR(layouts.AddContents(*resource, {}, contents));
    for (const ReflectedField& field : contents.fields)
      AddLines("bindings", Printable(fmt::format("  {} {} at {}", field.type, field.name, field.offset)), outline);
  }
  return absl::OkStatus();
}

}  // namespace

bool ShowsNames(const dxil::ShaderModule* named) {
  if (named == nullptr || named->metadata() == nullptr) return false;
  return std::ranges::none_of(named->metadata()->resources.InBindingOrder(),
                              [](const dxil::Resource* resource) { return resource->name.empty(); });
}

absl::StatusOr<Outline> OutlineOf(const Shader& shader, const dxil::ShaderModule* named, bool compares_names) {
  Outline outline;
  const Limits& limits = shader.options().limits;
  const dxil::Metadata* metadata = shader.has_module() ? shader.owner().metadata() : nullptr;
  if (shader.has_module()) RETURN_IF_ERROR(AddCode(shader.owner(), named, limits, outline));
  if (shader.has_module() && dxil::HasMetadata(shader.module())) {
    RETURN_IF_ERROR(shader.owner().metadata_status());
    AddEntries(shader.owner(), outline);
    RETURN_IF_ERROR(AddBindings(compares_names ? *named : shader.owner(), compares_names, limits, outline));
  }
  if (const std::string* bytes = shader.root_signature()) AddRootSignature(*bytes, outline);
  if (metadata == nullptr) return outline;
  ASSIGN_OR_RETURN(const std::vector<Subobject> subobjects, shader.Subobjects());
  AddLines("subobjects", PrintSubobjects(subobjects), outline);
  return outline;
}

}  // namespace dxilkit::container
