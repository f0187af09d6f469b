// The keywords that parser and printer share, beyond those of ir/opcodes.h, and a constant-time way to look one up.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "ir/debug_info.h"
#include "ir/debug_node.h"
#include "ir/global.h"

namespace dxilkit::text {

template <typename T>
struct Keyword {
  std::string_view word;
  T value;
};

// Empty if the value has none, as defaults do not.
template <typename T, size_t N>
constexpr std::string_view WordOf(const Keyword<T> (&table)[N], T value) {
  for (const Keyword<T>& keyword : table) {
    if (keyword.value == value) return keyword.word;
  }
  return {};
}

// clang-format off
inline constexpr Keyword<ir::Linkage> kLinkages[] = {
    {"external", ir::Linkage::kExternal}, {"internal", ir::Linkage::kInternal}, {"private", ir::Linkage::kPrivate},
    {"linkonce", ir::Linkage::kLinkOnce}, {"linkonce_odr", ir::Linkage::kLinkOnceOdr}, {"weak", ir::Linkage::kWeak},
    {"weak_odr", ir::Linkage::kWeakOdr}, {"common", ir::Linkage::kCommon}, {"appending", ir::Linkage::kAppending},
    {"extern_weak", ir::Linkage::kExternWeak}, {"available_externally", ir::Linkage::kAvailableExternally}};

inline constexpr Keyword<ir::Visibility> kVisibilities[] = {
    {"hidden", ir::Visibility::kHidden}, {"protected", ir::Visibility::kProtected}};

inline constexpr Keyword<ir::DllStorage> kDllStorages[] = {
    {"dllimport", ir::DllStorage::kImport}, {"dllexport", ir::DllStorage::kExport}};

inline constexpr Keyword<ir::ThreadLocal> kThreadLocalModels[] = {
    {"localdynamic", ir::ThreadLocal::kLocalDynamic}, {"initialexec", ir::ThreadLocal::kInitialExec},
    {"localexec", ir::ThreadLocal::kLocalExec}};

inline constexpr Keyword<ir::UnnamedAddr> kUnnamedAddrs[] = {
    {"unnamed_addr", ir::UnnamedAddr::kGlobal}, {"local_unnamed_addr", ir::UnnamedAddr::kLocal}};

inline constexpr Keyword<ir::ComdatKind> kComdatKinds[] = {
    {"any", ir::ComdatKind::kAny}, {"exactmatch", ir::ComdatKind::kExactMatch}, {"largest", ir::ComdatKind::kLargest},
    {"noduplicates", ir::ComdatKind::kNoDuplicates}, {"samesize", ir::ComdatKind::kSameSize},
    {"nodeduplicate", ir::ComdatKind::kNoDuplicates}};

inline constexpr Keyword<uint32_t> kCallingConventions[] = {
    {"ccc", 0}, {"fastcc", 8}, {"coldcc", 9}, {"ghccc", 10}, {"webkit_jscc", 12}, {"anyregcc", 13},
    {"preserve_mostcc", 14}, {"preserve_allcc", 15}, {"x86_stdcallcc", 64}, {"x86_fastcallcc", 65}, {"arm_apcscc", 66},
    {"arm_aapcscc", 67}, {"arm_aapcs_vfpcc", 68}, {"msp430_intrcc", 69}, {"x86_thiscallcc", 70}, {"ptx_kernel", 71},
    {"ptx_device", 72}, {"spir_func", 75}, {"spir_kernel", 76}, {"intel_ocl_bicc", 77}, {"x86_64_sysvcc", 78},
    {"x86_64_win64cc", 79}, {"x86_vectorcallcc", 80}};

// In the order in which they print. `fast` hides the other fast-math flags.
inline constexpr Keyword<uint32_t> kFlagKeywords[] = {
    {"fast", ir::kFast}, {"reassoc", ir::kReassociate}, {"nnan", ir::kNoNans}, {"ninf", ir::kNoInfs},
    {"nsz", ir::kNoSignedZeros}, {"arcp", ir::kAllowReciprocal}, {"contract", ir::kContract},
    {"afn", ir::kApproximateFunctions}, {"inbounds", ir::kInBounds}, {"nusw", ir::kNoUnsignedSignedWrap},
    {"nuw", ir::kNoUnsignedWrap}, {"nsw", ir::kNoSignedWrap}, {"exact", ir::kExact}, {"volatile", ir::kVolatile},
    {"inalloca", ir::kInAlloca}, {"disjoint", ir::kDisjoint}, {"nneg", ir::kNonNegative}, {"samesign", ir::kSameSign}};

// The bits are the bitcode's.
inline constexpr Keyword<uint32_t> kInlineAsmFlags[] = {{"sideeffect", 1}, {"alignstack", 2}, {"inteldialect", 4}};
// clang-format on

// A hash table over the words of a table's rows, built at compile time. Words have at least two characters.
template <size_t N>
class KeywordIndex {
 public:
  static constexpr size_t kAbsent = N;

  template <typename Row, typename WordOfRow>
  constexpr KeywordIndex(const Row (&rows)[N], WordOfRow word_of) {
    slots_.fill(kAbsent);
    for (size_t row = 0; row < N; ++row) {
      words_[row] = word_of(rows[row]);
      size_t slot = Hash(words_[row]);
      while (slots_[slot] != kAbsent) slot = (slot + 1) % kSlotCount;
      slots_[slot] = static_cast<uint8_t>(row);
    }
  }

  // The number of the row, or kAbsent.
  size_t Find(std::string_view word) const {
    if (word.size() < 2) return kAbsent;
    size_t slot = Hash(word);
    while (slots_[slot] != kAbsent && words_[slots_[slot]] != word) slot = (slot + 1) % kSlotCount;
    return slots_[slot];
  }

 private:
  static_assert(N < UINT8_MAX);
  static constexpr size_t kSlotCount = std::bit_ceil(8 * N);

  static constexpr size_t Hash(std::string_view word) {
    const auto at = [&](size_t index) -> size_t { return static_cast<uint8_t>(word[index]); };
    return (at(0) * 97 + at(1) * 29 + at(word.size() / 2) * 11 + at(word.size() - 1) * 3 + word.size()) % kSlotCount;
  }

  std::array<std::string_view, N> words_{};
  std::array<uint8_t, kSlotCount> slots_{};
};

inline constexpr KeywordIndex kOpcodeIndex(ir::kOpcodes, [](const ir::OpcodeInfo& info) { return info.keyword; });
inline constexpr KeywordIndex kFlagIndex(kFlagKeywords, [](const Keyword<uint32_t>& flag) { return flag.word; });

// 0 for another word.
inline uint32_t FlagNamed(std::string_view word) {
  const size_t row = kFlagIndex.Find(word);
  return row == kFlagIndex.kAbsent ? 0 : kFlagKeywords[row].value;
}

}  // namespace dxilkit::text
