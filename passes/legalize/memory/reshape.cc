#include "passes/legalize/memory/reshape.h"

#include <algorithm>
#include <vector>

#include "ir/support/bits.h"
#include "passes/legalize/memory/word_runs.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/initializers.h"
#include "passes/memory/intrinsics.h"
#include "passes/memory/shape.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

struct Plan {
  Shape shape;
  bool keeps_lifetime = true;
  bool has_runs = false;  // It is in words, and nothing but its listed accesses can reach it.
};

class AccessRewriter {
 public:
  AccessRewriter(const StorageRules& rules, const Pieces& pieces, ir::Rewriter& rewriter)
      : rules_(rules), pieces_(pieces), rewriter_(rewriter), indices_(rewriter) {}

  absl::Status Rewrite(const Access& access, const Object& object, const Plan& plan) {
    access_ = &access;
    object_ = &object;
    shape_ = &plan.shape;
    if (rewriter_.body().IsErased(access.inst)) return absl::OkStatus();
    rewriter_.InsertBefore(access.inst);
    if (access.kind == AccessKind::kLifetime) {
      if (plan.keeps_lifetime) {
        RewriteLifetime();
      } else {
        rewriter_.Erase(access.inst);
      }
    } else if (!access.moves_value()) {
      return RewriteEscape();
    } else if (!Redirect()) {
      RewriteInPieces();
    }
    return absl::OkStatus();
  }

  // Whether several accesses of one object had to shift its words.
  bool has_shifted_words() const { return has_shifted_words_; }

  void Rewrite(const WordRun& run, const Object& object, const Plan& plan) {
    object_ = &object;
    shape_ = &plan.shape;
    rewriter_.InsertBefore(run.place->inst);
    const auto distance_of = [&](const Access* member) {
      return static_cast<uint32_t>(member->offset.constant) - static_cast<uint32_t>(run.bytes.offset.constant);
    };
    if (run.place->kind == AccessKind::kLoad) {
      LoadedBytes loaded(indices_, Words(), Noted(run.bytes));
      for (const Access* load : run.members)
        rewriter_.Replace(load->inst,
                          loaded.Read(distance_of(load), rules_.layout().StoreSize(load->type), load->type));
      return;
    }
    StoredBytes stored(indices_, Words(), Noted(run.bytes));
    for (const Access* store : run.members) {
      stored.Write(distance_of(store), rules_.layout().StoreSize(store->type),
                   rewriter_.View(store->inst).stored_value());
      rewriter_.Erase(store->inst);
    }
    stored.Store();
  }

 private:
  struct Place {
    Value pointer;
    TypeId type;
  };

  ir::Module& module() const { return rewriter_.module(); }
  // That of the element, unless a packed struct may have moved it or the object's own address is not known.
  ir::Align AlignOf(Piece piece, TypeId element) const {
    const ir::DataLayout& layout = rules_.layout();
    uint64_t bytes = layout.AlignOf(module().types.ScalarOf(element));
    if (!access_->starts_at_variable)
      bytes = std::min(bytes, AddressAlignment(*access_, piece.offset, layout.StoreSize(piece.type)));
    if (!module().types.IsStruct(rules_.ElementOf(shape_->type))) return ir::Align::FromBytes(bytes);
    return ir::Align::FromBytes(std::min({bytes, layout.AlignOf(shape_->type), WordAccessOf(piece).alignment}));
  }

  Value Follow(IndexBuilder& indices, const Path& path) const {
    if (path.indices.empty()) return object_->root;
    ir::Values steps = {indices.Constant(0)};
    for (const Offset& index : path.indices) steps.push_back(indices.Sum(index));
    return indices.Gep(shape_->type, object_->root, steps);
  }

  std::optional<Path> PathOf(Piece piece) const { return FindPath(rules_, *object_, shape_->type, *access_, piece); }
  bool StaysWhole(Piece piece) const { return shape_->has_paths() && rules_.MovesWhole(piece.type) && PathOf(piece); }

