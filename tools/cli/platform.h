// All that the tools need beyond standard C++.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace dxilkit::cli {

// Makes the standard streams binary and able to show colours. Returns the arguments after the program's name, in UTF-8.
std::vector<std::string> StartProcess(int argc, char** argv);

// Before work on one large input. Where it can, it has the heap backed by huge pages: faulting in small ones would take
// a quarter of the run.
void PrepareLargeHeap();

bool IsTerminal(std::FILE* stream);

// fopen, for any path.
std::FILE* OpenFile(const std::filesystem::path& path, const char* mode);
// If `path` stands for a stream that the process has open, as /dev/stdout does: a new file that goes on writing where
// the shell pointed it. Else null.
std::FILE* OpenNamedStream(const std::filesystem::path& path);

}  // namespace dxilkit::cli
