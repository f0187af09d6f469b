#include "container/build/rdat/rdat.h"

#include <string>
#include <vector>

#include "bitcode/read/reader.h"
#include "container/format/bytes.h"
#include "container/format/container.h"
#include "container/format/program.h"
#include "container/format/rdat/read.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::container {
namespace {

using testing::ErrorOf;
using ::testing::HasSubstr;

struct Library {
  explicit Library(std::string_view file)
      : container(*Container::Parse(testing::ReadData(file))),
        rdat(*container.Find(PartCode::kRuntimeData)),
        module(*bitcode::ReadModule(Program::Parse(*container.Find(PartCode::kProgram))->bitcode)),
        metadata(*dxil::ReadMetadata(module)) {}

  Container container;
  std::string rdat;
  ir::Module module;
  dxil::Metadata metadata;
};

TEST(Rdat, IsRebuiltAsDxcWroteIt) {
  for (const char* file :
       {"library/every_stage-1.dxil", "library/every_stage-2.dxil", "library/node_broadcasting-1.dxil",
        "library/node_thread_arrays-1.dxil", "listing/rt_subobjects-1.dxil", "library/rt_subobjects-2.dxil"}) {
    SCOPED_TRACE(file);
    const Library library(file);
    ASSERT_OK_AND_ASSIGN(const std::vector<Subobject> subobjects, ReadRdatSubobjects(library.rdat));
    ASSERT_OK_AND_ASSIGN(const std::string built, BuildRdat(library.module, library.metadata, subobjects));
    EXPECT_EQ(ToHex(built), ToHex(library.rdat));
    EXPECT_EQ(dxil::DeriveShaderFlags(library.module, library.metadata).shader_flags,
              library.metadata.primary().shader_flags);
  }
}

TEST(Rdat, SubobjectsNeedValidator14) {
  Library library("library/every_stage-2.dxil");
  const std::vector<Subobject> subobjects{{.name = "state", .flags = 1}};
  library.metadata.validator_version = {1, 4};
  EXPECT_EQ(*ReadRdatSubobjects(*BuildRdat(library.module, library.metadata, subobjects)), subobjects);
  library.metadata.validator_version = {1, 3};
  EXPECT_THAT(*ReadRdatSubobjects(*BuildRdat(library.module, library.metadata, subobjects)), ::testing::IsEmpty());
}

TEST(Rdat, RefusesWhatItCannotBuild) {
  const Library library("library/every_stage-1.dxil");
  const std::vector<Subobject> odd{{.kind = SubobjectKind{5}, .name = "odd"}};
  EXPECT_EQ(ErrorOf(BuildRdat(library.module, library.metadata, odd)), "subobject odd is of an unknown kind");
  EXPECT_THAT(ErrorOf(BuildRdat(library.module, library.metadata, {}, {.max_decoded_operands = 5})),
              HasSubstr("max_decoded_operands"));
}

TEST(Rdat, DamageIsReported) {
  const std::string rdat = Library("listing/rt_subobjects-1.dxil").rdat;
  for (size_t size = 0; size < rdat.size(); ++size) {
    EXPECT_THAT(ErrorOf(ReadRdatSubobjects(rdat.substr(0, size))), HasSubstr("ends past the part"));
  }
  // The subobjects are the last section: type, size, count, stride, records.
  const size_t table = LoadU32(&rdat[kWordBytes * (1 + LoadU32(&rdat[kWordBytes]))]);
  const auto with_byte = [&](size_t offset, char value) {
    return ErrorOf(ReadRdatSubobjects(std::string(rdat).replace(offset, 1, 1, value)));
  };
  EXPECT_EQ(with_byte(0, 1), "unknown version 0x1");
  EXPECT_EQ(with_byte(table + 12, 0), "the table cannot hold 12 subobjects of 0 bytes");
  EXPECT_EQ(with_byte(table + 16, 7), "subobject 0: unknown kind 7");
  EXPECT_EQ(with_byte(table + 23, 1), "subobject 0: it refers to data outside the part");
  EXPECT_THAT(ErrorOf(ReadRdatSubobjects(rdat, {.max_decoded_operands = 100})), HasSubstr("max_decoded_operands"));
}

}  // namespace
}  // namespace dxilkit::container
