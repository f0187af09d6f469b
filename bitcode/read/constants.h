// Reads blocks of constants. A sorted pool refers forward, so constants with operands are built in a second step.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bitcode/read/reader_state.h"

namespace dxilkit::bitcode {

class ConstantReader {
 public:
  explicit ConstantReader(ReaderState& state) : state_(state), stream_(state.stream), module_(state.module) {}

  // Numbers the block's constants. The entries of those with operands name nothing until Build.
  void ReadBlock();
  void Build();
  // Once all bodies are read.
  void CheckBlockAddresses();

 private:
  struct Pending {
    size_t number;
    ir::ConstantKind kind;
    ir::Inst shape;  // Its operands are a range of `references_`.
    Place place;
    bool is_under_way = false;
    uint32_t operands_ready = 0;
  };
  struct BlockAddress {
    ir::GlobalId function;
    uint32_t block;
    Place place;
  };

  void SetType();
  ir::Value TakeConstant();
  ir::Value TakeInteger();
  ir::Value TakeFloat();
  ir::Value TakeData();
  ir::Value TakeInlineAsm();
  void TakeAggregate();
  void TakeBlockAddress();
  ir::Inst TakeExpression();
  ir::Inst TakeGep();
  ir::Inst TakeModernGep();
  ir::Inst TakeVectorOperation();
  void TakeOperand(ir::TypeId type = {}) { references_.push_back({stream_.Take(), type}); }
  ir::TypeId TakeTypedOperand();
  void Postpone(ir::ConstantKind kind, ir::Inst shape);
  bool Expect(bool type_fits);

  Pending* NextUnbuiltOperand(Pending& user);
  ir::Value BuildOne(const Pending& pending);

  ReaderState& state_;
  StreamReader& stream_;
  ir::Module& module_;
  ir::TypeId type_;
  std::vector<Pending> pending_;  // By ascending number.
  std::vector<ValueReference> references_;
  std::vector<ir::Value> operands_;
  std::string bytes_;
  std::vector<BlockAddress> block_addresses_;
};

}  // namespace dxilkit::bitcode
