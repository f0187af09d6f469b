// Copying types, constants and globals from one module into another.
#pragma once

#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::ir {

// Each thing is copied once. The source must outlive it, unchanged.
class Importer {
 public:
  // Whether the target's struct of the same name stands for the source's. If not, the copy gets another name.
  using StructTest = std::function<bool(TypeId in_source, TypeId in_target)>;
  Importer(const Module& source, Module& target, StructTest stands_for)
      : source_(source), target_(target), stands_for_(std::move(stands_for)) {}

  const Module& source() const { return source_; }
  Module& target() const { return target_; }

  TypeId Import(TypeId type);
  bool HasImported(TypeId type) const { return types_.contains(type); }

  // With all that it refers to. A declaration, or a variable that is not local, is the target's own if that has one
  // of the same name and type. Definitions become internal, and lose debug info and all attachments but DXIL's hints.
  // Fails on what only other targets have: aliases, block addresses and inline assembly.
  absl::StatusOr<GlobalId> Import(GlobalId global);
  // None unless it has been imported.
  GlobalId CopyOf(GlobalId global) const { return globals_.contains(global) ? globals_.at(global) : GlobalId(); }

 private:
  std::vector<TypeId> MapMembers(TypeId type);
  TypeId Map(TypeId type);
  TypeId MapIdentified(TypeId type);
  TypeId MapLiteral(TypeId type);
  GlobalId Map(GlobalId global);
  Value MapConstant(Value value);
  Inst MapShape(Inst inst);
  AttrListId Map(AttrListId list);
  MdId MapHint(MdId node, int depth);
  void CopyBody(const Function& from, Function& to);

  const Module& source_;
  Module& target_;
  StructTest stands_for_;
  HashMap<TypeId, TypeId> types_;
  HashMap<GlobalId, GlobalId> globals_;
  HashMap<Value, Value> constants_;
  HashMap<MdId, MdId> hints_;
  std::vector<TypeId> bodiless_;
  std::vector<GlobalId> unfilled_;
  absl::Status status_;
};

// Whether two types of two modules have the same members, at any depth, whatever their names.
bool AreAlike(const Module& left, TypeId in_left, const Module& right, TypeId in_right);

}  // namespace dxilkit::ir
