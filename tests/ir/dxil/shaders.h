// Small shaders for the tests of this folder.
#pragma once

#include <string>
#include <string_view>

#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::testing {

// These fail the running test if the text does not parse and verify, or the metadata cannot be read. dx.op functions
// and dx.types structs need no declaration.
ir::Module ParseShader(std::string_view text);
dxil::Metadata ViewOf(const ir::Module& module);
std::string TextOf(const ir::Module& module);

// `text` with its first `from`, which must occur, replaced.
std::string Edited(std::string text, std::string_view from, std::string_view to);

// What the verifier and the checks of operations find, a line each.
std::string FaultsOf(const ir::Module& module);

// A pixel shader that is `body` and then `ret void`. Its inputs are A (scalars 0 to 3) and the two-row B (4 and 8); its
// output is SV_Target. `%a0` to `%a3` hold A, and `%c0` to `%c3` whether each is positive. `OUT(column, value)` stores.
std::string PixelShader(std::string_view body, std::string_view globals = "");

}  // namespace dxilkit::testing
