// The frame of the passes that replace one value by several: a vector by its lanes, an aggregate by its leaves, an
// integer by its limbs. It keeps each value's parts and sees to phis, and to the edges where a value must stay whole.
#pragma once

#include <vector>

#include "ir/support/hash_map.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

class Splitter {
 public:
  Splitter(ir::Rewriter& rewriter, PassContext& context)
      : rewriter_(rewriter), module_(rewriter.module()), context_(context) {}
  virtual ~Splitter() = default;

  absl::Status Run();

  // Both emit at the insertion point.
  virtual ir::Values TakeApart(ir::Value whole) = 0;
  virtual ir::Value Join(ir::TypeId type, absl::Span<const ir::Value> parts) = 0;

 protected:
  virtual bool Concerns(ir::InstView inst) = 0;
  // Calls Dissolve, or replaces the instruction, or leaves it to work on whole values.
  virtual void Rewrite(ir::InstView inst) = 0;

  Slice<ir::Value> PartsOf(ir::Value whole);
  bool IsDissolved(ir::Value value) const {
    return value.is_inst() && value.index() < of_inst_.size() && of_inst_[value.index()].is_dissolved;
  }
  void Dissolve(ir::InstId inst, absl::Span<const ir::Value> parts);
  // The result is operand 0 with `parts` in place of its own from `first` on.
  void DissolveAsUpdate(ir::InstView inst, size_t first, absl::Span<const ir::Value> parts);
  void DissolvePhi(ir::InstView phi, absl::Span<const ir::TypeId> part_types);

  // Whether work on this many parts fits the limit on growth. If not, Run fails, and Rewrite should just return.
  bool Afford(uint64_t parts) { return parts <= kFreeParts || AffordMany(parts); }

  // Emits directly after a value's definition, where all of its users can see the result.
  template <typename Emit>
  auto AfterDefinition(ir::Value value, Emit emit) {
    rewriter_.InsertAfterDefinition(value);
    auto result = emit();
    if (current_) rewriter_.InsertBefore(current_);
    return result;
  }

  ir::Rewriter& rewriter_;
  ir::Module& module_;

 private:
  // Up to here only the instructions made count as growth; past it so do parts, which take time even if none is made.
  static constexpr uint64_t kFreeParts = 16;

  struct Entry {
    uint32_t start = 0;
    uint32_t size = 0;
    bool is_known = false;
    bool is_dissolved = false;
    friend bool operator==(Entry, Entry) = default;
  };

  Entry EntryOf(ir::Value value) const {
    return value.is_inst() && value.index() < of_inst_.size() ? of_inst_[value.index()] : EntryOfOther(value);
  }
  Entry EntryOfOther(ir::Value value) const;
  Entry Store(absl::Span<const ir::Value> parts, bool is_dissolved);
  bool AffordMany(uint64_t parts);
  bool HasOneUse(ir::Value value);
  void FillPhi(ir::InstId phi);
  void JoinOperands(ir::InstId inst);
  void EraseDissolved(ir::InstId inst);

  PassContext& context_;
  absl::Status status_;
  ir::InstId current_;
  Pool<ir::Value> parts_;
  Pool<Entry> of_inst_;
  HashMap<ir::Value, Entry> of_other_;
  std::vector<ir::InstId> phis_;
  SideTable<ir::InstId, ir::Value> joined_;
  std::vector<uint32_t> use_counts_;
};

}  // namespace dxilkit::passes
