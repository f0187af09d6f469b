#include "passes/patch/declarations.h"

#include <algorithm>
#include <map>

#include "container/format/root_signature/scanner.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/support/scan.h"
#include "ir/support/stable_sort.h"
#include "ir/support/status.h"
#include "ir/text/characters.h"

namespace dxilkit::passes {
namespace {

using dxil::BufferField;
using dxil::ComponentType;
using dxil::ResourceKind;

// A struct is copied wherever it is used.
constexpr size_t kMostFields = 1 << 16;

// With blanks in their place, so that faults keep their columns.
std::string WithoutComments(std::string_view source) {
  std::string text(source);
  for (size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
    const bool is_block = text[at + 1] == '*';
    const size_t end = is_block ? text.find("*/", at + 2) : text.find('\n', at);
    if (is_block ? end == std::string::npos : text[at + 1] != '/') continue;
    const size_t size = is_block ? end + 2 - at : std::min(end, text.size()) - at;
    std::replace_if(
        &text[at], &text[at] + size, [](char c) { return c != '\n'; }, ' ');
  }
  return text;
}

class DeclarationParser {
 public:
  DeclarationParser(std::string_view text, bool native_16bit)
      : scanner_(text, {.file_name = "the declaration"}), native_16bit_(native_16bit) {}

  absl::StatusOr<std::vector<dxil::NewResource>> Run() {
    std::vector<dxil::NewResource> resources;
    while (!scanner_.Peek().empty() || (resources.empty() && scanner_.ok())) {
      if (scanner_.Accept("struct")) {
        const std::string name = TakeIdentifier();
        const size_t before = field_count_;
        structs_[name].first = {.struct_name = name, .fields = TakeFields(false)};
        structs_[name].second = field_count_ - before;
      } else {
        resources.push_back(scanner_.Accept("cbuffer") ? TakeConstantBuffer() : TakeResource());
      }
      scanner_.Accept(";");
    }
    RETURN_IF_ERROR(scanner_.status());
    return resources;
  }

 private:
  std::string TakeIdentifier() {
    const std::string_view word = scanner_.Peek();
    const auto fits = [](char c) { return text::Is(c, text::kBareCharacter) && c != '.' && c != '-'; };
    if (word.empty() || text::IsDigit(word[0]) || !std::ranges::all_of(word, fits)) scanner_.FailExpecting("a name");
    return std::string(scanner_.Take());
  }

  uint32_t TakeCount() {
    const uint32_t count = ParseWhole<uint32_t>(scanner_.Peek()).value_or(0);
    if (count == 0) scanner_.FailExpecting("a count of at least 1");
    scanner_.Take();
    return count;
  }

  // "float", "uint3" or "half4x4".
  bool ReadNumericType(std::string_view word, BufferField& field) const {
    const std::pair<std::string_view, ComponentType> aliases[] = {
        {"half", native_16bit_ ? ComponentType::kF16 : ComponentType::kF32},
        {"float16_t", ComponentType::kF16},
        {"float32_t", ComponentType::kF32},
        {"float64_t", ComponentType::kF64},
        {"int32_t", ComponentType::kI32},
        {"uint32_t", ComponentType::kU32},
        {"dword", ComponentType::kU32}};
    const auto matches = [&](std::string_view name, ComponentType type) {
      std::string_view shape = word;
      if (name.empty() || !ConsumePrefix(shape, name)) return false;
      const auto is_size = [&](size_t at) { return shape[at] >= '1' && shape[at] <= '4'; };
      const bool is_matrix = shape.size() == 3 && is_size(0) && shape[1] == 'x' && is_size(2);
      if (!shape.empty() && !is_matrix && (shape.size() != 1 || !is_size(0))) return false;
      field.type = type;
      field.rows = is_matrix ? shape[0] - '0' : 0;
      field.columns = shape.empty() ? 1 : shape.back() - '0';
      return true;
    };
    if (std::ranges::any_of(aliases, [&](const auto& alias) { return matches(alias.first, alias.second); }))
      return true;
    for (auto type = ComponentType::kI1; type <= ComponentType::kF64;
         type = ComponentType{static_cast<uint32_t>(type) + 1}) {
      if (matches(dxil::InfoOf(type).hlsl.native, type) || matches(dxil::InfoOf(type).hlsl.minimum, type)) return true;
    }
    return false;
  }

