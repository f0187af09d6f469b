// Reads the subobjects out of an RDAT part.
#include "container/format/rdat/read.h"

#include <array>

#include "container/format/bytes.h"
#include "container/format/rdat/format.h"
#include "container/format/subobjects/schema.h"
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
class SubobjectReader {
 public:
  SubobjectReader(const Sections& sections, const Limits& limits)
      : sections_(sections), budget_(limits.max_decoded_operands) {}

  absl::StatusOr<Subobject> Read(ByteReader record) {
    Subobject subobject;
    subobject.kind = static_cast<SubobjectKind>(record.U32());
    const SubobjectSchema* schema = FindSchema(subobject.kind);
    if (schema == nullptr) return Error("unknown kind {}", static_cast<uint32_t>(subobject.kind));
    subobject.name = String(record.U32());
    for (const SubobjectField& field : schema->fields) ReadField(record, field, subobject);
    RETURN_IF_ERROR(budget_.status());
    if (!ok_) return Error("it refers to data outside the part");
    return subobject;
  }

 private:
  std::string_view Contents(Section section) const { return sections_[static_cast<size_t>(section)]; }

  std::string String(uint32_t offset) {
    ok_ = ok_ && offset < Contents(Section::kStrings).size();
    return budget_.ok() ? budget_.Copy(StringAt(Contents(Section::kStrings), offset)) : std::string();
  }

  std::vector<std::string> Strings(uint32_t array) {
    std::vector<std::string> strings;
    if (array == rdat::kNoReference) return strings;
    ByteReader items(Contents(Section::kArrays), uint64_t{array} * kWordBytes);
    const uint32_t count = items.U32();
    ok_ = items.Holds(count, kWordBytes) && ok_;
    while (ok_ && budget_.ok() && strings.size() < count) strings.push_back(String(items.U32()));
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

}  // namespace

absl::StatusOr<std::vector<Subobject>> ReadRdatSubobjects(std::string_view data, const Limits& limits) {
  ASSIGN_OR_RETURN(const Sections sections, FindSections(data));
  std::vector<Subobject> subobjects;
  ByteReader table(sections[static_cast<size_t>(Section::kSubobjects)]);
  const uint32_t count = table.U32();
  const uint32_t stride = table.U32();
  if (count == 0) return subobjects;
  if (stride < rdat::kSubobjectBytes || !table.Holds(count, stride)) {
    return Error("the table cannot hold {} subobjects of {} bytes", count, stride);
  }
  SubobjectReader reader(sections, limits);
  for (uint32_t i = 0; i < count; ++i) {
    absl::StatusOr<Subobject> subobject = reader.Read(ByteReader(table.Bytes(stride)));
    if (!subobject.ok()) return At(fmt::format("subobject {}", i), subobject.status());
    subobjects.push_back(*std::move(subobject));
  }
  return subobjects;
}

}  // namespace dxilkit::container
