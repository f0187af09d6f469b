// From the symbol of a function to its name in HLSL.
#pragma once

#include <string>
#include <string_view>

namespace dxilkit::dxil {

// "Tone::Map" for DXC's "\01?Map@Tone@@YA..." and for clang's "_ZN4Tone3MapE...". Any other symbol stays as it is.
std::string PlainName(std::string_view symbol);

}  // namespace dxilkit::dxil
