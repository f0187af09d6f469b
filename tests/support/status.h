// Assertions on absl::Status and absl::StatusOr that print the message when they fail.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "ir/support/status.h"

namespace dxilkit::testing {

inline const absl::Status& StatusOf(const absl::Status& status) { return status; }
template <typename T>
const absl::Status& StatusOf(const absl::StatusOr<T>& result) {
  return result.status();
}

// For EXPECT_THAT(ErrorOf(...), HasSubstr(...)); empty on success.
template <typename T>
std::string ErrorOf(const T& result) {
  return std::string(MessageOf(StatusOf(result)));
}

}  // namespace dxilkit::testing

#define ASSERT_OK(result) ASSERT_EQ(::dxilkit::testing::StatusOf(result), absl::OkStatus())
#define EXPECT_OK(result) EXPECT_EQ(::dxilkit::testing::StatusOf(result), absl::OkStatus())
#define ASSERT_OK_AND_ASSIGN(target, result)       \
  auto DXILKIT_JOIN(result_, __LINE__) = (result); \
  ASSERT_OK(DXILKIT_JOIN(result_, __LINE__));      \
  target = *std::move(DXILKIT_JOIN(result_, __LINE__))
