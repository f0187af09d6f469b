// Which objects each pointer may reach. Pointers that can meet, through GEPs, casts, phis, selects, comparisons, calls,
// memory or integers, form one class with their objects. It takes one walk over the module, in near-linear time.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/analysis/local_table.h"
#include "ir/inst_view.h"
#include "ir/support/hash_map.h"
#include "ir/support/union_find.h"
#include "passes/memory/offset.h"
#include "passes/memory/storage_rules.h"

namespace dxilkit::passes {

using ClassId = Id<struct ClassTag>;

// No object gets an address below this, so a pointer may hold null, or a small number, and still become an offset.
// It is also the largest alignment that an address turned into an integer shows.
inline constexpr uint64_t kNullBias = 1 << 16;

struct PointerClass {
  Defects defects = 0;
  // A power of two that divides every offset that a GEP adds. Found only if it `flows`, as it is slow to find.
  uint32_t granule = kAnyAlignment;
  // The only function that has such pointers, unless `spans_functions`.
  ir::GlobalId function;
  bool spans_functions : 1 = false;
  // Some pointer is not a chain of GEPs and casts from one object, or two are compared.
  bool flows : 1 = false;
  bool crosses_calls : 1 = false;
  // Pointers are stored in memory or turned into integers.
  bool is_exposed : 1 = false;
  bool meets_null : 1 = false;
  // Pointers come from, or go to, code or data outside the module by another way than a Source.
  bool is_open : 1 = false;
  // An initializer or a constant integer holds such a pointer.
  bool is_in_constant : 1 = false;
};

// Where pointers start: an object of the module's own, or a pointer that it is handed.
struct Source {
  ir::GlobalId function;  // None for a global.
  ir::Value value;
  bool is_owned = false;
  uint32_t address_space = 0;
};

// An alloca, or a variable whose bytes the module alone decides.
bool IsOwnedObject(const ir::Module& module, ir::GlobalId function, ir::Value root);

// With its count made an array. None if that is no constant.
ir::TypeId AllocatedType(ir::Module& module, const ir::InstView& allocation);

// A snapshot. Instructions newer than it have no class.
class PointerClasses {
 public:
  explicit PointerClasses(const StorageRules& rules);

  // None for null, undef and what is no pointer. For a constant or global, `function` may be none.
  ClassId Of(ir::GlobalId function, ir::Value value) const { return Find(NodeOf(function, value)); }
  ClassId OfResult(ir::GlobalId function) const { return Find(ResultNode(function)); }
  // Of all pointers of this type that are in memory or in integers.
  ClassId OfExposed(ir::TypeId pointer) const;
  const PointerClass& operator[](ClassId id) const { return classes_[id.index()]; }
  bool Has(ClassId id, Defects defects) const { return id && (classes_[id.index()].defects & defects) != 0; }

  // Every id below this for which IsClass holds is a class.
  size_t id_count() const { return sets_.size(); }
  bool IsClass(ClassId id) const { return Find(id) == id; }

  // In module order.
  absl::Span<const Source> sources() const { return sources_; }
  // Of all classes together.
  Defects defects() const { return defects_; }

 private:
  struct Gep {
    ir::GlobalId function;
    ir::InstId inst;
  };

  ClassId NewNode();
  ClassId Find(ClassId node) const { return node ? ClassId(sets_.Find(node.index())) : node; }
  ClassId Join(ClassId a, ClassId b);
  ClassId NodeOf(ir::GlobalId function, ir::Value value) const;
  ClassId ResultNode(ir::GlobalId function) const { return result_nodes_.Get(function); }
  ClassId ExposedNode(ir::TypeId pointer);
  PointerClass& FactsOf(ClassId node) { return classes_[Find(node).index()]; }
  void Note(ClassId node, Defects defects);

  void AddGlobals();
  void AddSignature(ir::GlobalId function);
  void AddInitializer(ir::Value constant, std::vector<bool>& seen);
  void AddInst(const ir::InstView& inst);
  void AddSource(ir::Value value, ClassId node);
  void AddDerivation(ClassId node, const ir::Inst& shape, absl::Span<const ir::Value> operands);
  void NoteGranule(ClassId node, ir::TypeId element, absl::Span<const ir::Value> operands);
  void AddAccess(const ir::InstView& inst);
  void AddCall(const ir::InstView& inst);
  // The node of a pointer that the current function defines or uses.
  ClassId Visit(ir::Value pointer);
  // `pointer` may become the value of `node`.
  void Flow(ClassId node, ir::Value pointer);
  bool IsPointer(ir::Value value) const { return module_.types.IsPointer(module_.TypeOf(module_[function_], value)); }

  const StorageRules& rules_;
  const ir::Module& module_;
  UnionFind sets_;
  Pool<PointerClass> classes_;
  SideTable<ir::GlobalId, ClassId> global_nodes_;
  SideTable<ir::GlobalId, ClassId> result_nodes_;
  ir::LocalTable<ClassId> local_nodes_;
  HashMap<uint32_t, ClassId> exposed_nodes_;  // By address space.
  Pool<Source> sources_;
  Pool<Gep> geps_;
  std::vector<ClassId> pointer_holders_;  // Of the addresses from which pointers are loaded, or to which stored.
  std::vector<bool> is_changeable_;       // By function.
  ir::GlobalId function_;
  Defects defects_ = 0;
};

}  // namespace dxilkit::passes
