// Mutations that keep an input's outer structure whole, so that they reach the code behind its checks.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace dxilkit::fuzz {

struct Mutator {
  size_t Below(size_t bound) { return bound == 0 ? 0 : static_cast<size_t>(random() % bound); }
  bool OneIn(size_t count) { return Below(count) == 0; }
  // A small number, one close to `old`, or one at the edge of a power of two.
  uint64_t NumberNear(uint64_t old);
  // Changes one to four bytes.
  void Damage(std::string& bytes);
  // libFuzzer's own mutations, where it is linked; else Damage.
  void MutateBytes(std::string& bytes) { engine != nullptr ? engine(bytes) : Damage(bytes); }

  std::mt19937_64 random;
  void (*engine)(std::string& bytes) = nullptr;
};

// In mutate_binary.cc.
void MutateBitstream(std::string& input, Mutator& mutator);
void MutateModule(std::string& input, Mutator& mutator);
void MutateContainer(std::string& input, Mutator& mutator);
void MutatePdb(std::string& input, Mutator& mutator);
void MutateRootSignature(std::string& input, Mutator& mutator);
// The least PDB that holds a container.
std::string WrapInPdb(std::string_view contents);

// In mutate_text.cc.
void MutateText(std::string& input, Mutator& mutator);
void MutatePassInput(std::string& input, Mutator& mutator);

}  // namespace dxilkit::fuzz