  // The one element that holds a piece, and nothing else.
  std::optional<Place> PlaceOf(Piece piece) {
    if (shape_->has_paths()) {
      const std::optional<Path> path = PathOf(piece);
      return path ? std::optional(Place{Follow(indices_, *path), path->member}) : std::nullopt;
    }
    const WordAccess words = WordAccessOf(piece);
    if (shape_->kind == ShapeKind::kWords && (words.size != kWordBytes || words.alignment < kWordBytes)) return {};
    return Place{PointerToCell(indices_, object_->root, shape_->type, words.offset, shape_->unit), shape_->cell};
  }

  WordAccess WordAccessOf(Piece piece) const {
    const uint64_t size = rules_.layout().StoreSize(piece.type);
    return {access_->offset.Plus(piece.offset), KnownAlignment(*access_, piece.offset, size), size, Flags()};
  }
  WordAccess Noted(const WordAccess& bytes) {
    if (bytes.alignment < kWordBytes && bytes.offset.VariableAlignment() < kWordBytes)
      has_shifted_words_ = has_shifted_words_ || !shifted_objects_.insert(object_->root);
    return bytes;
  }
  WordArray Words() const { return {object_->root, shape_->type, object_->address_space == ir::kGroupSharedSpace}; }
  uint32_t Flags() const { return rewriter_.body()[access_->inst].flags & ir::kVolatile; }

  void SetPointer(Value pointer) {
    const Value old = rewriter_.body().operands(access_->inst)[access_->operand];
    if (old.is_inst() && old != object_->root && pointer.is_inst() && pointer != object_->root &&
        !rewriter_.body().name(pointer)) {
      rewriter_.body().SetName(pointer, rewriter_.body().name(old));
      rewriter_.body().SetName(old, {});
    }
    rewriter_.SetOperand(access_->inst, access_->operand, pointer);
  }

  // Keeps the instruction if only its pointer has to change.
  bool Redirect() {
    const Piece whole{access_->type};
    const ir::TypePool& types = module().types;
    const bool is_composite = (types.IsVector(whole.type) || types.IsAggregate(whole.type)) && !StaysWhole(whole);
    if (is_composite || IsOutside(rules_, *object_, *access_, whole)) return false;
    const std::optional<Place> place = PlaceOf(whole);
    if (!place) return false;
    if (access_->kind == AccessKind::kAtomic) {
      SetPointer(indices_.Advance(place->pointer, {}, whole.type));
      return true;
    }
    if (place->type != whole.type) return false;
    SetPointer(place->pointer);
    ir::Inst& inst = rewriter_.body()[access_->inst];
    if (!rules_.IsHandle(whole.type)) inst.code = AlignOf(whole, whole.type).code();
    return true;
  }

  void RewriteInPieces() {
    const ir::InstView inst = rewriter_.View(access_->inst);
    const auto stays_whole = [&](Piece piece) { return StaysWhole(piece); };
    if (access_->kind == AccessKind::kAtomic) {
      rewriter_.Replace(inst.id(), module().Zero(inst.type()));
    } else if (access_->kind == AccessKind::kLoad) {
      rewriter_.Replace(
          inst.id(), pieces_.Load(rewriter_, {access_->type}, stays_whole, [&](Piece piece) { return Load(piece); }));
    } else {
      pieces_.Store(rewriter_, {access_->type}, inst.stored_value(), stays_whole,
                    [&](Piece piece, Value value) { Store(piece, value); });
      rewriter_.Erase(inst.id());
    }
  }

  Value Load(Piece piece) {
    if (IsOutside(rules_, *object_, *access_, piece)) return module().Zero(piece.type);
    const std::optional<Place> place = PlaceOf(piece);
    if (!place) {
      const WordAccess bytes = Noted(WordAccessOf(piece));
      return LoadedBytes(indices_, Words(), bytes).Read(0, bytes.size, piece.type);
    }
    return indices_.math().Reinterpret(
        rewriter_.Load(place->type, place->pointer, AlignOf(piece, place->type), Flags()), piece.type);
  }

  void Store(Piece piece, Value value) {
    if (IsOutside(rules_, *object_, *access_, piece)) return;
    const std::optional<Place> place = PlaceOf(piece);
    if (!place) {
      const WordAccess bytes = Noted(WordAccessOf(piece));
      StoredBytes stored(indices_, Words(), bytes);
      stored.Write(0, bytes.size, value);
      return stored.Store();
    }
    rewriter_.Store(indices_.math().Reinterpret(value, place->type), place->pointer, AlignOf(piece, place->type),
                    Flags());
  }

