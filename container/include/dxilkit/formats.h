// What goes into the library and what comes out of it. Bytes are held in std::string and std::string_view.
// These are plain values that own their contents: copy them freely, between threads too.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "dxilkit/limits.h"

namespace dxilkit {

// An input is known by its content, never by its name.
enum class InputKind : uint8_t {
  kContainer,    // In a C header too.
  kPdb,          // It holds a container.
  kProgramPart,  // A program header and bitcode.
  kBitcode,
  kText,        // UTF-16 too.
  kReflection,  // The bare parts that `dxc -Fre` writes.
};

enum class Severity : uint8_t {
  kNote,     // Something was repaired, rebuilt or left out.
  kWarning,  // The result may well not be what was meant.
};

struct LoadOptions {
  std::string file_name;  // For messages; may be empty.
  Limits limits;
  // Hears of whatever is amiss, lost or changed, a line at a time, even if the call then fails. A Shader keeps it and
  // calls it from later members too, on their thread.
  std::function<void(Severity severity, std::string_view text)> on_note;
  // Rules, such as "Instr.CBufferOutOfBound", whose faults are only warnings when validating and saving.
  std::vector<std::string> allowed_rules;
  // Which array of a C header to read. By default it is the first that holds a DXIL shader, and notes name the others.
  std::string array_name;
  // The library starts no thread. Given this, as RunOptions::on_threads describes it, loading, validating and printing
  // each share their work between two. That pays from about 100 kB of input. A Shader keeps it.
  std::function<void(const std::function<void()>& work)> on_threads;
  // Text may call functions that it does not declare, for Patch::libraries to provide.
  bool will_be_linked = false;
  // Loading and each change index the code for Shader::code(). Who asks that little may save the time: Spell then walks
  // the module at each call, and Operands of a table of numbers is a fault. An Editor is the same either way.
  bool indexes_code = true;
};

enum class SaveFormat : uint8_t { kContainer, kBitcode, kCHeader };

struct SaveOptions {
  SaveFormat format = SaveFormat::kContainer;
  // Write an edited module as it stands: no repair and no check. The parts still follow it.
  bool verbatim = false;
  std::string variable = "g_main";  // The array of a C header.
};

struct Saved {
  std::string bytes;
  std::vector<std::string> notes;  // The lines for on_note, from loading to saving.
};

enum class TextForm : uint8_t {
  kLossless,   // The listing, then the trailer that holds whatever the listing loses.
  kPlain,      // The listing, as `dxc -dumpbin` prints it.
  kModule,     // The module alone, as it stands. It need not be a shader, and may be modern.
  kAnnotated,  // Lossless, with comments that give floats in decimal, and names for what is given by number.
};

enum class DigestState : uint8_t {
  kTrue,     // The hash of the container.
  kZero,     // Unsigned; Direct3D 12 refuses it.
  kBypass,   // Accepted from Agility SDK 1.615 on.
  kPreview,  // A preview shader model; needs experimental mode.
  kWrong,
};

struct StripOptions {
  bool debug_info = false;  // ILDB and sources. ILDN stays: it is how a debugger finds the PDB.
  bool reflection = false;  // STAT, and names and layouts in the program.
  bool root_signature = false;
  bool private_data = false;
};

struct Verdict {
  DigestState digest = DigestState::kWrong;
  // A line for each fault: a zero or wrong digest, a repeated or unreadable part, a shader hash that is not the
  // program's, a binding that the root signature lacks.
  std::vector<std::string> faults;
};

}  // namespace dxilkit
