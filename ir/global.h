// Variables, functions and aliases. Enum values are LLVM 3.7's bitcode numbers.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/attributes.h"
#include "ir/function.h"
#include "ir/value.h"

namespace dxilkit::ir {

enum class GlobalKind : uint8_t { kVariable, kFunction, kAlias };

enum class Linkage : uint8_t {
  kExternal = 0,
  kAppending = 2,
  kInternal = 3,
  kExternWeak = 7,
  kCommon = 8,
  kPrivate = 9,
  kAvailableExternally = 12,
  kWeak = 16,
  kWeakOdr = 17,
  kLinkOnce = 18,
  kLinkOnceOdr = 19,
};
constexpr bool IsLocal(Linkage linkage) { return linkage == Linkage::kInternal || linkage == Linkage::kPrivate; }

enum class Visibility : uint8_t { kDefault, kHidden, kProtected };
enum class DllStorage : uint8_t { kDefault, kImport, kExport };
enum class ThreadLocal : uint8_t { kNo, kGeneralDynamic, kLocalDynamic, kInitialExec, kLocalExec };
enum class UnnamedAddr : uint8_t { kNo, kGlobal, kLocal };  // kLocal is modern.
enum class ComdatKind : uint8_t { kAny = 1, kExactMatch, kLargest, kNoDuplicates, kSameSize };

using ComdatId = Id<struct ComdatTag>;
struct Comdat {
  StringId name;
  ComdatKind kind = ComdatKind::kAny;
};

// All of a global but its body.
struct GlobalHead {
  GlobalKind kind = GlobalKind::kVariable;
  StringId name;      // Changed only through Module::Rename. None prints as a number.
  TypeId type;        // Of its address: always a pointer.
  TypeId value_type;  // What is at that address; for a function, its function type.
  Linkage linkage = Linkage::kExternal;
  Value initializer;  // A variable's, or the aliasee.
  bool is_constant = false;
  Align align;
  AttrListId attributes;
  uint32_t calling_convention = 0;
  Visibility visibility = Visibility::kDefault;
  DllStorage dll_storage = DllStorage::kDefault;
  ThreadLocal thread_local_mode = ThreadLocal::kNo;
  UnnamedAddr unnamed_addr = UnnamedAddr::kNo;
  bool is_externally_initialized = false;
  bool is_dso_local = false;  // Modern.
  bool is_removed = false;
  StringId section;
  StringId garbage_collector;
  ComdatId comdat;
  Value prefix;
  Value prologue;
  Value personality;
  TextPosition position;
  std::vector<Attachment> attachments;  // By ascending kind, `!dbg` included. Modern on a variable.
};

struct Global : GlobalHead {
  Function body;

  bool is_function() const { return kind == GlobalKind::kFunction; }
  bool is_variable() const { return kind == GlobalKind::kVariable; }
  bool is_declaration() const { return is_function() ? body.empty() : !initializer; }
};

}  // namespace dxilkit::ir
