#include "container/format/input/pdb.h"

#include <algorithm>

#include "container/format/bytes.h"
#include "container/format/container.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr size_t kMagicBytes = 32;
constexpr uint32_t kContainerStream = 5;
constexpr uint32_t kAbsentStream = UINT32_MAX;

uint64_t BlockCount(uint32_t size, uint32_t block_size) { return (uint64_t{size} + block_size - 1) / block_size; }

// Joins the blocks whose numbers `list` is at.
absl::StatusOr<std::string> ReadStream(std::string_view pdb, uint32_t block_size, ByteReader list, uint32_t size,
                                       std::string_view what) {
  if (size > pdb.size()) return Error("the PDB is cut off: its {} has {} bytes, more than the file", what, size);
  std::string stream;
  while (stream.size() < size) {
    const uint32_t block = list.U32();
    ByteReader reader(pdb, uint64_t{block} * block_size);
    stream += reader.Bytes(std::min<uint64_t>(block_size, size - stream.size()));
    if (!list.ok() || !reader.ok()) return Error("the PDB is cut off: a block of its {} is missing", what);
  }
  return stream;
}

absl::Status NotOfAShader() { return Error("this is a PDB, but not a shader's: it holds no container"); }

}  // namespace

absl::StatusOr<std::string> ReadPdbContainer(std::string_view pdb) {
  ByteReader header(pdb, kMagicBytes);
  const uint32_t block_size = header.U32();
  header.U64();  // The free map, and a block count that DXC states too low.
  const uint32_t directory_size = header.U32();
  header.U32();
  const uint32_t directory_list = header.U32();
  if (!header.ok()) return Error("the PDB is cut off in its header");
  if (block_size == 0) return Error("the PDB states a block size of 0");
  ASSIGN_OR_RETURN(
      const std::string directory,
      ReadStream(pdb, block_size, ByteReader(pdb, uint64_t{directory_list} * block_size), directory_size, "directory"));

  // The directory: the stream count, each stream's size, then each stream's blocks.
  ByteReader sizes(directory);
  const uint32_t stream_count = sizes.U32();
  if (stream_count <= kContainerStream) return NotOfAShader();
  uint64_t list_word = uint64_t{stream_count} + 1;
  for (uint32_t stream = 0; stream < kContainerStream; ++stream) {
    const uint32_t size = sizes.U32();
    if (size != kAbsentStream) list_word += BlockCount(size, block_size);
  }
  const uint32_t size = sizes.U32();
  if (size == kAbsentStream) return NotOfAShader();
  absl::StatusOr<std::string> container =
      ReadStream(pdb, block_size, ByteReader(directory, list_word * kWordBytes), size, "container");
  if (container.ok() && !container->starts_with(kContainerMagic)) return NotOfAShader();
  return container;
}

}  // namespace dxilkit::container
