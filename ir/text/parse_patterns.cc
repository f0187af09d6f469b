// Matching instructions against earlier ones, and learning from those that match none: see ir/text/patterns.h.
// A failed match leaves no trace, so the grammar alone decides what is accepted and what an error says.
#include <bit>
#include <cstring>

#include "ir/text/module_parser.h"

namespace dxilkit::text {
namespace {

using ir::Opcode;
using ir::Value;

// Bounds on the work for a line that matches nothing.
constexpr uint32_t kMaxAlternatives = 8;
constexpr size_t kMaxSteps = size_t{1} << 15;

uint64_t WordAt(Mark at) {
  uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  return word;
}

// The first `%`, `(`, `,` or newline from `at` on. It looks at eight characters at a time.
Mark FindOperand(Mark at, Mark last) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  for (; last - at >= static_cast<ptrdiff_t>(sizeof(uint64_t)); at += sizeof(uint64_t)) {
    const uint64_t word = WordAt(at);
    // Each byte that equals `c` borrows, and nothing below the first such byte does.
    const auto equal = [word](char c) { return ((word ^ kOnes * c) - kOnes) & ~(word ^ kOnes * c); };
    const uint64_t found = (equal('%') | equal('(') | equal(',') | equal('\n')) & kOnes << 7;
    if (found != 0) return at + std::countr_zero(found) / 8;
  }
  while (!Is(*at, kEndsPatternStart)) ++at;
  return at;
}

// Of the text before the first operand, roughly: any function of the text would be correct.
size_t HashOfStart(Mark start, Mark last) {
  Mark end = FindOperand(start, last);
  while (*end == '%' && end[1] == 'd' && end[2] == 'x') end = FindOperand(end + 1, last);
  const auto size = static_cast<size_t>(end - start);
  if (size < sizeof(uint64_t)) return size;
  const uint64_t middle = size < 2 * sizeof(uint64_t) ? 0 : WordAt(end - 2 * sizeof(uint64_t));
  return Hasher().Add(WordAt(start) + size).Add(middle).Add(WordAt(end - sizeof(uint64_t))).Finish();
}

bool Matches(const PatternStep& step, Mark at, Mark last) {
  if (static_cast<size_t>(last - at) < step.size) return false;
  if (step.size >= sizeof(uint64_t)) {
    const size_t tail = step.size - sizeof(uint64_t);
    if (WordAt(at + tail) != WordAt(step.text + tail)) return false;
    for (size_t i = 0; i < tail; i += sizeof(uint64_t)) {
      if (WordAt(at + i) != WordAt(step.text + i)) return false;
    }
    return true;
  }
  for (uint32_t i = 0; i < step.size; ++i) {
    if (at[i] != step.text[i]) return false;
  }
  return true;
}

// Whether the line ends here, but for attachments and a comment.
bool IsAtEndOfInstruction(Mark at) {
  if (*at == ',') return at[1] == ' ' && at[2] == '!';
  while (*at == ' ') ++at;
  return *at == '\n' || *at == ';' || *at == '\r';
}

// Null if the text of the instruction could not be a pattern.
Mark FindEndOfInstruction(Mark at) {
  for (bool is_quoted = false; is_quoted || !IsAtEndOfInstruction(at); ++at) {
    if (*at == '\n' || (*at == ' ' && at[1] == ' ' && !is_quoted)) return nullptr;
    if (*at == '"') is_quoted = !is_quoted;
  }
  return at;
}

bool IsShortWord(Mark start, Mark end) {
  const std::string_view word(start, static_cast<size_t>(end - start));
  return word == "undef" || word == "true" || word == "false";
}

}  // namespace

// Leaves the operands in `operands_`, as ParseInstruction does.
bool ModuleParser::TryPattern(ir::Inst& inst) {
  Mark at = lexer_.mark();
  pattern_slot_ = HashOfStart(at, lexer_.last()) & (patterns_.first_steps.size() - 1);
  const size_t forward_use_count = forward_uses_.size();
  const PatternStep* const steps = patterns_.steps.data();
  for (uint32_t index = patterns_.first_steps[pattern_slot_]; index != PatternStep::kNone;) {
    const PatternStep& step = steps[index];
    if (!Matches(step, at, lexer_.last()) || (!step.hole && !IsAtEndOfInstruction(at + step.size))) {
      index = step.alternative;
      continue;
    }
    const size_t operand_count = operands_.size();
    for (uint32_t i = 0; i < step.fixed_operands.size; ++i) {
      operands_.push_back(patterns_.fixed_operands[step.fixed_operands.start + i]);
    }
    if (!step.hole) {
      if (!TryEndPattern(at + step.size)) break;
      const PatternResult& result = patterns_.results[step.next];
      if (result.attribute_group) group_uses_.push_back({function_id_, NextInst(), *result.attribute_group});
      inst = result.inst;
      return true;
    }
    const Mark end = TryFillHole(at + step.size, step.hole);
    if (end == nullptr) operands_.resize(operand_count);
    at = end != nullptr ? end : at;
    index = end != nullptr ? step.next : step.alternative;
  }
  operands_.clear();
  forward_uses_.resize(forward_use_count);
  return false;
}

