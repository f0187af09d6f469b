// Mutations of bitcode, containers, PDBs and root signatures.
#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "container/format/digest.h"
#include "container/format/input/pdb.h"
#include "container/format/program.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "tests/fuzz/mutators.h"
#include "tests/fuzz/targets.h"
#include "tests/support/records.h"

namespace dxilkit::fuzz {
namespace {

using testing::Record;
using testing::Records;

constexpr size_t kRecordCodes = 48;

// Sizes, counts and offsets are aligned words.
void MutateWord(std::string& bytes, Mutator& mutator) {
  uint32_t word = 0;
  if (bytes.size() < sizeof word) return mutator.MutateBytes(bytes);
  char* const place = bytes.data() + mutator.Below(bytes.size() / sizeof word) * sizeof word;
  std::memcpy(&word, place, sizeof word);
  word = static_cast<uint32_t>(mutator.NumberNear(mutator.OneIn(8) ? bytes.size() : word));
  std::memcpy(place, &word, sizeof word);
}

void MutateOperands(std::vector<uint64_t>& operands, Mutator& mutator) {
  const size_t index = mutator.Below(operands.size());
  if (operands.empty() || mutator.OneIn(10)) {
    operands.insert(operands.begin() + static_cast<ptrdiff_t>(mutator.Below(operands.size() + 1)),
                    mutator.NumberNear(0));
  } else if (mutator.OneIn(10)) {
    operands.erase(operands.begin() + static_cast<ptrdiff_t>(index));
  } else if (mutator.OneIn(8)) {
    std::swap(operands[index], operands[mutator.Below(operands.size())]);
  } else {
    operands[index] = mutator.NumberNear(operands[index]);
  }
}

void MutateRecords(Records& records, Mutator& mutator) {
  const auto any = [&] { return records.begin() + static_cast<ptrdiff_t>(mutator.Below(records.size())); };
  const auto chosen = any();
  const auto other = any();
  if (!chosen->is_record() && !mutator.OneIn(8)) return;
  switch (mutator.Below(12)) {
    case 0:
      records.erase(chosen);
      return;
    case 1:
      records.insert(chosen, Record(other->block == chosen->block ? *other : *chosen));
      return;
    case 2:
      if (other->block == chosen->block) std::iter_swap(chosen, other);
      return;
    case 3:
      (chosen->is_record() ? chosen->code : chosen->block) = 1 + static_cast<uint32_t>(mutator.Below(kRecordCodes));
      return;
    default:
      MutateOperands(chosen->operands, mutator);
  }
}

// Edits of the text keep a module readable more often than edits of its records, so they reach what reads its metadata.
void MutateModuleAsText(std::string& input, Mutator& mutator) {
  const absl::StatusOr<ir::Module> module = bitcode::ReadModule(input, kFuzzLimits);
  std::string text;
  if (!module.ok() || !text::PrintModule(*module, {.limits = kFuzzLimits}, text).ok())
    return mutator.MutateBytes(input);
  MutateText(text, mutator);
  const absl::StatusOr<ir::Module> edited = text::ParseModule(text, {.limits = kFuzzLimits});
  absl::StatusOr<std::string> written = edited.ok() ? bitcode::WriteModule(*edited) : edited.status();
  if (!written.ok()) return MutateModule(input, mutator);
  input = *std::move(written);
}

void MutatePart(std::string& data, Mutator& mutator) {
  absl::StatusOr<container::Program> program = container::Program::Parse(data);
  if (!program.ok() || mutator.OneIn(16))
    return mutator.OneIn(2) ? MutateWord(data, mutator) : mutator.MutateBytes(data);
  std::string bitcode(program->bitcode);
  mutator.OneIn(2) ? MutateModule(bitcode, mutator) : MutateModuleAsText(bitcode, mutator);
  program->bitcode = bitcode;
  data = program->Serialize();
}

}  // namespace

uint64_t Mutator::NumberNear(uint64_t old) {
  if (OneIn(3)) return Below(OneIn(2) ? 8 : 64);
  if (OneIn(4)) return (uint64_t{1} << (OneIn(2) ? 31 + Below(2) : Below(64))) - Below(3);
  return old + Below(9) - 4;
}

void Mutator::Damage(std::string& bytes) {
  for (size_t count = 1 + Below(4); count > 0 && !bytes.empty(); --count) {
    char& byte = bytes[Below(bytes.size())];
    byte = static_cast<char>(static_cast<uint8_t>(byte) ^ (OneIn(2) ? size_t{1} << Below(8) : 1 + Below(UINT8_MAX)));
  }
}

void MutateBitstream(std::string& input, Mutator& mutator) {
  const Records records = mutator.OneIn(16) ? testing::DecodeRecords(input) : Records();
  if (!records.empty()) input = testing::EncodeWithOddAbbreviations(records, mutator.random);
  mutator.MutateBytes(input);
}

void MutateModule(std::string& input, Mutator& mutator) {
  Records records = mutator.OneIn(16) ? Records() : testing::DecodeRecords(input);
  if (records.empty()) return mutator.MutateBytes(input);
  do {
    MutateRecords(records, mutator);
  } while (!records.empty() && mutator.OneIn(3));
  input = testing::EncodeRecords(records);
}

void MutateContainer(std::string& input, Mutator& mutator) {
  absl::StatusOr<container::Container> parsed = container::Container::Parse(input);
  if (!parsed.ok() || parsed->parts.empty() || mutator.OneIn(16)) return MutatePart(input, mutator);
  std::vector<container::Part>& parts = parsed->parts;
  const size_t chosen = mutator.Below(parts.size());
  const size_t other = mutator.Below(parts.size());
  switch (mutator.Below(24)) {
    case 0:
      parts.erase(parts.begin() + static_cast<ptrdiff_t>(chosen));
      break;
    case 1:
      parts.push_back(container::Part(parts[chosen]));
      break;
    case 2:
      std::swap(parts[chosen].code, parts[other].code);
      break;
    case 3:
      parts[chosen].data.resize(mutator.Below(parts[chosen].data.size() + 8));
      break;
    default:
      // The larger of two, as programs have the most to find.
      MutatePart(parts[parts[other].data.size() > parts[chosen].data.size() ? other : chosen].data, mutator);
  }
  input = container::SerializeChanged(*parsed);
}

std::string WrapInPdb(std::string_view contents) {
  constexpr uint32_t kBlockSize = 512;
  constexpr uint32_t kStreamsBeforeContainer = 5;
  std::string pdb;
  // Returns the numbers of the blocks that the bytes went to.
  const auto append = [&pdb](std::string_view bytes) {
    std::vector<uint32_t> blocks;
    for (size_t at = 0; at < bytes.size(); at += kBlockSize) {
      blocks.push_back(static_cast<uint32_t>(pdb.size() / kBlockSize));
      pdb += bytes.substr(at, kBlockSize);
      pdb.resize((blocks.back() + size_t{1}) * kBlockSize);
    }
    return blocks;
  };
  const auto bytes_of = [](const std::vector<uint32_t>& words) {
    return std::string(reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t));
  };
  append(std::string(container::kPdbSignature) + "\032DS");
  std::vector<uint32_t> directory(1 + kStreamsBeforeContainer);
  directory[0] = kStreamsBeforeContainer + 1;
  directory.push_back(static_cast<uint32_t>(contents.size()));
  for (const uint32_t block : append(contents)) directory.push_back(block);
  const uint32_t directory_list = append(bytes_of(append(bytes_of(directory))))[0];
  const auto directory_size = static_cast<uint32_t>(directory.size() * sizeof(uint32_t));
  const std::string header = bytes_of({kBlockSize, 1, directory_list + 1, directory_size, 0, directory_list});
  constexpr size_t kHeaderOffset = 32;
  return pdb.replace(kHeaderOffset, header.size(), header);
}

void MutatePdb(std::string& input, Mutator& mutator) {
  absl::StatusOr<std::string> contents = container::ReadPdbContainer(input);
  if (contents.ok() && mutator.OneIn(4)) {
    MutateContainer(*contents, mutator);
    input = WrapInPdb(*contents);
    return;
  }
  // The header and the directory stand at the start of a block.
  constexpr size_t kLeastBlock = 512;
  constexpr size_t kLeadingBytes = 64;
  const size_t blocks = input.size() / kLeastBlock;
  if (blocks < 2 || mutator.OneIn(4)) return mutator.MutateBytes(input);
  const size_t start = kLeastBlock * (mutator.OneIn(2)   ? blocks - 1 - mutator.Below(2)
                                      : mutator.OneIn(2) ? 0
                                                         : mutator.Below(blocks));
  std::string leading = input.substr(start, kLeadingBytes);
  MutateWord(leading, mutator);
  input.replace(start, kLeadingBytes, leading);
}

void MutateRootSignature(std::string& input, Mutator& mutator) {
  if (input.find('\0') == std::string::npos) return MutateText(input, mutator);
  mutator.OneIn(4) ? mutator.MutateBytes(input) : MutateWord(input, mutator);
}

}  // namespace dxilkit::fuzz
