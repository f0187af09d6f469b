// Counts the work of a rebind. The linker sends the library's calls of three functions through the wrappers here.
#include <gtest/gtest.h>

#include "bitcode/read/reader.h"
#include "dxilkit/shader.h"
#include "ir/dxil/metadata/metadata.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::work {

struct Counts {
  int decodes = 0;
  int encodes = 0;
  int metadata_readings = 0;
} counts;

// CMakeLists.txt has the symbols.
absl::StatusOr<ir::Module> RealRead(std::string_view, const Limits&, bitcode::Route) asm("__real_" READ_MODULE);
absl::StatusOr<ir::Module> CountRead(std::string_view, const Limits&, bitcode::Route) asm("__wrap_" READ_MODULE);
absl::StatusOr<std::string> RealWrite(const ir::Module&) asm("__real_" WRITE_MODULE);
absl::StatusOr<std::string> CountWrite(const ir::Module&) asm("__wrap_" WRITE_MODULE);
absl::StatusOr<dxil::Metadata> RealView(const ir::Module&, ir::Diagnostic*) asm("__real_" READ_METADATA);
absl::StatusOr<dxil::Metadata> CountView(const ir::Module&, ir::Diagnostic*) asm("__wrap_" READ_METADATA);

absl::StatusOr<ir::Module> CountRead(std::string_view bitcode, const Limits& limits, bitcode::Route route) {
  ++counts.decodes;
  return RealRead(bitcode, limits, route);
}

absl::StatusOr<std::string> CountWrite(const ir::Module& module) {
  ++counts.encodes;
  return RealWrite(module);
}

absl::StatusOr<dxil::Metadata> CountView(const ir::Module& module, ir::Diagnostic* fault) {
  ++counts.metadata_readings;
  return RealView(module, fault);
}

// The program and STAT are each decoded and encoded; the program's metadata is read again after the move.
TEST(Rebind, DoesEachThingOnce) {
  for (const char* name : {"edits/grade-3.dxil", "edits/grade-4.dxil", "containers/library_subobjects.dxil"}) {
    SCOPED_TRACE(name);
    counts = {};
    ASSERT_OK_AND_ASSIGN(Shader shader, Shader::Load(testing::ReadData(name)));
    ASSERT_OK(shader.MoveResource("scene", "t7,space1"));
    ASSERT_OK(std::move(shader).Save());
    EXPECT_EQ(counts.decodes, 2);
    EXPECT_EQ(counts.encodes, 2);
    EXPECT_EQ(counts.metadata_readings, 3);
  }
}

}  // namespace dxilkit::work
