// Runs a tier's tests away from the user's own databases, cache and settings.
#include <gtest/gtest.h>

#include <cstdlib>

#include "support/paths.h"

int main(int argc, char** argv) {
  using namespace shapetune::impl;
  testing::InitGoogleTest(&argc, argv);
  const TemporaryFolder data;
  setenv("XDG_DATA_HOME", data.path().c_str(), 1);
  setenv("SHAPETUNE_CACHE", build_path("test-cache/cubins").c_str(), 1);
  for (const char* name : {"SHAPETUNE_DB", "SHAPETUNE_RECORD", "SHAPETUNE_ON_MISS", "SHAPETUNE_LOG"}) {
    unsetenv(name);
  }
  return RUN_ALL_TESTS();
}
