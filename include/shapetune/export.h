// Marks the names that the shared libraries export.
#pragma once

#define SHAPETUNE_API __attribute__((visibility("default")))
