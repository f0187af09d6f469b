// File handling for the examples, so that each shows only its own subject.
#pragma once

#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include "dxilkit/shader.h"

inline absl::StatusOr<dxilkit::Shader> LoadFile(const char* path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return absl::NotFoundError(std::string("cannot read ") + path);
  return dxilkit::Shader::Load(std::string(std::istreambuf_iterator<char>(file), {}), {.file_name = path});
}

// Returns the exit status.
inline int SaveFile(const absl::StatusOr<dxilkit::Shader>& shader, const char* path) {
  const absl::StatusOr<dxilkit::Saved> saved = shader.ok() ? shader->Save() : shader.status();
  if (saved.ok() && std::ofstream(path, std::ios::binary) << saved->bytes << std::flush) return 0;
  std::cerr << (saved.ok() ? "cannot write the output" : saved.status().message()) << '\n';
  return 1;
}
