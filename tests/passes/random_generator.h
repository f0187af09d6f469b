// The generator behind RandomProgram. Its parts are in random_program.cc (types, constants, control flow),
// random_control.cc (what legalize-control rewrites), random_values.cc and random_memory.cc.
//
// Compilers differ in the order in which they evaluate arguments, so random choices within one expression stand only in
// braces, whose order is fixed.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "ir/data_layout.h"
#include "ir/module.h"

namespace dxilkit::testing {

class Generator {
 public:
  explicit Generator(uint64_t seed);
  std::string Program();

 private:
  using Text = std::initializer_list<std::string>;
  using TypeId = ir::TypeId;

  // Never poison or undefined, in any lane.
  struct Value {
    std::string name;
    TypeId type;
    bool is_used = false;
  };
  // At least `size` initialized bytes without padding, which may be accessed as any type.
  struct Region {
    std::string name;
    uint32_t address_space = 0;
    uint64_t size = 0;
    uint64_t align = 1;
    bool is_writable = true;
  };
  struct Object {
    Region region;
    TypeId type;
  };
  struct Helper {
    std::string name;
    TypeId result;
    std::vector<TypeId> parameters;
    uint64_t region_size = 0;  // If not 0, a pointer comes first.
  };
  // What a block can see.
  struct Scope {
    std::vector<Value> values;
    std::vector<Region> regions;
    std::vector<Object> objects;
    std::string hash;  // An i32 that has taken in every value so far.
  };
  struct Arm {
    std::string block;
    std::string hash;
    std::string value;
    Region region;
  };

  // Choices.
  uint64_t Next();
  uint32_t Below(uint64_t end) { return static_cast<uint32_t>(Next() % end); }
  bool OneIn(uint32_t count) { return Below(count) == 0; }
  template <typename T>
  T Pick(std::initializer_list<T> choices) {
    return choices.begin()[Below(choices.size())];
  }
  std::string PickWord(std::initializer_list<const char*> words) { return Pick(words); }

  // Types and constants.
  TypeId IntType();
  TypeId FloatType();
  TypeId ScalarType() { return OneIn(5) ? FloatType() : IntType(); }
  TypeId MaybeVector(TypeId scalar);
  TypeId AnyType(int depth = 2);
  TypeId DenseType(int depth);
  bool IsDense(TypeId type) const;
  uint32_t WidthOf(TypeId type) const { return types_.width(types_.ScalarOf(type)); }
  TypeId WithWidth(TypeId type, uint32_t width) { return types_.ShapedLike(type, types_.Int(width)); }
  std::string Spell(TypeId type) const;
  std::string Suffix(TypeId type) const;
  std::string Constant(TypeId type);
  Value Number(TypeId type, int64_t number) const;

  // Output.
  std::string Fresh(const char* stem) { return stem + std::to_string(++names_); }
  std::string Typed(const Value& value) const { return Spell(value.type) + " " + value.name; }
  void Line(Text text);
  Value Define(TypeId type, Text text);
  Value Binary(const std::string& operation, const Value& left, const Value& right);
  Value Cast(const std::string& operation, const Value& value, TypeId type);
  Value Compare(const std::string& predicate, const Value& left, const Value& right);
  Value Select(const Value& condition, const Value& if_true, const Value& if_false);
  Value Intrinsic(const std::string& name, TypeId result, const std::vector<Value>& arguments);
  void Declare(const std::string& declaration);
  void StartBlock(const std::string& label);

  // Control flow.
  void Function(const Helper& helper, bool is_test);
  void Statements(uint32_t count);
  void Statement();
  Arm Branch(const std::string& label, const std::string& join, TypeId type, const Region& like);
  void Conditional();
  void Loop();
  void CallHelper();
  // In random_control.cc.
  void TangledLoop();
  void DeadEnd();
  void AddTailRecursion();
  std::string Callee(const Helper& helper);

  // Values.
  void Keep(const Value& value) { scope_.values.push_back(value); }
  Value Get(TypeId type);
  Value Make(TypeId type);
  Value Resize(const Value& value, TypeId type);
  Value Bounded(TypeId type, uint64_t end);
  Value Condition(TypeId shape);
  void Observe(const Value& value);
  void ObserveUnused(size_t first);
  Value Arithmetic();
  Value FlaggedArithmetic();
  Value RealArithmetic();
  Value IntegerIntrinsic();
  Value BitCast();
  Value VectorOperation();
  Value AggregateOperation();
  Value Freeze();
  Value FirstSetLane();
  Value Computation();

  // Memory.
  static std::string Pointer(const Region& region);
  void AddGlobal();
  void AddLocal();
  void Initialize(const Object& object);
  void ObserveObject(const Object& object);
  void AddObject(const Object& object);
  // Nothing has the size 0.
  Region FindRegion(uint64_t size, bool is_written, const Region* like = nullptr);
  Region Inside(const Region& region, uint64_t size);
  Object Member(const Object& object, bool to_scalar);
  void Access(const Region& place, TypeId type);
  void RawAccess();
  void Fill(const Region& target, const Value& byte, const Value& length);
  void Copy(const char* name, const Region& target, const Region& source, const Value& length);
  void CopyOrFill();
  void NeighbouringAccesses();
  void NarrowVectorCopy();
  void MaskedAccess();
  void MemoryStatement();

  uint64_t state_;
  ir::Module module_;
  ir::TypePool& types_ = module_.types;
  ir::DataLayout layout_{module_};
  bool has_half_ = true;
  uint32_t names_ = 0;
  int depth_ = 0;
  std::string globals_;
  std::vector<std::string> declarations_;
  std::vector<Object> global_objects_;
  std::vector<Helper> helpers_;
  std::string functions_;
  // Of the current function.
  std::string allocas_;
  std::string body_;
  std::string block_;
  Scope scope_;
};

}  // namespace dxilkit::testing
