// The rules for the type and layout of constant buffers. Only a module that kept its annotations states a layout.
#include <algorithm>

#include "ir/dxil/metadata/component_types.h"
#include "ir/support/stable_sort.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::StructAnnotation;

constexpr uint32_t kMaxCBufferBytes = 65536;

// The bytes of a field, or of one number in it.
struct ByteRun {
  uint64_t start;
  uint64_t end;
  size_t field;
};

// Sorts them. Gives one that begins inside an earlier one, or null.
const ByteRun* FindOverlap(std::vector<ByteRun>& runs) {
  StableSort(runs.begin(), runs.end(), [](const ByteRun& a, const ByteRun& b) { return a.start < b.start; });
  const auto found =
      std::adjacent_find(runs.begin(), runs.end(), [](const ByteRun& a, const ByteRun& b) { return b.start < a.end; });
  return found == runs.end() ? nullptr : &found[1];
}

class LayoutChecker {
 public:
  explicit LayoutChecker(const Subject& subject) : subject_(subject), types_(subject.module.types) {
    for (const StructAnnotation& annotation : subject.metadata->annotations.structs)
      annotations_[annotation.type] = &annotation;
  }

  // Each struct is checked once, in the name of the first buffer that holds it.
  void Check(const dxil::Resource& buffer, TypeId type) {
    const StructAnnotation* annotation = AnnotationOf(type);
    if (annotation == nullptr || annotation->size == 0 || !checked_.insert(type)) return;
    std::vector<ByteRun> runs;
    for (size_t index = 0; index < annotation->fields.size(); ++index) {
      const Field field = FieldOf(*annotation, index);
      const std::string_view name = annotation->fields[index].name;
      if (field.is_array && field.offset % dxil::kCBufferRowBytes != 0) {
        subject_.report.Add(Rule::kSmCBufferArrayOffsetAlignment, buffer,
                            "has the array {} at byte {}, which is no multiple of 16", name, field.offset);
      } else if (field.offset + field.size() > annotation->size) {
        subject_.report.Add(Rule::kSmCBufferElementOverflow, buffer,
                            "has {} at byte {} with {} bytes, but {} has only {}", name, field.offset, field.size(),
                            subject_.Spell(type), annotation->size);
      } else if (field.size() != 0) {
        Check(buffer, field.element);
        if (!annotation->fields[index].offset || with_unplaced_field_.contains(field.element))
          with_unplaced_field_.insert(type);
        runs.push_back({field.offset, uint64_t{field.offset} + field.size(), index});
      }
    }
    if (FindOverlap(runs) == nullptr && !with_unplaced_field_.contains(type)) return;
    // A field may lie in the padding of a struct, so only the numbers inside tell.
    std::vector<ByteRun> numbers;
    for (const ByteRun& run : runs) AddNumbers(FieldOf(*annotation, run.field), 0, run.field, numbers);
    if (const ByteRun* run = FindOverlap(numbers)) {
      subject_.report.Add(Rule::kSmCBufferOffsetOverlap, buffer, "has {} at byte {} of {}, where another field lies",
                          annotation->fields[run->field].name, run->start, subject_.Spell(type));
    }
  }

 private:
  // In 32 bits, so that a field without an offset wraps around as it does for DXC's validator.
  struct Field {
    uint32_t stride() const { return static_cast<uint32_t>(RoundUp(element_size, dxil::kCBufferRowBytes)); }
    uint32_t size() const { return (count - 1) * stride() + element_size; }

    uint32_t offset = 0;
    TypeId element;
    uint32_t element_size = 0;
    uint32_t count = 1;
    bool is_array = false;
  };

  const StructAnnotation* AnnotationOf(TypeId type) const {
    const auto found = annotations_.find(type);
    return found == annotations_.end() || !types_.IsStruct(type) ? nullptr : found->second;
  }

  Field FieldOf(const StructAnnotation& owner, size_t index) const {
    const dxil::FieldAnnotation& annotation = owner.fields[index];
    Field field{.offset = annotation.offset.value_or(UINT32_MAX), .element = types_.members(owner.type)[index]};
    for (; types_.IsArray(field.element); field.element = types_.element(field.element)) {
      field.is_array = true;
      field.count *= static_cast<uint32_t>(types_.length(field.element));
    }
    if (const StructAnnotation* inner = AnnotationOf(field.element)) {
      field.element_size = inner->size;
    } else if (!types_.IsStruct(field.element)) {
      const uint32_t bytes = dxil::InfoOf(annotation.component_type).bytes;
      const bool keeps_width = bytes == 8 || (bytes == 2 && subject_.target.native_16bit);
      field.element_size =
          (keeps_width ? bytes : 4) * std::max(static_cast<uint32_t>(types_.LanesOf(field.element)), 1U);
    } else if (const std::optional<dxil::MatrixAnnotation>& matrix = annotation.matrix) {
      const bool by_columns = matrix->orientation == dxil::MatrixOrientation::kColumnMajor;
      const uint32_t lines = by_columns ? matrix->columns : matrix->rows;
      field.element_size = (lines - 1) * dxil::kCBufferRowBytes + (by_columns ? matrix->rows : matrix->columns) * 4;
    }
    return field;
  }

  void AddNumbers(const Field& field, uint64_t base, size_t outer_field, std::vector<ByteRun>& runs) const {
    const uint64_t start = static_cast<uint32_t>(base + field.offset);
    const StructAnnotation* inner = AnnotationOf(field.element);
    if (field.size() == 0) return;
    if (inner == nullptr) return runs.push_back({start, start + field.size(), outer_field});
    for (uint64_t element = 0; element < field.count && subject_.Spend(inner->fields.size() + 1); ++element) {
      for (size_t index = 0; index < inner->fields.size(); ++index)
        AddNumbers(FieldOf(*inner, index), start + element * field.stride(), outer_field, runs);
    }
  }

  const Subject& subject_;
  const ir::TypePool& types_;
  HashMap<TypeId, const StructAnnotation*> annotations_;
  HashSet<TypeId> checked_;
  HashSet<TypeId> with_unplaced_field_;  // At any depth. Such a field starts a byte before its struct.
};

}  // namespace

void CheckCBuffers(const Subject& subject) {
  const ir::TypePool& types = subject.module.types;
  LayoutChecker layouts(subject);
  for (const dxil::Resource& buffer : subject.metadata->resources.Of(dxil::ResourceClass::kCBuffer)) {
    if (!buffer.symbol || !types.IsPointer(subject.module.TypeOf(buffer.symbol))) continue;
    TypeId type = types.pointee(subject.module.TypeOf(buffer.symbol));
    if (type && (buffer.range_size != 1 || types.IsArray(type)))
      type = types.IsStruct(type) || types.members(type).empty() ? TypeId() : types.members(type)[0];
    if (!type || !types.IsStruct(type)) {
      subject.report.Add(Rule::kSmCBufferTemplateTypeMustBeStruct, buffer, "must have {} as its type",
                         buffer.range_size == 1 ? "a struct" : "an array of structs");
    } else if (buffer.size_in_bytes > kMaxCBufferBytes) {
      subject.report.Add(Rule::kSmCBufferSize, buffer, "has {} bytes, above {}", buffer.size_in_bytes,
                         kMaxCBufferBytes);
    } else {
      layouts.Check(buffer, type);
    }
  }
}

}  // namespace dxilkit::passes
