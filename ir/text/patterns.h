// What the parser remembers of instructions it has read, so that it can read their like without the grammar.
//
// Most lines of a shader differ from an earlier one only in their operands. A pattern is such a line with holes for the
// operands, each of a fixed type. A line that has the same text around operands of those types is the same instruction,
// and as well typed. Patterns that start alike share a path in a tree.
//
// Without them a large shader takes half as long again to parse. patterns_test.cc holds them to the grammar.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/inst.h"
#include "ir/text/lexer.h"

namespace dxilkit::text {

// A statement that starts further right is left to the grammar. Patterns look ahead to the end of the line, so many
// statements on one line would take quadratic time.
inline constexpr uint32_t kLastPatternColumn = 32;

// Text that must match, and after it a hole or the end of the instruction.
struct PatternStep {
  static constexpr uint32_t kNone = 0;

  Mark text = nullptr;
  uint32_t size = 0;
  ir::TypeId hole;               // None at the end.
  Range fixed_operands;          // Those that come before the hole or the end, and that the text spells out.
  uint32_t alternative = kNone;  // What else may come here.
  uint32_t next = kNone;         // After a hole, the first step that may follow; at the end, the index of the result.
};

struct PatternResult {
  ir::Inst inst;
  std::optional<uint32_t> attribute_group;
};

struct Patterns {
  Pool<uint32_t> first_steps;  // By the hash of a line's start. The size is a power of two.
  Pool<PatternStep> steps;     // The first is unused.
  Pool<ir::Value> fixed_operands;
  Pool<PatternResult> results;
};

}  // namespace dxilkit::text
