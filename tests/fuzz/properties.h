// What must hold of any input. Each check aborts if it does not, and returns whether the library accepted the input.
#pragma once

#include <string_view>

#include "dxilkit/limits.h"
#include "tests/support/pass_files.h"

namespace dxilkit::fuzz {

// The line of a pass target's input that says what to run, as in the file tests. Without it, `legalize` runs.
using testing::kPassesMark;

// Records that decode encode again, and decode the same.
bool CheckBitstream(std::string_view input, const Limits& limits);
// A module that is read verifies or not, prints, writes, and reads back the same.
bool CheckModule(std::string_view input, const Limits& limits);
// Modern bitcode that is read prints, and verifies or not.
bool CheckModernModule(std::string_view input, const Limits& limits);
// Takes any input through the code of every tool. Whatever one of them writes loads again.
bool CheckTools(std::string_view input, const Limits& limits);
// Text that loads prints so that it parses back the same, and what it assembles to loads.
bool CheckText(std::string_view input, const Limits& limits);
// A root signature, in bytes or in text, survives both forms.
bool CheckRootSignature(std::string_view input, const Limits& limits);
// Passes that succeed on a sound module leave a sound module, whose functions give the same results.
bool CheckPasses(std::string_view input, const Limits& limits);
// Any input gets a verdict or a refusal. What is repaired, checked and signed is valid.
bool CheckValidation(std::string_view input, const Limits& limits);

}  // namespace dxilkit::fuzz
