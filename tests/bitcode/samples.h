// Modules for the tests of the reader and writer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "tests/support/records.h"

namespace dxilkit::testing {

struct Sample {
  std::string name;
  std::string bitcode;
};

// The DXIL, STAT and ILDB modules of a container in tests/data, in the order of its parts.
std::vector<Sample> ModulesIn(std::string_view relative);
// Those of several containers that DXC wrote, with and without debug info.
std::vector<Sample> DxcSamples();

// Each fails the running test if its step fails.
ir::Module Parse(std::string_view text);
ir::Module Read(std::string_view bitcode);
std::string Write(const ir::Module& module);
std::string Print(const ir::Module& module);

// The records of one kind of block.
Records RecordsIn(std::string_view bitcode, uint32_t block);

// A small module to which a test adds records. Their `block` is filled in.
//   Types:    0 void, 1 i32, 2 i1, 3 float, 4 i32*, 5 void(i32, i32*), 6 metadata, 7 {i32, float}, 8 <2 x i32>,
//             9 void(metadata).
//   Values:   0 a function of type 5 with a body, 1 a declaration of type 9, 2 `i32 7`. If none is added, the body's
//             arguments are 3 and 4.
//   Metadata: 0 a string, 1 an empty tuple; attachment kinds 0 (dbg) and 1.
struct Skeleton {
  struct Added {
    uint32_t code;
    std::vector<uint64_t> operands;
  };
  using List = std::vector<Added>;

  uint64_t version = 1;
  List attribute_groups;
  List attribute_lists;
  List types;
  List globals;  // After the constant, so numbered from 3.
  List constants;
  List metadata;
  List symbols;
  uint64_t blocks = 1;
  List local_constants;
  List local_metadata;
  List instructions;  // Before a final `ret void`.
  List local_symbols;
  List attachments;
  List use_lists;

  Records ToRecords() const;
  std::string Encode() const { return EncodeRecords(ToRecords()); }
};

}  // namespace dxilkit::testing
