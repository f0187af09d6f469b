// The fingerprints of a trailer's own entries. They are over values and not their text, so that spacing and spelling
// are no edits. Their layouts are part of the stored format.
#pragma once

#include <string>

#include "container/text/trailer/trailer.h"

namespace dxilkit::container {

std::string FingerprintOf(const Settings& settings);
// Of the entries that are not for editing.
std::string PinOf(const Trailer& trailer);
// Of the opcodes and numbers in the code. It shows most edits at a twentieth of the cost of encoding the module; an
// equal checksum proves nothing.
std::string ChecksumOfCode(const ir::Module& module);

}  // namespace dxilkit::container
