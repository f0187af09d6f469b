#include "tests/bitcode/samples.h"

#include <gtest/gtest.h>

#include <utility>

#include "bitcode/codes.h"
#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "container/format/container.h"
#include "container/format/program.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::testing {
namespace {

template <typename T>
T ValueOrEmpty(absl::StatusOr<T> result) {
  EXPECT_OK(result);
  return result.ok() ? *std::move(result) : T();
}

}  // namespace

std::vector<Sample> ModulesIn(std::string_view relative) {
  const std::string bytes = ReadData(relative);
  std::vector<Sample> samples;
  for (const container::Part& part : ValueOrEmpty(container::Container::Parse(bytes)).parts) {
    const std::string name = container::PartName(part.code);
    if (name != "DXIL" && name != "STAT" && name != "ILDB") continue;
    samples.push_back(
        {std::string(relative) + " " + name, std::string(ValueOrEmpty(container::Program::Parse(part.data)).bitcode)});
  }
  return samples;
}

std::vector<Sample> DxcSamples() {
  std::vector<Sample> samples;
  for (const char* name : {"edits/grade-1.dxil", "edits/grade-4.dxa", "odd/forward_references.dxil",
                           "odd/rare_constants.dxil", "bitcode/debug.dxil", "patch/kinds-1.dxil"}) {
    for (Sample& sample : ModulesIn(name)) samples.push_back(std::move(sample));
  }
  // Its STAT is unreadable, to DXC too: it keeps the address of a block of a body that it dropped.
  samples.push_back(ModulesIn("bitcode/every_construct.dxa").back());
  return samples;
}

ir::Module Parse(std::string_view text) { return ValueOrEmpty(text::ParseModule(text)); }
ir::Module Read(std::string_view bitcode) { return ValueOrEmpty(bitcode::ReadModule(bitcode)); }
std::string Write(const ir::Module& module) { return ValueOrEmpty(bitcode::WriteModule(module)); }

std::string Print(const ir::Module& module) {
  std::string text;
  EXPECT_OK(text::PrintModule(module, {}, text));
  return text;
}

Records RecordsIn(std::string_view bitcode, uint32_t block) {
  Records records = DecodeRecords(bitcode);
  std::erase_if(records, [block](const Record& record) { return record.block != block || !record.is_record(); });
  return records;
}

Records Skeleton::ToRecords() const {
  using namespace bitcode;  // NOLINT(google-build-using-namespace)
  Records records;
  const auto add = [&records](uint32_t id, const List& list) {
    for (const Added& added : list) records.push_back({id, added.code, added.operands});
  };
  const auto add_block = [&](uint32_t id, const List& fixed, const List& list) {
    if (fixed.empty() && list.empty()) return;
    for (const List& part : {List{{Record::kEnter}}, fixed, list, List{{Record::kExit}}}) add(id, part);
  };
  add(block::kModule, {{Record::kEnter}, {module_code::kVersion, {version}}});
  add_block(block::kAttributeGroups, {}, attribute_groups);
  add_block(block::kAttributeLists, {}, attribute_lists);
  add_block(block::kTypes,
            {{type_code::kVoid},
             {type_code::kInteger, {32}},
             {type_code::kInteger, {1}},
             {type_code::kFloat},
             {type_code::kPointer, {1, 0}},
             {type_code::kFunction, {0, 0, 1, 4}},
             {type_code::kMetadata},
             {type_code::kLiteralStruct, {0, 1, 3}},
             {type_code::kVector, {2, 1}},
             {type_code::kFunction, {0, 0, 6}}},
            types);
  add(block::kModule,
      {{module_code::kFunction, {5, 0, 0, 0, 0, 0, 0, 0}}, {module_code::kFunction, {9, 0, 1, 0, 0, 0, 0, 0}}});
  add_block(block::kConstants, {{constant_code::kInteger, {14}}}, {});
  add(block::kModule, globals);
  add_block(block::kConstants, {}, constants);
  add_block(block::kMetadata,
            {{metadata_code::kString, {'s'}},
             {metadata_code::kNode},
             {metadata_code::kKind, WithText({0}, "dbg")},
             {metadata_code::kKind, WithText({1}, "note")}},
            metadata);
  add_block(block::kSymbols, {{symbol_code::kValue, {0, 'f'}}, {symbol_code::kValue, {1, 'g'}}}, symbols);
  add(block::kFunction, {{Record::kEnter}, {function_code::kDeclareBlocks, {blocks}}});
  add_block(block::kConstants, {}, local_constants);
  add_block(block::kMetadata, {}, local_metadata);
  add(block::kFunction, instructions);
  add(block::kFunction, {{function_code::kReturn}});
  add_block(block::kSymbols, {}, local_symbols);
  add_block(block::kAttachments, {}, attachments);
  add_block(block::kUseLists, {}, use_lists);
  add(block::kFunction, {{Record::kExit}});
  add(block::kModule, {{Record::kExit}});
  return records;
}

}  // namespace dxilkit::testing