  void RewriteLifetime() {
    SetPointer(indices_.CastPointer(object_->root, access_->type));
    if (access_->operand == 0 || shape_->type == object_->type) return;
    const TypeId size_type = rewriter_.View(access_->inst).operand_type(0);
    rewriter_.SetOperand(access_->inst, 0, module().Int(size_type, rules_.layout().AllocSize(shape_->type)));
  }

  absl::Status RewriteEscape() {
    const ir::InstView user = rewriter_.View(access_->inst);
    // A phi's pointer is made where it comes from, which is no place for what the block's accesses share.
    IndexBuilder own_indices(rewriter_);
    if (user.opcode() == Opcode::kPhi) {
      const ir::BlockId from = user.operand(access_->operand + 1).block();
      const auto [edge, is_new] = edges_.try_emplace({access_->inst, from}, access_->operand);
      if (!is_new) {
        rewriter_.SetOperand(access_->inst, access_->operand, user.operand(edge->second));
        return absl::OkStatus();
      }
      rewriter_.InsertBefore(rewriter_.body().TerminatorOf(from));
    }
    const Value pointer = EscapingPointer(own_indices);
    if (!pointer) {
      return Refuse(rewriter_, access_->inst, "a pointer into the middle of an element leaves the shader's own code");
    }
    SetPointer(own_indices.CastPointer(pointer, access_->type));
    return absl::OkStatus();
  }

  Value EscapingPointer(IndexBuilder& indices) const {
    if (object_->kind == ObjectKind::kNothing) return indices.Advance(object_->root, access_->offset, {});
    const TypeId type = shape_->type;
    std::optional<Path> path = FindPath(rules_, type, access_->offset, module().types.pointee(access_->type), false);
    if (!path) path = FindPath(rules_, type, access_->offset, {}, false);
    if (path) return Follow(indices, *path);
    if (access_->kind == AccessKind::kBulk) return indices.Advance(object_->root, access_->offset, {});
    // Just past the end, or at a byte offset that is only known to be aligned.
    if (!module().types.IsArray(type)) return {};
    const uint64_t stride = rules_.layout().OffsetOf(type, 1);
    if (stride != AlignmentOf(stride) || !access_->offset.IsMultipleOf(stride)) return {};
    return PointerToCell(indices, object_->root, type, access_->offset, stride);
  }

  const StorageRules& rules_;
  const Pieces& pieces_;
  ir::Rewriter& rewriter_;
  IndexBuilder indices_;
  const Access* access_ = nullptr;
  const Object* object_ = nullptr;
  const Shape* shape_ = nullptr;
  HashSet<Value> shifted_objects_;
  bool has_shifted_words_ = false;
  // The first operand of a phi for each block that it names.
  HashMap<std::pair<ir::InstId, ir::BlockId>, uint32_t> edges_;
};

// Markers go all together or not at all, since an end without its start would leave the object dead.
bool KeepsLifetime(const StorageRules& rules, const MemoryUses& uses, const Object& object, const Shape& shape) {
  if (object.kind != ObjectKind::kOwned) return false;
  return std::all_of(object.accesses.begin(), object.accesses.end(), [&](uint32_t index) {
    const Access& access = uses.accesses[index];
    if (access.kind != AccessKind::kLifetime) return true;
    const ir::InstView marker(rules.module(), rules.module()[access.function], access.inst);
    return access.offset.is_zero() &&
           (shape.type == object.type || CoversWholeObject(marker, rules.layout().StoreSize(object.type)));
  });
}

bool IsPrivate(const ir::Module& module, const MemoryUses& uses, const Object& object) {
  if (object.kind != ObjectKind::kOwned ||
      (object.root.is_global() && !ir::IsLocal(module[object.root.global()].linkage)))
    return false;
  return std::ranges::none_of(object.accesses,
                              [&](uint32_t index) { return uses.accesses[index].kind == AccessKind::kEscape; });
}

