// Generated modules that give passes real work.
#pragma once

#include <cstdint>
#include <string>

namespace dxilkit::bench {

enum class PassInput : uint8_t { kIntegers, kVectors, kControl, kMemory, kFunctions };

// Each benchmark runs at both.
inline constexpr int kFewRounds = 500;
inline constexpr int kManyRounds = 5000;

// LLVM 14 too can parse kVectors.
std::string PassInputText(PassInput input, int rounds);

}  // namespace dxilkit::bench
