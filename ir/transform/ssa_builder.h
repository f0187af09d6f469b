// Building SSA form for variables, one at a time. The cost of each depends on its own reads and writes, not on the
// size of the function, and only phis that some read needs are made.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "ir/analysis/cfg.h"
#include "ir/analysis/dominators.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::ir {

// The function's blocks and edges must not change under it.
class SsaBuilder {
 public:
  explicit SsaBuilder(Rewriter& builder);

  // False if loops nest so deeply that the work would not be linear. Nothing else may be called then.
  bool is_usable() const { return is_usable_; }
  bool IsReachable(BlockId block) const { return cfg_.IsReachable(block); }

  // What a variable holds at the end of a reachable block that writes it.
  struct Write {
    BlockId block;
    Value value;
  };
  // Starts on a variable. `writes` names each block once.
  void Begin(TypeId type, Value initial, absl::Span<const Write> writes);
  // What it holds at the start of a reachable block.
  Value ValueAtStart(BlockId block);

  // An access in a reachable block. The value of a read is an instruction that stands in for what it will see.
  struct Event {
    BlockId block;
    bool is_read = false;
    Value value;
  };
  // The two above for a variable whose accesses are all known, in layout order. Replaces each read.
  void Connect(absl::Span<const Event> events, TypeId type, Value initial);

  // All that it has made.
  absl::Span<const InstId> phis() const { return phis_; }
  size_t phi_input_count() const { return phi_input_count_; }
  // The most inputs that one phi can have.
  size_t widest_join() const { return widest_join_; }

 private:
  // A block that writes the variable, or where different values of it meet.
  struct Definition {
    BlockId block;
    bool is_join = false;
    Value written;
    Value phi;
  };
  // From this position of the dominator tree's pre-order on, the nearest definition above is this one.
  struct Segment {
    uint32_t start = 0;
    uint32_t definition = 0;
  };

  bool FindFrontiers();
  void PlaceJoins();
  void BuildSegments();
  Value ValueAtEnd(BlockId block);
  Value PhiOf(uint32_t definition);

  Rewriter& builder_;
  Cfg cfg_;
  Dominators dominators_;
  std::vector<absl::InlinedVector<BlockId, 4>> frontiers_;
  std::vector<uint32_t> definition_of_;  // By block; index + 1.
  TypeId type_;
  Value initial_;
  std::vector<Definition> definitions_;
  std::vector<Segment> segments_;  // Empty until a read needs them.
  std::vector<uint32_t> unfilled_;
  std::vector<InstId> phis_;
  size_t phi_input_count_ = 0;
  size_t widest_join_ = 0;
  bool is_usable_ = false;
};

}  // namespace dxilkit::ir
