// Forwards to problems/, for programs written against release 0.1.
#pragma once

#include "problems/target.hpp"
