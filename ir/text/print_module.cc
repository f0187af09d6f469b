// Printing a module's top level: target, structs, globals, function headings and attribute groups.
#include "ir/support/scan.h"
#include "ir/text/keywords.h"
#include "ir/text/module_printer.h"

namespace dxilkit::text {

using ir::Global;
using ir::GlobalId;

ModulePrinter::ModulePrinter(const ir::Module& module, const PrintOptions& options, Output& out)
    : module_(module), options_(options), out_(out), call_heads_(module.global_id_count()) {
  const std::pair<Spelling**, size_t> tables[] = {{&type_spellings_, module.types.size()},
                                                  {&constant_spellings_, module.constants.size()},
                                                  {&typed_constant_spellings_, module.constants.size()},
                                                  {&global_spellings_, module.global_id_count()},
                                                  {&name_spellings_, module.strings.size()},
                                                  {&metadata_spellings_, module.metadata.size()},
                                                  {&attribute_spellings_, module.attributes.set_count()},
                                                  {&attribute_comment_spellings_, module.attributes.set_count()},
                                                  {&attachment_kind_spellings_, module.attachment_kind_count()}};
  size_t total = 0;
  for (const auto& table : tables) total += table.second;
  spellings_.resize(total);
  Spelling* next = spellings_.data();
  for (const auto& [table, size] : tables) *table = std::exchange(next, next + size);
}

void ModulePrinter::PutModule() {
  PutTarget();
  PutStructs();
  PutComdats();
  if (!module_.variables.empty()) out_.Put('\n');
  for (const GlobalId id : module_.variables) PutVariable(id);
  if (!module_.aliases.empty()) out_.Put('\n');
  for (const GlobalId id : module_.aliases) PutAlias(id);
  for (size_t ordinal = 0; ordinal < module_.functions.size() && !out_.overflowed(); ++ordinal) PutFunction(ordinal);
  PutAttributeGroups();
  if (!module_.named_metadata.empty()) out_.Put('\n');
  for (const ir::NamedMetadata& named : module_.named_metadata) PutNamedMetadata(named);
  if (!numbering().nodes.ids().empty()) out_.Put('\n');
  for (const ir::MdId node : numbering().nodes.ids()) {
    if (out_.overflowed()) return;
    PutNodeDefinition(node);
    out_.Put('\n');
  }
}

void ModulePrinter::PutTarget() {
  const auto put_line = [&](std::string_view start, std::string_view text, bool keep_high_bytes) {
    out_.PutText(start);
    out_.PutQuoted(text, keep_high_bytes);
    out_.Put('\n');
  };
  if (!module_.source_filename.empty()) put_line("source_filename = ", module_.source_filename, false);
  if (!module_.data_layout.empty()) put_line("target datalayout = ", module_.data_layout, true);
  if (!module_.triple.empty()) put_line("target triple = ", module_.triple, true);
  if (!module_.module_asm.empty()) out_.Put('\n');
  for (std::string_view rest = module_.module_asm; !rest.empty();) {
    put_line("module asm ", TakeUntil(rest, '\n'), false);
  }
}

void ModulePrinter::PutStructs() {
  const std::vector<ir::TypeId>* const lists[] = {&numbering().unnamed_structs.ids(), &numbering().named_structs};
  if (!lists[0]->empty() || !lists[1]->empty()) out_.Put('\n');
  for (const std::vector<ir::TypeId>* list : lists) {
    for (const ir::TypeId id : *list) {
      PutType(id);
      out_.Put(" = type ");
      PutStructBody(id);
      out_.Put('\n');
    }
  }
}

void ModulePrinter::PutComdats() {
  if (module_.comdats.empty()) return;
  Sequence<ir::ComdatId> used(module_.comdats.size());
  for (const std::vector<GlobalId>* list : {&module_.functions, &module_.variables}) {
    for (const GlobalId id : *list) {
      if (module_[id].comdat) used.Add(module_[id].comdat);
    }
  }
  for (const ir::ComdatId id : used.ids()) {
    out_.Put("\n$");
    PutName(module_.comdats[id.index()].name);
    out_.Put(" = comdat ");
    out_.PutText(WordOf(kComdatKinds, module_.comdats[id.index()].kind));
    out_.Put('\n');
  }
}

// With a space after it, unless it is empty.
void ModulePrinter::PutWord(std::string_view word) {
  if (word.empty()) return;
  out_.PutText(word);
  out_.Put(' ');
}

// Each word with a space in front.
void ModulePrinter::PutLinkage(const Global& global) {
  const bool is_external = global.linkage == ir::Linkage::kExternal;
  const bool shows_linkage = !is_external || (global.is_variable() && !global.initializer);
  for (const std::string_view word :
       {shows_linkage ? WordOf(kLinkages, global.linkage) : "",
        std::string_view(global.is_dso_local ? "dso_local" : ""), WordOf(kVisibilities, global.visibility),
        WordOf(kDllStorages, global.dll_storage)}) {
    if (word.empty()) continue;
    out_.Put(' ');
    out_.PutText(word);
  }
}

void ModulePrinter::PutStorage(const Global& global) {
  if (global.thread_local_mode != ir::ThreadLocal::kNo) out_.Put(" thread_local");
  if (const std::string_view model = WordOf(kThreadLocalModels, global.thread_local_mode); !model.empty()) {
    out_.Put('(');
    out_.PutText(model);
    out_.Put(')');
  }
  if (global.unnamed_addr != ir::UnnamedAddr::kNo) {
    out_.Put(' ');
    out_.PutText(WordOf(kUnnamedAddrs, global.unnamed_addr));
  }
}

void ModulePrinter::PutComdatUse(const Global& global) {
  if (!global.comdat) return;
  if (global.is_variable()) out_.Put(',');
  out_.Put(" comdat");
  const StringId name = module_.comdats[global.comdat.index()].name;
  if (name == global.name) return;
  out_.Put("($");
  PutName(name);
  out_.Put(')');
}

void ModulePrinter::PutVariable(GlobalId id) {
  const Global& variable = module_[id];
  PutGlobalName(id);
  out_.Put(" =");
  PutLinkage(variable);
  PutStorage(variable);
  PutAddressSpace(module_.types.address_space(variable.type));
  if (variable.is_externally_initialized) out_.Put(" externally_initialized");
  variable.is_constant ? out_.Put(" constant ") : out_.Put(" global ");
  PutType(variable.value_type);
  if (variable.initializer) {
    out_.Put(' ');
    PutValue(variable.initializer);
  }
  if (variable.section) {
    out_.Put(", section ");
    out_.PutQuoted(module_.strings[variable.section]);
  }
  PutComdatUse(variable);
  PutAlign(variable.align);
  for (const ir::Attachment attachment : variable.attachments) {
    out_.Put(", ");
    PutAttachment(attachment);
  }
  out_.Put('\n');
}

void ModulePrinter::PutAlias(GlobalId id) {
  const Global& alias = module_[id];
  PutGlobalName(id);
  out_.Put(" =");
  PutLinkage(alias);
  PutStorage(alias);
  out_.Put(" alias ");
  if (!module_.types.pointee(alias.type)) {
    PutType(alias.value_type);
    out_.Put(", ");
  }
  const bool has_type = alias.initializer && !module_.Is(alias.initializer, ir::ConstantKind::kExpression);
  has_type ? PutTypedValue(alias.initializer) : PutValue(alias.initializer);
  out_.Put('\n');
}

void ModulePrinter::PutFunction(size_t ordinal) {
  const GlobalId id = module_.functions[ordinal];
  const Global& function = module_[id];
  const auto put_attachments = [&] {
    for (const ir::Attachment attachment : function.attachments) {
      out_.Put(' ');
      PutAttachment(attachment);
    }
  };
  EnterFunction(id);
  out_.Put('\n');
  PutAttributeComment(function.attributes);
  function.body.empty() ? out_.Put("declare") : out_.Put("define");
  if (function.body.empty()) put_attachments();
  PutLinkage(function);
  PutCallingConvention(function.calling_convention);
  PutAttributes(module_.attributes.SetAt(function.attributes, ir::kReturnSlot));
  out_.Put(' ');
  PutType(module_.types.result(function.value_type));
  out_.Put(' ');
  PutGlobalName(id);
  PutParameters(function);
  PutFunctionProperties(function);
  if (function.body.empty()) return out_.Put('\n');
  put_attachments();
  out_.Put(" {");
  PutBody(ordinal);
  out_.Put("}\n");
}

void ModulePrinter::PutAttributeComment(ir::AttrListId list) {
  const ir::AttrSetId set = module_.attributes.SetAt(list, ir::kFunctionSlot);
  // Strings sort last, and are left out.
  if (!set || module_.attributes[set][0].kind == ir::AttrKind::kString) return;
  Cached(attribute_comment_spellings_[set.index()], [&] {
    out_.Put("; Function Attrs:");
    for (const ir::Attribute& attribute : module_.attributes[set]) {
      if (attribute.kind == ir::AttrKind::kString) break;
      out_.Put(' ');
      PutAttribute(attribute, false);
    }
    out_.Put('\n');
  });
}

void ModulePrinter::PutParameters(const Global& function) {
  const Slice<ir::TypeId> parameters = module_.types.parameters(function.value_type);
  absl::Span<const ir::AttrSlot> slots = module_.attributes[function.attributes].span();
  out_.Put('(');
  for (uint32_t i = 0; i < parameters.size(); ++i) {
    if (i != 0) out_.Put(", ");
    PutType(parameters[i]);
    while (!slots.empty() && slots.front().slot < ir::ParameterSlot(i)) slots.remove_prefix(1);
    if (!slots.empty() && slots.front().slot == ir::ParameterSlot(i)) PutAttributes(slots.front().set);
    if (!function.body.empty() && locals_.arguments[i].size == 0) {
      out_.Put(' ');
      PutValue(ir::Value::Argument(i));
    }
  }
  if (module_.types[function.value_type].is_variadic) out_.PutText(parameters.empty() ? "..." : ", ...");
  out_.Put(')');
}

void ModulePrinter::PutFunctionProperties(const Global& function) {
  const auto put_constant = [&](std::string_view keyword, ir::Value value) {
    if (!value) return;
    out_.PutText(keyword);
    PutTypedValue(value);
  };
  PutStorage(function);
  PutAddressSpace(module_.types.address_space(function.type));
  PutAttributeGroup(function.attributes);
  if (function.section) {
    out_.Put(" section ");
    out_.PutQuoted(module_.strings[function.section]);
  }
  PutComdatUse(function);
  if (function.align.code() != 0) {
    out_.Put(" align ");
    out_.PutNumber(function.align.bytes());
  }
  if (function.garbage_collector) {
    out_.Put(" gc ");
    out_.PutQuoted(module_.strings[function.garbage_collector], /*keep_high_bytes=*/true);
  }
  put_constant(" prefix ", function.prefix);
  put_constant(" prologue ", function.prologue);
  put_constant(" personality ", function.personality);
}

void ModulePrinter::PutAttributeGroups() {
  const Sequence<ir::AttrSetId>& groups = numbering().attribute_groups;
  if (!groups.ids().empty()) out_.Put('\n');
  for (const ir::AttrSetId set : groups.ids()) {
    out_.Put("attributes #");
    out_.PutNumber(groups[set]);
    out_.Put(" = { ");
    PutEach(module_.attributes[set], " ", [&](const ir::Attribute& attribute) { PutAttribute(attribute, true); });
    out_.Put(" }\n");
  }
}

}  // namespace dxilkit::text