  BufferField TakeType() {
    BufferField field;
    const bool is_row_major = scanner_.Accept("row_major");
    if (!is_row_major) scanner_.Accept("column_major");
    const bool is_snorm = scanner_.Accept("snorm");
    const bool is_unorm = !is_snorm && scanner_.Accept("unorm");
    const std::string_view word = scanner_.Peek();
    if (const auto known = structs_.find(word); known != structs_.end()) {
      Spend(known->second.second);
      if (scanner_.ok()) field = known->second.first;
      scanner_.Take();
    } else if (word == "vector" || word == "matrix") {
      scanner_.Take();
      field.columns = dxil::kColumnsPerRow;
      field.rows = word == "matrix" ? dxil::kColumnsPerRow : 0;
      if (scanner_.Accept("<")) TakeShape(word == "matrix", field);
    } else {
      if (!ReadNumericType(word, field)) scanner_.FailExpecting("a type such as float4, or a struct declared before");
      scanner_.Take();
    }
    field.is_row_major = is_row_major;
    if (is_snorm || is_unorm) {
      if (field.type != ComponentType::kF32) scanner_.Fail(word, "only a float can be snorm or unorm here");
      field.type = is_snorm ? ComponentType::kSNormF32 : ComponentType::kUNormF32;
    }
    return field;
  }

  void TakeShape(bool is_matrix, BufferField& field) {
    if (!ReadNumericType(scanner_.Peek(), field) || field.columns != 1) scanner_.FailExpecting("a type such as float");
    scanner_.Take();
    scanner_.Expect(",");
    if (is_matrix) {
      field.rows = TakeCount();
      scanner_.Expect(",");
    }
    field.columns = TakeCount();
    scanner_.Expect(">");
  }

  void Spend(size_t fields) {
    field_count_ += fields;
    if (field_count_ > kMostFields)
      scanner_.Fail(scanner_.Peek(), fmt::format("there are over {} fields", kMostFields));
  }

  // "c2" or "c2.y".
  uint32_t TakePackOffset() {
    scanner_.Expect("packoffset");
    scanner_.Expect("(");
    std::string_view place = scanner_.Peek();
    uint16_t row = 0;
    const bool has_row = (ConsumePrefix(place, "c") || ConsumePrefix(place, "C")) && ConsumeNumber(place, row);
    const size_t column = place.empty()                          ? 0
                          : place.size() == 2 && place[0] == '.' ? std::string_view("xyzwrgba").find(place[1])
                                                                 : SIZE_MAX;
    if (!has_row || column == SIZE_MAX) scanner_.FailExpecting("a place such as c2 or c2.y");
    scanner_.Take();
    scanner_.Expect(")");
    return row * dxil::kCBufferRowBytes + static_cast<uint32_t>(column % dxil::kColumnsPerRow * sizeof(uint32_t));
  }

  std::vector<BufferField> TakeFields(bool may_have_offsets) {
    std::vector<BufferField> fields;
    std::map<std::string, bool> names;
    scanner_.Expect("{");
    while (scanner_.ok() && (fields.empty() || !scanner_.Accept("}"))) {
      const size_t before = field_count_;
      const BufferField type = TakeType();
      const size_t size = field_count_ - before + 1;
      do {
        Spend(size);
        BufferField& field = fields.emplace_back(type);
        const std::string_view name = scanner_.Peek();
        field.name = TakeIdentifier();
        if (!names.emplace(field.name, true).second) scanner_.Fail(name, "there is a member of this name already");
        if (scanner_.Accept("[")) {
          field.array_length = TakeCount();
          scanner_.Expect("]");
        }
        if (may_have_offsets && scanner_.Accept(":")) field.offset = TakePackOffset();
      } while (scanner_.Accept(","));
      scanner_.Expect(";");
    }
    if (std::ranges::all_of(fields, [](const BufferField& field) { return field.offset.has_value(); }))
      StableSortBy(fields, [](const BufferField& field) { return field.offset; });
    return fields;
  }

