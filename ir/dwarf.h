// The names and numbers of DWARF, and of LLVM's debug flags, as debug info uses them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace dxilkit::ir::dwarf {

inline constexpr uint64_t kTagBaseType = 0x24;
inline constexpr uint64_t kTagTemplateValueParameter = 0x30;
inline constexpr uint64_t kTagAutoVariable = 0x100;
inline constexpr uint64_t kTagArgVariable = 0x101;

inline constexpr uint64_t kLanguageCPlusPlus = 0x04;

inline constexpr uint64_t kOpDeref = 0x06;
inline constexpr uint64_t kOpPlus = 0x22;  // In LLVM 3.7 it takes an argument, like today's plus_uconst.
inline constexpr uint64_t kOpPlusUconst = 0x23;
inline constexpr uint64_t kOpBitPiece = 0x9d;  // In LLVM 3.7: offset, size, like today's fragment.
inline constexpr uint64_t kOpStackValue = 0x9f;
inline constexpr uint64_t kOpFragment = 0x1000;
inline constexpr uint64_t kOpConvert = 0x1001;

// The DIFlag bits that LLVM 3.7 has.
inline constexpr uint64_t kLegacyFlagsMask = 0x7fff;

// The bits of spFlags that LLVM 3.7 holds in fields of their own.
inline constexpr uint64_t kSubprogramVirtualityMask = 3;
inline constexpr uint64_t kSubprogramLocal = 1 << 2;
inline constexpr uint64_t kSubprogramDefinition = 1 << 3;
inline constexpr uint64_t kSubprogramOptimized = 1 << 4;

enum class Group : uint8_t {
  kTag,
  kEncoding,
  kLanguage,
  kVirtuality,
  kEmissionKind,
  kOperation,
  kFlag,
  kSubprogramFlag,
};

struct Name {
  char suffix[30];         // Follows the group's prefix. Held in place, so the tables need no relocations.
  bool is_modern;          // LLVM 3.7 does not know it.
  uint8_t argument_count;  // Of an operation, as LLVM reads it today.
  uint32_t value;
};

// "DW_TAG_", "DIFlag" and so on.
std::string_view Prefix(Group group);
// Among flags, those of several bits come before their parts.
std::span<const Name> Names(Group group);
// Null if there is none. `spelling` includes the prefix.
const Name* Find(Group group, std::string_view spelling);
const Name* Find(Group group, uint64_t value);

// The number of arguments of an operation in a 3.7 expression.
size_t LegacyArgumentCount(uint64_t operation);
// Whether the words are deref and plus operations with at most a final bit_piece.
bool IsValidLegacyExpression(std::span<const uint64_t> words);

}  // namespace dxilkit::ir::dwarf
