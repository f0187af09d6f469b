// Attributes of functions, parameters and calls, as interned sets and lists.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

#include "ir/support/intern_table.h"
#include "ir/support/slice.h"
#include "ir/value.h"

namespace dxilkit::ir {

// X(id, keyword, bitcode number, takes an integer), in the order in which LLVM 3.7 sorts them.
#define DXILKIT_ATTRIBUTES(X)                                    \
  X(kAlign, "align", 1, true)                                    \
  X(kAlwaysInline, "alwaysinline", 2, false)                     \
  X(kBuiltin, "builtin", 35, false)                              \
  X(kByVal, "byval", 3, false)                                   \
  X(kInAlloca, "inalloca", 38, false)                            \
  X(kCold, "cold", 36, false)                                    \
  X(kConvergent, "convergent", 43, false)                        \
  X(kInlineHint, "inlinehint", 4, false)                         \
  X(kInReg, "inreg", 5, false)                                   \
  X(kJumpTable, "jumptable", 40, false)                          \
  X(kMinSize, "minsize", 6, false)                               \
  X(kNaked, "naked", 7, false)                                   \
  X(kNest, "nest", 8, false)                                     \
  X(kNoAlias, "noalias", 9, false)                               \
  X(kNoBuiltin, "nobuiltin", 10, false)                          \
  X(kNoCapture, "nocapture", 11, false)                          \
  X(kNoDuplicate, "noduplicate", 12, false)                      \
  X(kNoImplicitFloat, "noimplicitfloat", 13, false)              \
  X(kNoInline, "noinline", 14, false)                            \
  X(kNonLazyBind, "nonlazybind", 15, false)                      \
  X(kNonNull, "nonnull", 39, false)                              \
  X(kDereferenceable, "dereferenceable", 41, true)               \
  X(kDereferenceableOrNull, "dereferenceable_or_null", 42, true) \
  X(kNoRedZone, "noredzone", 16, false)                          \
  X(kNoReturn, "noreturn", 17, false)                            \
  X(kNoUnwind, "nounwind", 18, false)                            \
  X(kOptSize, "optsize", 19, false)                              \
  X(kOptNone, "optnone", 37, false)                              \
  X(kReadNone, "readnone", 20, false)                            \
  X(kReadOnly, "readonly", 21, false)                            \
  X(kArgMemOnly, "argmemonly", 45, false)                        \
  X(kReturned, "returned", 22, false)                            \
  X(kReturnsTwice, "returns_twice", 23, false)                   \
  X(kSignExt, "signext", 24, false)                              \
  X(kAlignStack, "alignstack", 25, true)                         \
  X(kSsp, "ssp", 26, false)                                      \
  X(kSspReq, "sspreq", 27, false)                                \
  X(kSspStrong, "sspstrong", 28, false)                          \
  X(kSafeStack, "safestack", 44, false)                          \
  X(kSRet, "sret", 29, false)                                    \
  X(kSanitizeAddress, "sanitize_address", 30, false)             \
  X(kSanitizeThread, "sanitize_thread", 31, false)               \
  X(kSanitizeMemory, "sanitize_memory", 32, false)               \
  X(kUwTable, "uwtable", 33, false)                              \
  X(kZeroExt, "zeroext", 34, false)

enum class AttrKind : uint8_t {
#define DXILKIT_ROW(id, ...) id,
  DXILKIT_ATTRIBUTES(DXILKIT_ROW)
#undef DXILKIT_ROW
      kModern,  // A keyword that 3.7 lacks, or lacks in this form: noundef, captures(none), sret(%T).
  kString,      // "key" or "key"="text".
};

struct AttrInfo {
  std::string_view keyword;
  uint8_t bitcode;
  bool takes_integer;
};

// Indexed by AttrKind, up to kModern.
inline constexpr AttrInfo kAttributes[] = {
#define DXILKIT_ROW(id, keyword, bitcode, takes_integer) {keyword, bitcode, takes_integer},
    DXILKIT_ATTRIBUTES(DXILKIT_ROW)
#undef DXILKIT_ROW
};
constexpr const AttrInfo& InfoOf(AttrKind kind) { return kAttributes[static_cast<size_t>(kind)]; }

struct Attribute {
  AttrKind kind = AttrKind::kString;
  StringId key;   // kModern: the keyword. kString: the key.
  StringId text;  // kModern: what stands in its parentheses, if that is no type. kString: the value, if not empty.
  TypeId type;    // kModern: the type in its parentheses.
  uint64_t integer = 0;
  bool has_key() const { return kind == AttrKind::kModern || kind == AttrKind::kString; }
  friend bool operator==(const Attribute&, const Attribute&) = default;
};

// The id that names nothing is the empty set, or list.
using AttrSetId = Id<struct AttrSetTag>;
using AttrListId = Id<struct AttrListTag>;

inline constexpr uint32_t kReturnSlot = 0;
inline constexpr uint32_t kFunctionSlot = UINT32_MAX;
constexpr uint32_t ParameterSlot(uint32_t parameter) { return parameter + 1; }

struct AttrSlot {
  uint32_t slot = 0;
  AttrSetId set;
  friend bool operator==(AttrSlot, AttrSlot) = default;
};

class AttributePool {
 public:
  // Sorts as LLVM does: plain ones, those with an integer by that integer, then modern ones and strings by key.
  // Of two with one kind or key the later stays.
  AttrSetId Set(absl::Span<const Attribute> attributes, const StringPool& strings);
  // Sorts by slot and drops empty sets. No slot may occur twice.
  AttrListId List(absl::Span<const AttrSlot> slots);
  AttrListId WithSet(AttrListId list, uint32_t slot, AttrSetId set);

  Slice<Attribute> operator[](AttrSetId set) const { return {attributes_, set ? sets_[set.index()] : Range()}; }
  Slice<AttrSlot> operator[](AttrListId list) const { return {slots_, list ? lists_[list.index()] : Range()}; }
  AttrSetId SetAt(AttrListId list, uint32_t slot) const;
  bool Has(AttrListId list, uint32_t slot, AttrKind kind) const;

  // What `align` states of a parameter; 1 without it.
  uint64_t AlignmentOf(AttrListId list, size_t parameter) const;

  size_t set_count() const { return sets_.size(); }
  size_t list_count() const { return lists_.size(); }

 private:
  Pool<Attribute> attributes_;
  Pool<Range> sets_;
  Pool<AttrSlot> slots_;
  Pool<Range> lists_;
  InternTable set_table_;
  InternTable list_table_;
};

}  // namespace dxilkit::ir
