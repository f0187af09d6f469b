// Printing a module's top level: target, structs, globals, function headings and attribute groups.
#include "ir/support/scan.h"
#include "ir/support/status.h"
#include "ir/text/keywords.h"
#include "ir/text/module_printer.h"

namespace dxilkit::text {

using ir::Global;
using ir::GlobalId;

ModulePrinter::ModulePrinter(const ir::Module& module, const PrintOptions& options, Output& out)
    : module_(module), options_(options), out_(out), numbering_(module), call_heads_(module.global_id_count()) {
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

ModulePrinter::ModulePrinter(const ir::Module& module, const PrintOptions& options, Output& out, const Numbers& numbers)
    : module_(module), options_(options), out_(out), numbers_(&numbers), id_mask_(0), call_heads_(1) {
  out.RememberNothing();
  locals_.insts.assign(1, {});
}

void ModulePrinter::PutModule() {
  PutTarget();
  PutStructs();
  PutComdats();
  if (!module_.variables.empty()) Put('\n');
  for (const GlobalId id : module_.variables) PutVariable(id);
  if (!module_.aliases.empty()) Put('\n');
  for (const GlobalId id : module_.aliases) PutAlias(id);
  for (size_t ordinal = 0; ordinal < module_.functions.size() && !out_.overflowed(); ++ordinal) PutFunction(ordinal);
  PutAttributeGroups();
  if (!module_.named_metadata.empty()) Put('\n');
  for (const ir::NamedMetadata& named : module_.named_metadata) PutNamedMetadata(named);
  if (!numbering_->nodes.ids().empty()) Put('\n');
  for (const ir::MdId node : numbering_->nodes.ids()) {
    if (out_.overflowed()) return;
    PutNodeDefinition(node);
    if (options_.annotator != nullptr) PutAnnotation(options_.annotator->OnNode(node));
    Put('\n');
    out_.OfferToSink();
  }
}

void ModulePrinter::PutAnnotation(const std::string& text) {
  if (!text.empty()) Put(kAnnotationMark, std::string_view(Printable(text)));
}

void ModulePrinter::PutTarget() {
  if (!module_.source_filename.empty()) Put("source_filename = ", String{module_.source_filename}, '\n');
  if (!module_.data_layout.empty()) Put("target datalayout = ", String{module_.data_layout, kKeepHighBytes}, '\n');
  if (!module_.triple.empty()) Put("target triple = ", String{module_.triple, kKeepHighBytes}, '\n');
  if (!module_.module_asm.empty()) Put('\n');
  for (std::string_view rest = module_.module_asm; !rest.empty();) {
    Put("module asm ", String{TakeUntil(rest, '\n')}, '\n');
  }
}

void ModulePrinter::PutStructs() {
  const Pool<ir::TypeId>* const lists[] = {&numbering_->unnamed_structs.ids(), &numbering_->named_structs};
  if (!lists[0]->empty() || !lists[1]->empty()) Put('\n');
  for (const Pool<ir::TypeId>* list : lists) {
    for (const ir::TypeId id : *list) {
      Put(id, " = type ");
      PutStructBody(id);
      Put('\n');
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
    const ir::Comdat& comdat = module_.comdats[id.index()];
    Put("\n$", comdat.name, " = comdat ", WordOf(kComdatKinds, comdat.kind), '\n');
  }
}

// With a space after it, unless it is empty.
void ModulePrinter::PutWord(std::string_view word) {
  if (!word.empty()) Put(word, ' ');
}

// Each word with a space in front.
void ModulePrinter::PutLinkage(const Global& global) {
  const bool is_external = global.linkage == ir::Linkage::kExternal;
  const bool shows_linkage = !is_external || (global.is_variable() && !global.initializer);
  for (const std::string_view word :
       {shows_linkage ? WordOf(kLinkages, global.linkage) : "",
        std::string_view(global.is_dso_local ? "dso_local" : ""), WordOf(kVisibilities, global.visibility),
        WordOf(kDllStorages, global.dll_storage)}) {
    if (!word.empty()) Put(' ', word);
  }
}

void ModulePrinter::PutStorage(const Global& global) {
  if (global.thread_local_mode != ir::ThreadLocal::kNo) Put(" thread_local");
  if (const std::string_view model = WordOf(kThreadLocalModels, global.thread_local_mode); !model.empty()) {
    Put('(', model, ')');
  }
  if (global.unnamed_addr != ir::UnnamedAddr::kNo) Put(' ', WordOf(kUnnamedAddrs, global.unnamed_addr));
}

void ModulePrinter::PutComdatUse(const Global& global) {
  if (!global.comdat) return;
  if (global.is_variable()) Put(',');
  Put(" comdat");
  const StringId name = module_.comdats[global.comdat.index()].name;
  if (name != global.name) Put("($", name, ')');
}

void ModulePrinter::PutVariable(GlobalId id) {
  const Global& variable = module_[id];
  Put(id, " =");
  PutLinkage(variable);
  PutStorage(variable);
  Put(AddressSpace{module_.types.address_space(variable.type)});
  if (variable.is_externally_initialized) Put(" externally_initialized");
  Put(variable.is_constant ? " constant " : " global ", variable.value_type);
  if (variable.initializer) Put(' ', variable.initializer);
  if (variable.section) Put(", section ", String{module_.strings[variable.section]});
  PutComdatUse(variable);
  PutAlign(variable.align);
  for (const ir::Attachment attachment : variable.attachments) Put(", ", attachment);
  if (options_.annotator != nullptr) PutAnnotation(options_.annotator->OnVariable(id));
  Put('\n');
}

void ModulePrinter::PutAlias(GlobalId id) {
  const Global& alias = module_[id];
  Put(id, " =");
  PutLinkage(alias);
  PutStorage(alias);
  Put(" alias ");
  if (!module_.types.pointee(alias.type)) Put(alias.value_type, ", ");
  const bool has_type = alias.initializer && !module_.Is(alias.initializer, ir::ConstantKind::kExpression);
  if (has_type) Put(module_.TypeOf(alias.initializer), ' ');
  Put(alias.initializer, '\n');
}

void ModulePrinter::PutFunction(size_t ordinal) {
  const GlobalId id = module_.functions[ordinal];
  const Global& function = module_[id];
  const auto put_attachments = [&] {
    for (const ir::Attachment attachment : function.attachments) Put(' ', attachment);
  };
  EnterFunction(id);
  Put('\n');
  PutAttributeComment(function.attributes);
  Put(function.body.empty() ? "declare" : "define");
  if (function.body.empty()) put_attachments();
  PutLinkage(function);
  PutCallingConvention(function.calling_convention);
  PutAttributes(module_.attributes.SetAt(function.attributes, ir::kReturnSlot));
  Put(' ', module_.types.result(function.value_type), ' ', id);
  PutParameters(function);
  PutFunctionProperties(function);
  if (function.body.empty()) return Put('\n');
  put_attachments();
  Put(" {");
  PutBody(ordinal);
  Put("}\n");
}

void ModulePrinter::PutAttributeComment(ir::AttrListId list) {
  const ir::AttrSetId set = module_.attributes.SetAt(list, ir::kFunctionSlot);
  // Strings sort last, and are left out.
  if (!set || module_.attributes[set][0].kind == ir::AttrKind::kString) return;
  Cached(Entry(attribute_comment_spellings_, set.index()), [&] {
    Put("; Function Attrs:");
    for (const ir::Attribute& attribute : module_.attributes[set]) {
      if (attribute.kind == ir::AttrKind::kString) break;
      Put(' ');
      PutAttribute(attribute, false);
    }
    Put('\n');
  });
}

void ModulePrinter::PutParameters(const Global& function) {
  const Slice<ir::TypeId> parameters = module_.types.parameters(function.value_type);
  absl::Span<const ir::AttrSlot> slots = module_.attributes[function.attributes].span();
  Put('(');
  for (uint32_t i = 0; i < parameters.size(); ++i) {
    if (i != 0) Put(", ");
    Put(parameters[i]);
    while (!slots.empty() && slots.front().slot < ir::ParameterSlot(i)) slots.remove_prefix(1);
    if (!slots.empty() && slots.front().slot == ir::ParameterSlot(i)) PutAttributes(slots.front().set);
    if (!function.body.empty() && locals_.arguments[i].size == 0) Put(' ', ir::Value::Argument(i));
  }
  if (module_.types[function.value_type].is_variadic) Put(parameters.empty() ? "..." : ", ...");
  Put(')');
}

void ModulePrinter::PutFunctionProperties(const Global& function) {
  PutStorage(function);
  Put(AddressSpace{module_.types.address_space(function.type)});
  PutAttributeGroup(function.attributes);
  if (function.section) Put(" section ", String{module_.strings[function.section]});
  PutComdatUse(function);
  if (function.align.code() != 0) Put(" align ", function.align.bytes());
  if (function.garbage_collector) Put(" gc ", String{module_.strings[function.garbage_collector], kKeepHighBytes});
  if (function.prefix) Put(" prefix ", Typed{function.prefix});
  if (function.prologue) Put(" prologue ", Typed{function.prologue});
  if (function.personality) Put(" personality ", Typed{function.personality});
}

void ModulePrinter::PutAttributeGroups() {
  const Sequence<ir::AttrSetId>& groups = numbering_->attribute_groups;
  if (!groups.ids().empty()) Put('\n');
  for (const ir::AttrSetId set : groups.ids()) {
    Put("attributes #", groups[set], " = { ");
    PutEach(module_.attributes[set], " ", [&](const ir::Attribute& attribute) { PutAttribute(attribute, true); });
    Put(" }\n");
  }
}

}  // namespace dxilkit::text
