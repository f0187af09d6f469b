// Seeded random programs in modern IR, for checking that passes keep results.
#pragma once

#include <cstdint>
#include <string>

namespace dxilkit::testing {

// Defines `i32 @test(i32, i32)`, which for all arguments ends and has one defined result. A seed gives the same text on
// every platform.
std::string RandomProgram(uint64_t seed);

}  // namespace dxilkit::testing
