// Gives libFuzzer the target that DXILKIT_FUZZ_TARGET names.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "tests/fuzz/targets.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace {

constexpr size_t kRoomToGrow = 64;

const dxilkit::fuzz::Target& Chosen() { return *dxilkit::fuzz::FindTarget(DXILKIT_FUZZ_TARGET); }

void MutateWithLibFuzzer(std::string& bytes) {
  const size_t size = bytes.size();
  bytes.resize(size + kRoomToGrow);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size()));
}

}  // namespace

// libFuzzer finds the mutator through a weak symbol, so these must not be hidden.
#pragma GCC visibility push(default)

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  Chosen().run({reinterpret_cast<const char*>(data), size}, dxilkit::fuzz::kFuzzLimits);
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size, unsigned seed) {
  std::string input(reinterpret_cast<const char*>(data), size);
  dxilkit::fuzz::Mutator mutator{std::mt19937_64(seed), MutateWithLibFuzzer};
  Chosen().mutate(input, mutator);
  if (input.empty() || input.size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
  std::copy(input.begin(), input.end(), data);
  return input.size();
}

#pragma GCC visibility pop
