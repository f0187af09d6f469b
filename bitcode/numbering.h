// The numbers that DXC gives a module's types, values, metadata and attributes, worked out by walking it in DXC's
// order. The walk meets everything that will be written, so it also finds what cannot be.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "bitcode/encodable.h"
#include "ir/diagnostic.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::bitcode {

// Calls `visit(global, constant)` for initializers, aliasees and the constants of functions, in the order of numbering.
template <typename Visit>
void ForEachConstantOfGlobals(const ir::Module& module, Visit visit) {
  const auto visit_all = [&](const std::vector<ir::GlobalId>& globals, ir::Value ir::Global::*member) {
    for (const ir::GlobalId global : globals) {
      if (const ir::Value constant = module[global].*member) visit(global, constant);
    }
  };
  visit_all(module.variables, &ir::Global::initializer);
  visit_all(module.aliases, &ir::Global::initializer);
  visit_all(module.functions, &ir::Global::prefix);
  visit_all(module.functions, &ir::Global::prologue);
  visit_all(module.functions, &ir::Global::personality);
}

// A constant in the pool of the module or of a body.
struct PoolEntry {
  ir::Value constant;
  ir::TypeId type;
  uint32_t uses = 1;
};

class Numbering {
 public:
  explicit Numbering(const ir::Module& module);
  Numbering(const Numbering&) = delete;
  Numbering& operator=(const Numbering&) = delete;

  // Nothing else may be used unless this is ok.
  const absl::Status& status() const { return status_; }

  // Numbers the arguments, constants, instructions, blocks and local metadata of a function, in place of the last's.
  // Each function that has a body is entered once, in order.
  void EnterBody(const ir::Global& function);

  uint32_t operator[](ir::TypeId type) const { return type_numbers_[type.index()]; }
  // Blocks and metadata are counted apart from values. Not for a wrapped value.
  uint32_t operator[](ir::Value value) const {
    return numbers_by_kind_[static_cast<size_t>(value.kind())][value.index()];
  }
  uint32_t OfWrapped(ir::Value wrapped) const { return wrapped_numbers_[(*this)[wrapped] - module_value_count_]; }
  uint32_t OfBlockIn(ir::GlobalId function, ir::BlockId block) const {
    return addressed_blocks_.at(function)[block.index()];
  }
  // These count from 1, and give 0 for none.
  uint32_t OrZero(ir::Value value) const { return value ? (*this)[value] + 1 : 0; }
  uint32_t OrZero(ir::MdId id) const { return id ? metadata_numbers_[id.index()] + 1 : 0; }
  uint32_t OrZero(ir::AttrListId list) const { return list ? list_numbers_[list.index()] : 0; }
  uint32_t OrZero(ir::ComdatId comdat) const { return comdat ? comdat_numbers_[comdat.index()] : 0; }
  uint32_t OfGroup(ir::AttrSlot group) const { return group_numbers_.at(KeyOf(group)); }

  // Each in the order of its numbers.
  const Pool<ir::TypeId>& types() const { return types_; }
  const Pool<ir::MdId>& metadata() const { return metadata_; }
  const Pool<ir::AttrListId>& attribute_lists() const { return lists_; }
  const Pool<ir::AttrSlot>& attribute_groups() const { return groups_; }
  const Pool<ir::ComdatId>& comdats() const { return comdats_; }
  // The module's until a body is entered, then that body's.
  const Pool<PoolEntry>& constants() const { return pool_; }
  const Pool<ir::Value>& wrapped_locals() const { return wrapped_locals_; }

  struct PlacedInst {
    ir::InstId id;
    uint32_t ordinal;  // In its body.
  };
  absl::Span<const PlacedInst> insts_with_attachments() const {
    return Slice(attached_, bodies_[bodies_entered_ - 1].attached).span();
  }
  // The number of the first value after the constants, and after the last instruction.
  uint32_t end_of_constants() const { return pool_start_ + static_cast<uint32_t>(pool_.size()); }
  uint32_t value_count() const { return value_count_; }
  uint32_t block_count() const { return block_count_; }
  // In all bodies.
  size_t instruction_count() const { return instruction_count_; }

 private:
  static constexpr uint32_t kUnnumbered = UINT32_MAX;
  static constexpr uint32_t kUnderWay = UINT32_MAX - 1;

  // Not a character type, through which a store might change anything.
  enum Mark : uint8_t { kUnmet, kMet };

