// The options of the tools that save a shader.
#pragma once

#include <string>

#include "dxilkit/formats.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {

struct SaveFlags {
  void Declare(Command& command) {
    command.Flag("--verbatim", verbatim, "Write the module as it stands: no repair and no check");
    command.Flag("--bitcode", bitcode, "Write bare bitcode, not a container");
    command.Option("--header", variable, "NAME", "Write a C header that holds the container in the array NAME");
    command.AtMostOneOf({"--bitcode", "--header"});
  }

  SaveOptions Options() const {
    if (!variable.empty()) return {SaveFormat::kCHeader, verbatim, variable};
    return {bitcode ? SaveFormat::kBitcode : SaveFormat::kContainer, verbatim};
  }
  OutputKind output_kind() const { return variable.empty() ? OutputKind::kBinary : OutputKind::kText; }
  std::string extension() const { return !variable.empty() ? ".h" : bitcode ? ".bc" : ".dxil"; }

  bool verbatim = false;
  bool bitcode = false;
  std::string variable;
};

}  // namespace dxilkit::cli
