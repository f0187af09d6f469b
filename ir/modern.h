// What the text and the bitcode of LLVM 15 to 22 both have and LLVM 3.7 lacks, under its name and its number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace dxilkit::ir {

inline constexpr uint32_t kOldestModernLlvm = 15;
inline constexpr uint32_t kNewestModernLlvm = 22;

inline constexpr uint64_t kFirstModernAttribute = 46;
// In the order of their numbers in the bitcode.
// clang-format off
inline constexpr std::string_view kModernAttributes[] = {
    "swiftself", "swifterror", "norecurse", "inaccessiblememonly", "inaccessiblemem_or_argmemonly", "allocsize",
    "writeonly", "speculatable", "strictfp", "sanitize_hwaddress", "nocf_check", "optforfuzzing", "shadowcallstack",
    "speculative_load_hardening", "immarg", "willreturn", "nofree", "nosync", "sanitize_memtag", "preallocated",
    "nomerge", "null_pointer_is_valid", "noundef", "byref", "mustprogress", "nocallback", "hot", "noprofile",
    "vscale_range", "swiftasync", "nosanitize_coverage", "elementtype", "disable_sanitizer_instrumentation",
    "nosanitize_bounds", "allocalign", "allocptr", "allockind", "presplitcoroutine", "fn_ret_thunk_extern",
    "skipprofile", "memory", "nofpclass", "optdebug", "writable", "coro_only_destroy_when_complete", "dead_on_unwind",
    "range", "sanitize_numerical_stability", "initializes", "hybrid_patchable", "sanitize_realtime",
    "sanitize_realtime_blocking", "coro_elide_safe", "noext", "nodivergencesource", "sanitize_type", "captures",
    "dead_on_return", "sanitize_alloc_token", "nocreateundeforpoison", "denormal_fpenv"};
// clang-format on

// A debug record is held as a call.
struct DebugRecord {
  std::string_view keyword;
  uint32_t bitcode;
  std::string_view intrinsic;
  size_t argument_count;
};
inline constexpr DebugRecord kDebugRecords[] = {{"#dbg_value", 61, "llvm.dbg.value", 3},
                                                {"#dbg_declare", 62, "llvm.dbg.declare", 3},
                                                {"#dbg_declare_value", 66, "llvm.dbg.declare", 3},
                                                {"#dbg_assign", 63, "llvm.dbg.assign", 6},
                                                {"#dbg_label", 65, "llvm.dbg.label", 1}};

// The operand bundles that only hint, and so can go.
inline constexpr std::string_view kHintBundles[] = {
    "convergencectrl", "align", "nonnull", "dereferenceable", "noundef", "separate_storage", "cold", "ignore"};

}  // namespace dxilkit::ir
