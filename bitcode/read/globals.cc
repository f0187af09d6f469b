#include "bitcode/read/globals.h"

#include <algorithm>
#include <utility>

#include "bitcode/codes.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {
namespace {

using ir::Global;
using ir::Linkage;

// By number in the bitcode. Several numbers are old spellings of a linkage that has a newer one.
constexpr Linkage kLinkages[] = {Linkage::kExternal,
                                 Linkage::kWeak,
                                 Linkage::kAppending,
                                 Linkage::kInternal,
                                 Linkage::kLinkOnce,
                                 Linkage::kExternal,
                                 Linkage::kExternal,
                                 Linkage::kExternWeak,
                                 Linkage::kCommon,
                                 Linkage::kPrivate,
                                 Linkage::kWeakOdr,
                                 Linkage::kLinkOnceOdr,
                                 Linkage::kAvailableExternally,
                                 Linkage::kPrivate,
                                 Linkage::kPrivate,
                                 Linkage::kExternal,
                                 Linkage::kWeak,
                                 Linkage::kWeakOdr,
                                 Linkage::kLinkOnce,
                                 Linkage::kLinkOnceOdr};
constexpr uint64_t kOldDllImportLinkage = 5;
constexpr uint64_t kOldDllExportLinkage = 6;

}  // namespace

void GlobalReader::ReadRecord() {
  switch (stream_.code()) {
    case module_code::kVersion:
      return ReadVersion();
    case module_code::kTriple:
      module_.triple = stream_.TakeString();
      return;
    case module_code::kDataLayout:
      module_.data_layout = stream_.TakeString();
      return;
    case module_code::kAsm:
      module_.module_asm = stream_.TakeString();
      if (!module_.module_asm.empty() && module_.module_asm.back() != '\n') module_.module_asm += '\n';
      return;
    case module_code::kSectionName:
      return sections_.push_back(module_.strings.InternName(stream_.TakeString()));
    case module_code::kCollectorName:
      return collectors_.push_back(module_.strings.InternName(stream_.TakeString()));
    case module_code::kComdat:
      return ReadComdat();
    case module_code::kVariable:
      return ReadVariable();
    case module_code::kFunction:
      return ReadFunction();
    case module_code::kAlias:
      return ReadAlias();
    default:
      if (!state_.is_modern()) return;
      if (stream_.code() == module_code::kTypedAlias) ReadAlias();
      if (stream_.code() == module_code::kSourceFilename) module_.source_filename = stream_.TakeString();
      if (stream_.code() == module_code::kIndirectFunction) stream_.Fail("ifunc is not supported");
  }
}

void GlobalReader::ResolveConstants() {
  for (const LateConstant& late : late_constants_) {
    if (stream_.ok()) module_[late.global].*late.member = state_.Resolve(late.reference, late.place);
  }
}

void GlobalReader::ReadVersion() {
  const uint64_t version = stream_.Take();
  if (state_.is_modern()) {
    if (version != kModernModuleVersion) stream_.Fail("unknown module version {}", version);
  } else if (version > kModuleVersion) {
    stream_.Fail("this is modern LLVM bitcode (module version {}); DXIL is the bitcode of LLVM 3.7", version);
  }
  state_.has_relative_operands = version >= kModuleVersion;
}

StringId GlobalReader::TakeName() {
  if (!state_.is_modern()) return {};
  const std::string_view table = state_.string_table;
  const uint64_t offset = stream_.Take();
  const uint64_t size = stream_.Take();
  if (offset > table.size() || size > table.size() - offset) stream_.Fail("the name lies outside the string table");
  if (!stream_.ok() || !stream_.Spend(size)) return {};
  return module_.strings.InternName(table.substr(static_cast<size_t>(offset), static_cast<size_t>(size)));
}

void GlobalReader::TakeUnnamedAddr(Global& global) {
  global.unnamed_addr =
      TakeEnum(state_.is_modern() ? ir::UnnamedAddr::kLocal : ir::UnnamedAddr::kGlobal, "unnamed_addr");
}

