// Writes the records of the module block itself. Their layouts are in read/globals.cc.
#include <algorithm>

#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"
#include "ir/support/hash_map.h"

namespace dxilkit::bitcode {
namespace {

using ir::Global;
using ir::GlobalId;

class GlobalWriter {
 public:
  explicit GlobalWriter(WriterState& state) : state_(state), module_(state.module), numbers_(state.numbers) {}

  void Run() {
    for (const ir::ComdatId comdat : numbers_.comdats()) WriteComdat(module_.comdats[comdat.index()]);
    WriteText(module_code::kTriple, module_.triple);
    WriteText(module_code::kDataLayout, module_.data_layout);
    WriteText(module_code::kAsm, module_.module_asm);
    for (const GlobalId id : module_.variables) Survey(module_[id]);
    for (const GlobalId id : module_.functions) Survey(module_[id]);
    const uint32_t plain_variable = module_.variables.empty() ? kUnabbreviated : DefinePlainVariable();
    for (const GlobalId id : module_.variables) WriteVariable(module_[id], plain_variable);
    for (const GlobalId id : module_.functions) WriteFunction(module_[id]);
    for (const GlobalId id : module_.aliases) WriteAlias(module_[id]);
  }

 private:
  using NameTable = HashMap<StringId, uint32_t>;

  template <typename... Fields>
  void Add(Fields... fields) {
    (state_.Add(static_cast<uint64_t>(fields)), ...);
  }

  void WriteText(uint32_t code, std::string_view text) {
    if (text.empty()) return;
    state_.AddSignedText<uint32_t>(text);
    state_.Emit(code);
  }

  void WriteComdat(const ir::Comdat& comdat) {
    const std::string_view name = module_.strings[comdat.name];
    Add(comdat.kind, name.size());
    state_.AddText(name);
    state_.Emit(module_code::kComdat);
  }

  void Survey(const Global& global) {
    greatest_align_ = std::max(greatest_align_, global.align);
    if (global.is_variable()) greatest_type_ = std::max(greatest_type_, numbers_[global.value_type]);
    Introduce(sections_, global.section, module_code::kSectionName);
    Introduce(collectors_, global.garbage_collector, module_code::kCollectorName);
  }

  void Introduce(NameTable& table, StringId name, uint32_t code) {
    const std::string_view text = module_.strings[name];
    if (!text.empty() && table.try_emplace(name, static_cast<uint32_t>(table.size() + 1)).second) WriteText(code, text);
  }

  static uint32_t NumberIn(const NameTable& table, StringId name) {
    const auto found = name ? table.find(name) : table.end();
    return found != table.end() ? found->second : 0;
  }

  uint32_t DefinePlainVariable() {
    const auto field_or_zero = [](uint64_t greatest) {
      return greatest == 0 ? Field::Literal(0) : FieldUpTo(greatest);
    };
    return state_.stream.Define({Field::Literal(module_code::kVariable), FieldUpTo(greatest_type_), Field::Vbr(6),
                                 Field::Vbr(6), Field::Fixed(5), field_or_zero(greatest_align_.code()),
                                 field_or_zero(sections_.size())});
  }

  void WriteVariable(const Global& variable, uint32_t plain_abbreviation) {
    const uint64_t flags = uint64_t{module_.types.address_space(variable.type)} << kVariableAddressSpaceShift |
                           kVariableHasValueType | (variable.is_constant ? kVariableIsConstant : 0);
    Add(numbers_[variable.value_type], flags, numbers_.OrZero(variable.initializer), variable.linkage,
        variable.align.code(), NumberIn(sections_, variable.section));
    const size_t plain_size = state_.record.size();
    Add(variable.visibility, variable.thread_local_mode, variable.unnamed_addr, variable.is_externally_initialized,
        variable.dll_storage, numbers_.OrZero(variable.comdat));
    const std::span<const uint64_t> optional = std::span(state_.record).subspan(plain_size);
    const bool is_plain = std::all_of(optional.begin(), optional.end(), [](uint64_t field) { return field == 0; });
    if (is_plain) state_.record.resize(plain_size);
    state_.Emit(module_code::kVariable, is_plain ? plain_abbreviation : kUnabbreviated);
  }

  void WriteFunction(const Global& function) {
    Add(numbers_[function.value_type], function.calling_convention, function.is_declaration(), function.linkage,
        numbers_.OrZero(function.attributes), function.align.code(), NumberIn(sections_, function.section),
        function.visibility, NumberIn(collectors_, function.garbage_collector), function.unnamed_addr,
        numbers_.OrZero(function.prologue), function.dll_storage, numbers_.OrZero(function.comdat),
        numbers_.OrZero(function.prefix), numbers_.OrZero(function.personality));
    state_.Emit(module_code::kFunction);
  }

  void WriteAlias(const Global& alias) {
    Add(numbers_[alias.type], numbers_[alias.initializer], alias.linkage, alias.visibility, alias.dll_storage,
        alias.thread_local_mode, alias.unnamed_addr);
    state_.Emit(module_code::kAlias);
  }

  WriterState& state_;
  const ir::Module& module_;
  const Numbering& numbers_;
  NameTable sections_;
  NameTable collectors_;
  ir::Align greatest_align_;
  uint32_t greatest_type_ = 0;
};

}  // namespace

void WriteGlobals(WriterState& state) { GlobalWriter(state).Run(); }

}  // namespace dxilkit::bitcode
