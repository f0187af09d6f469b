// The DXIL operations that Editor::Op takes and Code::OperationOf names.
// These are plain values that own their contents: copy them freely, between threads too. Nothing here fails.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dxilkit {

// Types are spelled as in a listing. "$0" stands for the first overload, as in "%dx.types.ResRet.$0".
struct OperationInfo {
  struct Parameter {
    std::string name;
    std::string type;
    bool is_constant = false;
  };

  std::string name;  // "Sample"
  uint32_t opcode = 0;
  std::string function;  // "dx.op.sample", which gets a suffix for each overload.
  std::string result;
  std::vector<Parameter> parameters;  // Without the opcode.
  // The types that $0, $1... may be: "float", "<N x float>", "struct", "struct*".
  std::vector<std::vector<std::string>> overloads;
  std::string shader_model;         // The first that has it: "6.0".
  std::vector<std::string> stages;  // "pixel", "compute" and so on.
};

// In the order of their opcodes.
std::vector<OperationInfo> ListOperations();

}  // namespace dxilkit