// The text has `dso_local` only where nothing else implies it.
void GlobalReader::TakeLocality(Global& global) {
  const bool is_implied = ir::IsLocal(global.linkage) ||
                          (global.visibility != ir::Visibility::kDefault && global.linkage != Linkage::kExternWeak);
  global.is_dso_local = state_.is_modern() && stream_.TakeOr(0) != 0 && !is_implied;
}

// COMDAT: [kind, length, character...], or if modern [name, kind]
void GlobalReader::ReadComdat() {
  StringId name = TakeName();
  const ir::ComdatKind kind = std::max(TakeEnum(ir::ComdatKind::kSameSize, "comdat kind"), ir::ComdatKind::kAny);
  if (!name) name = module_.strings.Intern(stream_.TakeString(stream_.Take()));
  if (!comdat_by_name_.Get(name)) {
    comdat_by_name_.Set(name, NextId<ir::ComdatId>(module_.comdats));
    module_.comdats.push_back({name});
  }
  comdats_.push_back(comdat_by_name_.Get(name));
  module_.comdats[comdats_.back().index()].kind = kind;
}

// GLOBALVAR: [type, address space and flags, initializer, linkage, alignment, section], and optionally
// [visibility, thread-local mode, unnamed_addr, externally initialized, DLL storage, comdat]
void GlobalReader::ReadVariable() {
  Global variable{{.kind = ir::GlobalKind::kVariable, .name = TakeName()}};
  const ir::TypeId type = state_.TakeType();
  const uint64_t flags = stream_.Take();
  const bool has_value_type = (flags & kVariableHasValueType) != 0;
  const uint64_t address_space = flags >> kVariableAddressSpaceShift;
  variable.value_type = has_value_type ? type : state_.PointeeOf(type);
  if (!ir::IsValidPointee(module_.types, variable.value_type) || module_.types.IsFunction(variable.value_type)) {
    return stream_.Fail("a variable cannot have type {}", state_.Spell(variable.value_type));
  }
  if (address_space > ir::kMaxAddressSpace) return stream_.Fail("the address space {} is out of range", address_space);
  variable.type = has_value_type ? module_.PointerTo(type, static_cast<uint32_t>(address_space)) : type;
  variable.is_constant = (flags & kVariableIsConstant) != 0;
  TakeOptionalConstant(&Global::initializer, variable.value_type);
  TakeLinkage(variable);
  variable.align = state_.DecodeAlign(stream_.Take());
  variable.section = TakeOptionalEntry(sections_, "section");
  TakeVisibility(variable);
  variable.thread_local_mode = TakeEnum(ir::ThreadLocal::kLocalExec, "thread-local mode");
  TakeUnnamedAddr(variable);
  variable.is_externally_initialized = stream_.TakeOr(0) != 0;
  TakeDllStorage(variable);
  variable.comdat = TakeOptionalEntry(comdats_, "comdat");
  stream_.TakeOr(0);  // Its attributes.
  TakeLocality(variable);
  Add(std::move(variable));
}

// FUNCTION: [type, convention, is declaration, linkage, attributes, alignment, section, visibility], and optionally
// [collector, unnamed_addr, prologue, DLL storage, comdat, prefix, personality]
void GlobalReader::ReadFunction() {
  Global function{{.kind = ir::GlobalKind::kFunction, .name = TakeName()}};
  const ir::TypeId type = state_.TakeType();
  function.value_type = module_.types.IsPointer(type) ? state_.PointeeOf(type) : type;
  if (!module_.types.IsFunction(function.value_type)) {
    return stream_.Fail("a function cannot have type {}", state_.Spell(function.value_type));
  }
  function.type = module_.PointerTo(function.value_type);
  function.calling_convention = TakeEnum(kMaxCallingConvention, "calling convention");
  if (stream_.Take() == 0) definitions_.push_back({NextGlobal(), module_.functions.size()});
  TakeLinkage(function);
  function.attributes = state_.AttributesAt(stream_.Take());
  function.align = state_.DecodeAlign(stream_.Take());
  function.section = TakeOptionalEntry(sections_, "section");
  TakeVisibility(function);
  function.garbage_collector = TakeOptionalEntry(collectors_, "garbage collector");
  TakeUnnamedAddr(function);
  TakeOptionalConstant(&Global::prologue);
  TakeDllStorage(function);
  function.comdat = TakeOptionalEntry(comdats_, "comdat");
  TakeOptionalConstant(&Global::prefix);
  TakeOptionalConstant(&Global::personality);
  TakeLocality(function);
  Add(std::move(function));
}

