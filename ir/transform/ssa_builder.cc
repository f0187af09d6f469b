#include "ir/transform/ssa_builder.h"

#include <algorithm>
#include <numeric>

namespace dxilkit::ir {
namespace {

constexpr uint32_t kNoDefinition = UINT32_MAX;
// A block's dominance frontier is about as large as loops and early exits nest around it.
constexpr size_t kMaxMeanFrontier = 64;

}  // namespace

SsaBuilder::SsaBuilder(Rewriter& builder)
    : builder_(builder), cfg_(builder.body()), dominators_(cfg_), definition_of_(cfg_.block_id_count()) {
  is_usable_ = FindFrontiers();
}

bool SsaBuilder::FindFrontiers() {
  size_t room = kMaxMeanFrontier * cfg_.block_id_count();
  frontiers_.resize(cfg_.block_id_count());
  for (const BlockId join : cfg_.reverse_post_order()) {
    if (cfg_.predecessors(join).size() < 2) continue;
    widest_join_ = std::max(widest_join_, cfg_.predecessors(join).size());
    for (BlockId runner : cfg_.predecessors(join)) {
      if (!cfg_.IsReachable(runner)) continue;
      for (; runner != dominators_.ImmediateDominator(join); runner = dominators_.ImmediateDominator(runner)) {
        auto& frontier = frontiers_[runner.index()];
        if (!frontier.empty() && frontier.back() == join) break;
        if (room-- == 0) return false;
        frontier.push_back(join);
      }
    }
  }
  return true;
}

void SsaBuilder::Begin(TypeId type, Value initial, absl::Span<const Write> writes) {
  for (const Definition& definition : definitions_) definition_of_[definition.block.index()] = 0;
  definitions_.clear();
  segments_.clear();
  type_ = type;
  initial_ = initial;
  for (const Write& write : writes) {
    definitions_.push_back({.block = write.block, .written = write.value});
    definition_of_[write.block.index()] = static_cast<uint32_t>(definitions_.size());
  }
}

void SsaBuilder::PlaceJoins() {
  for (size_t index = 0; index < definitions_.size(); ++index) {
    for (const BlockId join : frontiers_[definitions_[index].block.index()]) {
      uint32_t& number = definition_of_[join.index()];
      if (number == 0) {
        definitions_.push_back({.block = join});
        number = static_cast<uint32_t>(definitions_.size());
      }
      definitions_[number - 1].is_join = true;
    }
  }
}

void SsaBuilder::BuildSegments() {
  const auto start_of = [&](uint32_t index) { return dominators_.PositionOf(definitions_[index].block); };
  const auto end_of = [&](uint32_t index) {
    return start_of(index) + dominators_.SubtreeSize(definitions_[index].block);
  };
  absl::InlinedVector<uint32_t, 16> order(definitions_.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](uint32_t a, uint32_t b) { return start_of(a) < start_of(b); });
  segments_.push_back({0, kNoDefinition});
  absl::InlinedVector<uint32_t, 16> open;
  const auto close_until = [&](uint32_t position) {
    while (!open.empty() && end_of(open.back()) <= position) {
      const uint32_t end = end_of(open.back());
      open.pop_back();
      segments_.push_back({end, open.empty() ? kNoDefinition : open.back()});
    }
  };
  for (const uint32_t index : order) {
    close_until(start_of(index));
    open.push_back(index);
    segments_.push_back({start_of(index), index});
  }
  close_until(UINT32_MAX);
}

Value SsaBuilder::PhiOf(uint32_t definition) {
  Value& phi = definitions_[definition].phi;
  if (!phi) {
    phi = builder_.Phi(definitions_[definition].block, type_);
    phis_.push_back(phi.inst());
    unfilled_.push_back(definition);
  }
  return phi;
}

Value SsaBuilder::ValueAtEnd(BlockId block) {
  if (!block) return initial_;
  if (!cfg_.IsReachable(block)) return builder_.module().Undef(type_);
  const auto after =
      std::upper_bound(segments_.begin(), segments_.end(), dominators_.PositionOf(block),
                       [](uint32_t position, const Segment& segment) { return position < segment.start; });
  const uint32_t definition = std::prev(after)->definition;
  if (definition == kNoDefinition) return initial_;
  return definitions_[definition].written ? definitions_[definition].written : PhiOf(definition);
}

Value SsaBuilder::ValueAtStart(BlockId block) {
  if (segments_.empty()) {
    PlaceJoins();
    BuildSegments();
  }
  const uint32_t number = definition_of_[block.index()];
  const bool is_join = number != 0 && definitions_[number - 1].is_join;
  const Value value = is_join ? PhiOf(number - 1) : ValueAtEnd(dominators_.ImmediateDominator(block));
  while (!unfilled_.empty()) {
    const Definition join = definitions_[unfilled_.back()];
    unfilled_.pop_back();
    phi_input_count_ += cfg_.predecessors(join.block).size();
    for (const BlockId from : cfg_.predecessors(join.block)) builder_.AddIncoming(join.phi, ValueAtEnd(from), from);
  }
  return value;
}

void SsaBuilder::Connect(absl::Span<const Event> events, TypeId type, Value initial) {
  absl::InlinedVector<Write, 8> writes;
  for (const Event& event : events) {
    if (event.is_read) continue;
    if (!writes.empty() && writes.back().block == event.block) writes.pop_back();
    writes.push_back({event.block, event.value});
  }
  Begin(type, initial, writes);
  BlockId block;
  Value current;
  for (const Event& event : events) {
    if (!event.is_read) {
      current = event.value;
    } else {
      if (event.block != block) current = ValueAtStart(event.block);
      builder_.Replace(event.value.inst(), current);
    }
    block = event.block;
  }
}

}  // namespace dxilkit::ir
