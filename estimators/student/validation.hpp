// Phase II has no penalty, and the information criterion takes the rows to be independent and many.
// So where there are few rows for each weight, or they are in groups, short runs on held-out folds
// check the student.
#pragma once

#include "estimators/student/recipe.hpp"

namespace riskbench {

struct WidthLimit {
  Index widest = 0;
  std::string criterion;
};

// The most neurons that a search should try. That is widest_search, unless narrower networks than
// the criterion's do better on the rows held out.
WidthLimit checked_width_limit(const Recipe& recipe, const Sample& sample, const Context& context);

// Whether a network with this mean squared error explains less of the sample than chance would.
bool found_nothing(const Sample& sample, double squared_error);

// What to multiply a trained network by, given its mean squared error on the sample. That is 1,
// unless networks of its width predict the rows held out worse than 0 does. It is then the factor
// that predicts them best. It is 0 for a network that has found nothing.
double checked_shrinkage(const Recipe& recipe, const Sample& sample, Index width,
                         double squared_error, const Context& context);

}  // namespace riskbench