// ALIAS: [pointer type, aliasee, linkage], and optionally [visibility, DLL storage, thread-local mode, unnamed_addr].
// ALIAS2 has a value type and an address space for the first.
void GlobalReader::ReadAlias() {
  Global alias{{.kind = ir::GlobalKind::kAlias, .name = TakeName()}};
  if (stream_.code() == module_code::kTypedAlias) {
    alias.value_type = state_.TakeType();
    if (!ir::IsValidPointee(module_.types, alias.value_type))
      return stream_.Fail("an alias cannot have type {}", state_.Spell(alias.value_type));
    alias.type = module_.PointerTo(alias.value_type, TakeEnum(ir::kMaxAddressSpace, "address space"));
  } else {
    alias.type = state_.TakeType();
    alias.value_type = state_.PointeeOf(alias.type);
  }
  Postpone(&Global::initializer, {stream_.Take(), alias.type});
  TakeLinkage(alias);
  TakeVisibility(alias);
  TakeDllStorage(alias);
  alias.thread_local_mode = TakeEnum(ir::ThreadLocal::kLocalExec, "thread-local mode");
  TakeUnnamedAddr(alias);
  TakeLocality(alias);
  Add(std::move(alias));
}

void GlobalReader::Add(Global&& global) {
  if (global.name && module_.FindGlobal(global.name))
    stream_.Fail("two globals are named {}", module_.strings[global.name]);
  if (!stream_.Spend(sizeof(Global) / sizeof(uint64_t)) || !stream_.ok()) return;
  const ir::TypeId type = global.type;
  state_.values.push_back({module_.AddGlobal(std::move(global)), type});
}

void GlobalReader::TakeLinkage(Global& global) {
  const uint64_t number = stream_.Take();
  if (number >= std::size(kLinkages)) return stream_.Fail("unknown linkage {}", number);
  global.linkage = kLinkages[number];
  if (number == kOldDllImportLinkage) global.dll_storage = ir::DllStorage::kImport;
  if (number == kOldDllExportLinkage) global.dll_storage = ir::DllStorage::kExport;
}

void GlobalReader::TakeVisibility(Global& global) {
  const ir::Visibility visibility = TakeEnum(ir::Visibility::kProtected, "visibility");
  if (!ir::IsLocal(global.linkage)) global.visibility = visibility;
}

void GlobalReader::TakeDllStorage(Global& global) {
  if (stream_.has_more()) global.dll_storage = TakeEnum(ir::DllStorage::kExport, "DLL storage class");
}

void GlobalReader::TakeOptionalConstant(ir::Value Global::*member, ir::TypeId type) {
  if (const uint64_t number = stream_.TakeOr(0)) Postpone(member, {number - 1, type});
}

void GlobalReader::Postpone(ir::Value Global::*member, ValueReference reference) {
  late_constants_.push_back({NextGlobal(), member, reference, stream_.place()});
}

template <typename Enum>
Enum GlobalReader::TakeEnum(Enum last, std::string_view what) {
  const uint64_t number = stream_.TakeOr(0);
  if (number <= static_cast<uint64_t>(last)) return static_cast<Enum>(number);
  stream_.Fail("unknown {} {}", what, number);
  return last;
}

template <typename IdType>
IdType GlobalReader::TakeOptionalEntry(const std::vector<IdType>& table, std::string_view what) {
  const uint64_t number = stream_.TakeOr(0);
  if (number - 1 < table.size()) return table[static_cast<size_t>(number - 1)];
  if (number != 0) stream_.Fail("{} {} is not defined", what, number);
  return {};
}

}  // namespace dxilkit::bitcode
