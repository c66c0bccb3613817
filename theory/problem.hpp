// Forwards to problems/, for programs written against release 0.1.
#pragma once

#include "problems/problem.hpp"
#include "problems/replicate.hpp"
#include "theory/target.hpp"
