// Reads the subobjects and functions out of an RDAT part.
#include "container/format/rdat/read.h"

#include <array>

#include "absl/functional/function_ref.h"
#include "container/format/bytes.h"
#include "container/format/rdat/format.h"
#include "container/format/subobjects/schema.h"
#include "ir/dxil/metadata/mangling.h"
#include "ir/dxil/metadata/target.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

using rdat::Section;

// Empty where the part has none.
using Sections = std::array<std::string_view, rdat::kSectionEnd>;

absl::StatusOr<Sections> FindSections(std::string_view data) {
  ByteReader header(data);
  const uint32_t version = header.U32();
  const uint32_t count = header.U32();
  if (!header.Holds(count, kWordBytes)) return Error("the list of sections ends past the part");
  if (version < rdat::kVersion) return Error("unknown version {:#x}", version);
  Sections sections;
  for (uint32_t i = 0; i < count; ++i) {
    ByteReader section(data, header.U32());
    const uint32_t type = section.U32();
    const std::string_view contents = section.Bytes(section.U32());
    if (!section.ok()) return Error("section {} ends past the part", i);
    if (type < sections.size()) sections[type] = contents;
  }
  return sections;
}

// Latches the first reference that leads outside its section.
class RecordReader {
 public:
  RecordReader(const Sections& sections, const Limits& limits)
      : sections_(sections), budget_(limits.max_decoded_operands) {}

  absl::StatusOr<Subobject> ReadSubobject(ByteReader record) {
    Subobject subobject;
    subobject.kind = static_cast<SubobjectKind>(record.U32());
    const SubobjectSchema* schema = FindSchema(subobject.kind);
    if (schema == nullptr) return Error("unknown kind {}", static_cast<uint32_t>(subobject.kind));
    subobject.name = String(record.U32());
    for (const SubobjectField& field : schema->fields) ReadField(record, field, subobject);
    RETURN_IF_ERROR(status());
    return subobject;
  }

  absl::StatusOr<ReflectedFunction> ReadFunction(ByteReader record, size_t resource_count) {
    ReflectedFunction function{.symbol = String(record.U32())};
    function.name = dxil::PlainName(function.symbol);
    record.U32();  // Its name without namespaces.
    function.bindings = Words(record.U32());
    for (const uint32_t place : function.bindings) ok_ = ok_ && place < resource_count;
    function.imports = Strings(record.U32());
    function.stage = dxil::StageName(static_cast<dxil::ShaderKind>(record.U32()));
    record.Bytes(2 * kWordBytes);  // The sizes of payload and attributes, which its entry point has.
    function.feature_bits = record.U32();
    function.feature_bits |= uint64_t{record.U32()} << 32;
    record.U32();  // The stages that may call it.
    const uint32_t target = record.U32();
    function.shader_model = fmt::format("{}.{}", target >> 4 & 0xF, target & 0xF);
    RETURN_IF_ERROR(status());
    return function;
  }

 private:
  absl::Status status() const {
    return ok_ || !budget_.ok() ? budget_.status() : Error("it refers to data outside the part");
  }

  std::string_view Contents(Section section) const { return sections_[static_cast<size_t>(section)]; }

  std::string String(uint32_t offset) {
    ok_ = ok_ && offset < Contents(Section::kStrings).size();
    return budget_.ok() ? budget_.Copy(StringAt(Contents(Section::kStrings), offset)) : std::string();
  }

  std::vector<uint32_t> Words(uint32_t array) {
    if (array == rdat::kNoReference || !budget_.ok()) return {};
    ByteReader items(Contents(Section::kArrays), uint64_t{array} * kWordBytes);
    const uint32_t count = items.U32();
    ok_ = items.Holds(count, kWordBytes) && ok_;
    const std::string bytes = ok_ ? budget_.Copy(items.Bytes(count * kWordBytes)) : "";
    std::vector<uint32_t> words(bytes.size() / kWordBytes);
    ByteReader copied(bytes);
    for (uint32_t& word : words) word = copied.U32();
    return words;
  }

  std::vector<std::string> Strings(uint32_t array) {
    std::vector<std::string> strings;
    for (const uint32_t offset : Words(array)) strings.push_back(String(offset));
    return strings;
  }

  std::string RawBytes(ByteReader& record) {
    ByteReader pool(Contents(Section::kRawBytes), record.U32());
    const std::string_view bytes = pool.Bytes(record.U32());
    ok_ = ok_ && pool.ok();
    return budget_.Copy(bytes);
  }

  void ReadField(ByteReader& record, const SubobjectField& field, Subobject& subobject) {
    if (field.type == SubobjectField::kWord) subobject.*field.word = record.U32();
    if (field.type == SubobjectField::kString) subobject.*field.string = String(record.U32());
    if (field.type == SubobjectField::kExports) subobject.exports = Strings(record.U32());
    if (field.type == SubobjectField::kRootSignature) subobject.root_signature = RawBytes(record);
  }

  const Sections& sections_;
  SubobjectBudget budget_;
  bool ok_ = true;
};

// Gives `read` the bytes of each record of a table.
absl::Status ReadTable(std::string_view data, Section section, std::string_view what, uint32_t least_bytes,
                       const Limits& limits, absl::FunctionRef<absl::Status(RecordReader&, ByteReader)> read) {
  ASSIGN_OR_RETURN(const Sections sections, FindSections(data));
  ByteReader table(sections[static_cast<size_t>(section)]);
  const uint32_t count = table.U32();
  const uint32_t stride = table.U32();
  if (count != 0 && (stride < least_bytes || !table.Holds(count, stride)))
    return Error("the table cannot hold {} {}s of {} bytes", count, what, stride);
  RecordReader reader(sections, limits);
  for (uint32_t i = 0; i < count; ++i) {
    const absl::Status status = read(reader, ByteReader(table.Bytes(stride)));
    if (!status.ok()) return At(fmt::format("{} {}", what, i), status);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<Subobject>> ReadRdatSubobjects(std::string_view data, const Limits& limits) {
  std::vector<Subobject> subobjects;
  const auto read = [&](RecordReader& reader, ByteReader record) {
    ASSIGN_OR_RETURN(subobjects.emplace_back(), reader.ReadSubobject(record));
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(ReadTable(data, Section::kSubobjects, "subobject", rdat::kSubobjectBytes, limits, read));
  return subobjects;
}

absl::StatusOr<std::vector<ReflectedFunction>> ReadRdatFunctions(std::string_view data, size_t resource_count,
                                                                 const Limits& limits) {
  constexpr uint32_t kFunctionBytes = 11 * kWordBytes;
  std::vector<ReflectedFunction> functions;
  const auto read = [&](RecordReader& reader, ByteReader record) {
    ASSIGN_OR_RETURN(functions.emplace_back(), reader.ReadFunction(record, resource_count));
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(ReadTable(data, Section::kFunctions, "function", kFunctionBytes, limits, read));
  return functions;
}

}  // namespace dxilkit::container
