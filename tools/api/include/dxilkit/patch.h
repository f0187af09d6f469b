// Patching a shader by intent, and comparing two. docs/patching.md has recipes.
//
// Ownership: a Patch is a plain value, and one may serve any number of shaders.
// Errors: as in shader.h. The code is NOT_FOUND where the patch is sound but does not fit the shader, which lacks the
// output, resource or member, or an operation or type that a function needs.
// Threads: any number may share a Patch.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dxilkit/diff.h"
#include "dxilkit/shader.h"

namespace dxilkit {

// Its parts take effect in the order in which they stand here.
struct Patch {
  struct Wrap {
    std::string output;    // "SV_Target0"
    std::string function;  // As in HLSL: `T f(T)` or `void f(inout T)`, for a scalar or vector T.
  };
  struct Constant {
    std::string member;  // "Post.display" or "b0+100", as for ShaderNames::Set.
    std::string values;
  };
  struct Move {
    std::string resource;  // A name or a register.
    std::string binding;
  };

  // In HLSL: "Texture3D<float4> lut : register(t5)", or a cbuffer with its members.
  std::vector<std::string> declarations;
  // Compiled by DXC, or clang's IR. They provide the functions of `wraps`, and those that the shader only declares.
  std::vector<Shader> libraries;
  std::vector<Wrap> wraps;
  std::vector<Constant> constants;
  // Only their end must be free of overlap.
  std::vector<Move> moves;
  // In HLSL's syntax. The first replaces the shader's, and the second is appended, if it has one.
  std::optional<std::string> root_signature;
  std::string root_signature_clauses;
};

// A failure leaves the shader as it was. Saving validates the result.
absl::Status ApplyPatch(const Patch& patch, Shader& shader);

// A unified diff of the code, in which the numbers and names of values do not count, and then of the signatures,
// bindings and root signatures. Empty if they are the same.
absl::StatusOr<std::string> Diff(const Shader& before, const Shader& after, const DiffOptions& options = {});

}  // namespace dxilkit
