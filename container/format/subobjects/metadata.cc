#include "container/format/subobjects/metadata.h"

#include <optional>

#include "container/format/subobjects/schema.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr size_t kNameOperand = 0;
constexpr size_t kKindOperand = 1;
constexpr size_t kFirstFieldOperand = 2;

// Latches the first malformed operand.
class SubobjectReader {
 public:
  SubobjectReader(const ir::Module& module, const Limits& limits)
      : module_(module), budget_(limits.max_decoded_operands) {}

  absl::StatusOr<Subobject> Read(ir::MdId node) {
    Subobject subobject;
    subobject.name = String(Operand(node, kNameOperand));
    subobject.kind = static_cast<SubobjectKind>(Word(Operand(node, kKindOperand)));
    const SubobjectSchema* schema = FindSchema(subobject.kind);
    if (!ok_ || schema == nullptr) return Error("expected a name and a known kind");
    for (const SubobjectField& field : schema->fields) {
      ReadField(node, field, subobject);
      if (!ok_) return Error("the operand for {} is malformed", field.key);
    }
    RETURN_IF_ERROR(budget_.status());
    return subobject;
  }

 private:
  ir::MdId Operand(ir::MdId node, size_t index) const { return module_.metadata.OperandOrNull(node, index); }

  uint32_t Word(ir::MdId id) {
    const std::optional<uint64_t> number = module_.AsUnsigned(id);
    ok_ = ok_ && number.has_value();
    return static_cast<uint32_t>(number.value_or(0));
  }

  std::string String(ir::MdId id) {
    const std::optional<std::string_view> string = module_.AsString(id);
    ok_ = ok_ && string.has_value();
    return budget_.Copy(string.value_or(""));
  }

  std::string Bytes(ir::MdId wrapper) {
    const ir::Value data = module_.metadata.value(Operand(wrapper, 0));
    ok_ = ok_ && module_.Is(data, ir::ConstantKind::kData);
    return ok_ ? budget_.Copy(module_.strings[module_.constants[data].bytes()]) : std::string();
  }

  void ReadField(ir::MdId node, const SubobjectField& field, Subobject& subobject) {
    const ir::MdId operand = Operand(node, kFirstFieldOperand + field.operand);
    switch (field.type) {
      case SubobjectField::kWord:
        subobject.*field.word = Word(operand);
        break;
      case SubobjectField::kString:
        subobject.*field.string = String(operand);
        break;
      case SubobjectField::kExports:
        ok_ = module_.metadata.IsNode(operand);
        for (const ir::MdId name : module_.metadata.operands(operand)) subobject.exports.push_back(String(name));
        break;
      case SubobjectField::kRootSignature:
        subobject.root_signature = Bytes(operand);
        subobject.root_signature_source = String(Operand(node, kFirstFieldOperand + field.operand + 1));
        break;
    }
  }

  const ir::Module& module_;
  SubobjectBudget budget_;
  bool ok_ = true;
};

}  // namespace

absl::StatusOr<std::vector<Subobject>> ReadSubobjects(const ir::Module& module, const Limits& limits) {
  SubobjectReader reader(module, limits);
  std::vector<Subobject> subobjects;
  for (const ir::MdId node : module.Named(dxil::kSubobjectsName)) {
    absl::StatusOr<Subobject> subobject = reader.Read(node);
    if (!subobject.ok()) {
      return At(fmt::format("{}, subobject {}", dxil::kSubobjectsName, subobjects.size()), subobject.status());
    }
    subobjects.push_back(*std::move(subobject));
  }
  return subobjects;
}

}  // namespace dxilkit::container