// Returns the end of the operand, or null.
inline Mark ModuleParser::TryFillHole(Mark at, ir::TypeId type) {
  if (*at != '%') {
    const Value constant = TryShortConstant(at, type);
    operands_.push_back(constant);
    return constant ? at : nullptr;
  }
  Name name{.at = at};
  if (!Lexer::ScanNumberedName(at, name.number)) {
    at = Lexer::EndOfRun(name.at + 1, kNameCharacter);
    if (at == name.at + 1) return nullptr;
    name.string = module_.strings.Intern({name.at + 1, static_cast<size_t>(at - name.at - 1)});
  }
  const Value value = locals_[name].value;
  if (!value || type == ir::kLabel) {
    UseLocal(name, type, /*is_wrapped=*/false);
    return at;
  }
  operands_.push_back(value);
  return (value.is_inst() ? (*body_)[ir::InstId(value.index())].type : TypeOf(value)) == type ? at : nullptr;
}

// Moves the cursor past `end`, unless what comes next could be more of the instruction.
inline bool ModuleParser::TryEndPattern(Mark end) {
  const Lexer::State before = lexer_.state();
  lexer_.SkipTo(end);
  const char next = lexer_.Peek();
  if (next == '%' || *end == ',' || lexer_.IsAt("call") || lexer_.IsAt("store") || lexer_.IsAt("br") ||
      lexer_.IsAt("ret")) {
    return true;
  }
  lexer_.Restore(before);
  return false;
}

// Keeps those of the operands in `holes_` that TryFillHole could read. False if any of the others is not constant.
bool ModuleParser::ChooseHoles(ir::Opcode opcode) {
  // In these two, the value of a constant decides the type, or whether it is well typed.
  const bool fixes_constants = opcode == Opcode::kGep || opcode == Opcode::kShuffleVector;
  size_t kept = 0;
  size_t next = 0;
  for (uint32_t operand = 0; operand < operands_.size(); ++operand) {
    if (next == holes_.size() || holes_[next].operand != operand) {
      // A local callee that is not yet defined looks like undef.
      if (!operands_[operand].is_global() && opcode != Opcode::kAlloca) return false;
      continue;
    }
    Hole hole = holes_[next++];
    if (Is(hole.start[-1], kNameCharacter)) return false;  // Another operand might join the word before it.
    if (*hole.start == '%') {
      hole.end = Lexer::EndOfRun(hole.start + 1, kNameCharacter);
      if (hole.end == hole.start + 1) return false;
    } else {
      hole.end = Lexer::EndOfNumeral(hole.start);
      const bool is_short = module_.Is(operands_[operand], ir::ConstantKind::kUndef) ||
                            module_.Is(operands_[operand], ir::ConstantKind::kInt) ||
                            module_.Is(operands_[operand], ir::ConstantKind::kFloat);
      // An aggregate or an expression may also come to one of those.
      const bool is_literal = *hole.start < 'a' ? hole.end != hole.start : IsShortWord(hole.start, hole.end);
      if (fixes_constants || !is_short || !is_literal) continue;
    }
    holes_[kept++] = hole;
  }
  holes_.resize(kept);
  return true;
}

// After the grammar has read the instruction at `start` and it was found well typed.
void ModuleParser::LearnPattern(const ir::Inst& inst, Mark start, size_t old_group_use_count) {
  const size_t group_count = group_uses_.size() - old_group_use_count;
  if (ir::IsTerminator(inst.opcode) || group_count > 1 || patterns_.steps.size() >= kMaxSteps) return;
  if (!ChooseHoles(inst.opcode)) return;
  const Mark end = FindEndOfInstruction(holes_.empty() ? start : holes_.back().end);
  if (end == nullptr || std::memchr(start, '\n', static_cast<size_t>(end - start)) != nullptr) return;
  if (!lexer_.IsFirstTokenFrom(took_trailing_comma_ ? end + 1 : end)) return;
  holes_.push_back({.start = end, .operand = static_cast<uint32_t>(operands_.size())});

  // The links below point into this pool, so it must not grow under them.
  Pool<PatternStep>& steps = patterns_.steps;
  steps.CutAt(steps.Extend(holes_.size()));
  uint32_t* link = &patterns_.first_steps[pattern_slot_];
  uint32_t first_operand = 0;
  for (const Hole& hole : holes_) {
    const auto size = static_cast<uint32_t>(hole.start - start);
    for (uint32_t tried = 0; *link != PatternStep::kNone; link = &steps[*link].alternative) {
      const PatternStep& step = steps[*link];
      if (step.size == size && step.hole == hole.type && Matches(step, start, lexer_.last())) break;
      if (++tried == kMaxAlternatives) return;
    }
    if (*link == PatternStep::kNone) {
      *link = static_cast<uint32_t>(steps.size());
      const auto fixed = absl::MakeConstSpan(operands_).subspan(first_operand, hole.operand - first_operand);
      steps.push_back({start, size, hole.type, fixed.empty() ? Range() : AppendRange(patterns_.fixed_operands, fixed)});
      if (!hole.type) {
        steps.back().next = static_cast<uint32_t>(patterns_.results.size());
        patterns_.results.push_back({inst, group_count == 0 ? std::nullopt : std::optional(group_uses_.back().group)});
      }
    }
    link = &steps[*link].next;
    start = hole.end;
    first_operand = hole.operand + 1;
  }
}

}  // namespace dxilkit::text