  // "register(t5)", "register(t5, space1)" or "register(space1)".
  void TakeRegister(dxil::Resource& resource) {
    resource.lower_bound = dxil::kUnallocated;
    if (!scanner_.Accept(":")) return;
    scanner_.Expect("register");
    scanner_.Expect("(");
    const char letter = dxil::RegisterLetter(resource.resource_class);
    const std::string_view first = scanner_.Take();
    const bool is_space = EqualsIgnoreCase(first.substr(0, 2), "sp");
    std::string place = is_space ? fmt::format("{}0,{}", letter, first) : std::string(first);
    if (!is_space && scanner_.Accept(",")) place += fmt::format(",{}", scanner_.Take());
    const std::optional<dxil::Register> parsed = dxil::ParseRegister(place);
    if (!parsed || parsed->resource_class != resource.resource_class)
      return scanner_.Fail(first, fmt::format("expected a register such as {0}0 or {0}0, space1", letter));
    if (!is_space) resource.lower_bound = parsed->slot;
    resource.space = parsed->space;
    scanner_.Expect(")");
  }

  dxil::NewResource TakeConstantBuffer() {
    dxil::NewResource buffer{.resource = {.resource_class = dxil::ResourceClass::kCBuffer, .name = TakeIdentifier()}};
    TakeRegister(buffer.resource);
    buffer.fields = TakeFields(true);
    return buffer;
  }

  void TakeElement(dxil::NewResource& made) {
    dxil::Resource& resource = made.resource;
    const std::string_view word = scanner_.Peek();
    BufferField element = TakeType();
    const bool is_plain = element.fields.empty() && element.rows == 0;
    if (resource.kind == ResourceKind::kCBuffer ? element.fields.empty() : dxil::IsTyped(resource.kind) && !is_plain)
      scanner_.Fail(word, dxil::IsTyped(resource.kind) ? "expected a scalar or vector" : "expected a struct");
    if (is_plain) {
      resource.element_type = element.type;
      made.component_count = element.columns;
    } else if (resource.kind == ResourceKind::kStructuredBuffer && element.rows == 0) {
      made.fields = std::move(element.fields);
    } else {
      element.name = resource.kind == ResourceKind::kCBuffer ? "" : "value";
      made.fields = {std::move(element)};
    }
    if (dxil::IsMultisampled(resource.kind) && scanner_.Accept(",")) resource.sample_count = TakeCount();
    scanner_.Expect(">");
  }

  dxil::NewResource TakeResource() {
    dxil::NewResource made;
    dxil::Resource& resource = made.resource;
    resource.globally_coherent = scanner_.Accept("globallycoherent");
    std::string_view type = scanner_.Peek();
    resource.has_counter = type == "AppendStructuredBuffer" || type == "ConsumeStructuredBuffer";
    if (!dxil::SetHlslType(resource.has_counter ? "RWStructuredBuffer" : type, resource).ok())
      scanner_.FailExpecting("cbuffer, struct, or a resource type such as Texture2D or RWStructuredBuffer");
    scanner_.Take();
    const bool needs_element =
        resource.kind == ResourceKind::kStructuredBuffer || resource.kind == ResourceKind::kCBuffer;
    if (needs_element) scanner_.Expect("<");
    if (needs_element || (dxil::IsTyped(resource.kind) && scanner_.Accept("<"))) TakeElement(made);
    resource.name = TakeIdentifier();
    // A ConstantBuffer<T> has one member, named like itself.
    if (resource.kind == ResourceKind::kCBuffer && scanner_.ok()) made.fields[0].name = resource.name;
    if (scanner_.Accept("[")) {
      resource.range_size = scanner_.Peek() == "]" ? dxil::kUnbounded : TakeCount();
      scanner_.Expect("]");
    }
    TakeRegister(resource);
    return made;
  }

  container::Scanner scanner_;
  bool native_16bit_;
  std::map<std::string, std::pair<BufferField, size_t>, std::less<>> structs_;  // Each with its number of fields.
  size_t field_count_ = 0;
};

}  // namespace

absl::StatusOr<std::vector<dxil::NewResource>> ParseDeclarations(std::string_view text, bool native_16bit) {
  const std::string plain = WithoutComments(text);
  return DeclarationParser(plain, native_16bit).Run();
}

}  // namespace dxilkit::passes
