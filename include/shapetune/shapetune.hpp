// The whole C++ interface, but for the tuner.
#pragma once

#include "shapetune/dispatcher.h"
#include "shapetune/timer.h"