  static uint64_t KeyOf(ir::AttrSlot group) { return uint64_t{group.slot} << 32 | group.set.index(); }

  static size_t FlagsIndex(ir::Value value) { return value.raw() / (ir::Value::kMaxIndex + 1); }

  // In numbering.cc: the walk over the module.
  void MeetGlobals(const std::vector<ir::GlobalId>& globals);
  void MeetBody(ir::GlobalId id);
  void MeetInstruction(const ir::Global& function, const ir::Inst& inst);
  void MeetOperand(const ir::Global& function, const ir::Inst& inst, size_t index);
  void MeetLocal(const ir::Global& function, ir::Value local);
  void MeetCall(ir::CallInfoId call);
  void MeetLocation(ir::MdId location);
  void MeetAttachments(absl::Span<const ir::Attachment> attachments);
  void MeetType(ir::TypeId type) {
    if (type_numbers_[type.index()] == kUnnumbered) [[unlikely]]
      NumberType(type);
  }
  void NumberType(ir::TypeId root);
  void MeetTypesIn(ir::Value constant);
  void MeetBlockAddress(ir::Value address);
  void MeetNode(ir::MdId node);
  void MeetMetadata(ir::MdId root);
  void MeetAttributes(ir::AttrListId list);
  void Refuse(const Obstacle& obstacle) {
    if (obstacle) [[unlikely]]
      Report(*obstacle);
  }
  ABSL_ATTRIBUTE_COLD void Report(const std::string& obstacle);

  // In numbering_pools.cc: pools of constants, and bodies.
  void AddToPool(ir::Value constant);
  void AddNewToPool(ir::Value constant);
  void SortPool();
  void NumberWrappedLocals();
  void PointAtTables();

  const ir::Module& module_;
  absl::Status status_;
  ir::Diagnostic place_;

  Pool<ir::TypeId> types_;
  Pool<uint32_t> type_numbers_;
  Pool<uint32_t> members_done_;
  Pool<ir::TypeId> type_stack_;

  Pool<ir::MdId> metadata_;
  Pool<uint32_t> metadata_numbers_;
  struct OpenNode {
    ir::MdId id;
    uint32_t operands_done = 0;
  };
  Pool<OpenNode> metadata_stack_;

  Pool<ir::AttrListId> lists_;
  Pool<uint32_t> list_numbers_;
  Pool<ir::AttrSlot> groups_;
  HashMap<uint64_t, uint32_t> group_numbers_;
  Pool<Mark> call_is_met_;
  Pool<ir::ComdatId> comdats_;
  Pool<uint32_t> comdat_numbers_;
  HashMap<ir::GlobalId, std::vector<uint32_t>> addressed_blocks_;

  Pool<uint32_t> global_numbers_;
  Pool<uint32_t> constant_numbers_;
  Pool<Mark> constant_is_met_;
  Pool<PoolEntry> pool_;
  uint32_t pool_start_ = 0;
  bool pool_is_local_ = false;
  uint32_t module_value_count_ = 0;
  uint32_t value_count_ = 0;
  size_t instruction_count_ = 0;

  // Operands of these kinds need no look once their flag is set; those of other kinds read a flag that never is.
  struct Flags {
    const Mark* by_index;
    uint32_t index_mask;
    uint32_t is_listed;  // Among `uses_`.
  };
  std::array<Flags, 16> is_met_by_kind_{};  // The wrapped kinds follow the plain ones.
  Pool<Mark> inst_is_met_;
  Pool<Mark> global_is_met_;
  // What the walk found in each body, so that EnterBody need not walk it again.
  struct Body {
    Range uses;
    Range insts;
    Range attached;
    uint32_t result_count;
  };
  Pool<Body> bodies_;
  Pool<ir::Value> uses_;         // Of constants and wrapped locals.
  Pool<uint32_t> inst_numbers_;  // By id, counted from the body's first result until it is entered.
  Pool<PlacedInst> attached_;
  size_t bodies_entered_ = 0;

  Pool<uint32_t> argument_numbers_;
  Pool<uint32_t> block_numbers_;
  uint32_t block_count_ = 0;
  Pool<ir::Value> wrapped_locals_;
  Pool<uint32_t> wrapped_numbers_;  // By the wrapped value's number among the body's.
  std::array<const uint32_t*, 8> numbers_by_kind_{};
};

}  // namespace dxilkit::bitcode