absl::Status Retype(const StorageRules& rules, PassContext& context, const Object& object, const Shape& shape) {
  ir::Module& module = rules.module();
  const TypeId pointer = module.PointerTo(shape.type, object.address_space);
  const ir::Align least = ir::Align::FromBytes(rules.layout().AlignOf(shape.type));
  if (object.root.is_inst()) {
    ir::Function& body = module[object.function].body;
    ir::Inst& allocation = body[object.root.inst()];
    allocation.type = pointer;
    allocation.extra = shape.type.index();
    if (allocation.code != 0) allocation.code = std::max(allocation.align(), least).code();
    body.SetOperand(object.root.inst(), 0, module.Int32(1));
    return absl::OkStatus();
  }
  ir::Global& variable = module[object.root.global()];
  ASSIGN_OR_RETURN(variable.initializer, ReshapeInitializer(rules, context, object.root.global(), shape));
  variable.type = pointer;
  variable.value_type = shape.type;
  if (variable.align != ir::Align()) variable.align = std::max(variable.align, least);
  return absl::OkStatus();
}

absl::Status CheckPieceCount(const StorageRules& rules, const Pieces& pieces, const MemoryUses& uses,
                             PassContext& context) {
  uint64_t count = 0;
  for (const Access& access : uses.accesses) {
    if (!access.moves_value()) continue;
    const uint64_t words = rules.layout().StoreSize(access.type) / sizeof(uint64_t);
    count = SaturatingAdd(count, std::max(pieces.Count(access.type) - 1, words > 1 ? words : 0));
  }
  return context.Grow(count);
}

}  // namespace

absl::Status ReshapeObjects(const StorageRules& rules, PassContext& context, const PointerClasses& classes,
                            Defects defects) {
  const MemoryUses uses(rules, [&](ir::GlobalId function, Value root) {
    const ClassId id = classes.Of(function, root);
    if (!id)
      return root.is_constant() && (defects & Defect::kOpaquePointer) != 0 && rules.module().uses_opaque_pointers;
    return classes.Has(id, defects) && !classes[id].is_in_constant;
  });
  const Pieces pieces(rules);
  RETURN_IF_ERROR(CheckPieceCount(rules, pieces, uses, context));
  ShapeChooser chooser(rules, pieces, uses);
  std::vector<Plan> plans;
  for (const Object& object : uses.objects) {
    ASSIGN_OR_RETURN(const Shape shape, chooser.Choose(object));
    plans.push_back({shape, KeepsLifetime(rules, uses, object, shape),
                     shape.kind == ShapeKind::kWords && IsPrivate(rules.module(), uses, object)});
    if (object.kind == ObjectKind::kOwned && shape.kind != ShapeKind::kUntouched) {
      RETURN_IF_ERROR(Retype(rules, context, object, shape));
    }
  }
  std::optional<ir::EffectTable> effects;
  for (const FunctionUses& function : uses.functions) {
    ir::Rewriter rewriter(rules.module(), function.function);
    AccessRewriter accesses(rules, pieces, rewriter);
    const std::vector<WordRun> runs =
        FindWordRuns(rules, uses, function, [&](uint32_t object) { return plans[object].has_runs; });
    SideTable<ir::InstId, const WordRun*> run_of;
    for (const WordRun& run : runs) {
      for (const Access* member : run.members) run_of.Set(member->inst, &run);
    }
    for (const Access& access : uses.In(function)) {
      const Plan& plan = plans[access.object];
      if (plan.shape.kind == ShapeKind::kUntouched) continue;
      if (const WordRun* run = run_of.Get(access.inst); run == nullptr) {
        RETURN_IF_ERROR(accesses.Rewrite(access, uses.objects[access.object], plan));
      } else if (run->place == &access) {
        accesses.Rewrite(*run, uses.objects[access.object], plan);
      }
      RETURN_IF_ERROR(context.CheckRoom(rewriter));
    }
    for (const Derivation& derivation : function.derivations) {
      if (plans[derivation.object].shape.kind != ShapeKind::kUntouched) rewriter.Erase(derivation.inst);
    }
    RETURN_IF_ERROR(context.Grow(rewriter.created()));
    // Accesses of bytes at variable offsets repeat each other's shifts, masks and loads.
    if (accesses.has_shifted_words())
      ReuseCommonSubexpressions(rewriter, effects ? *effects : effects.emplace(rules.module()));
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
