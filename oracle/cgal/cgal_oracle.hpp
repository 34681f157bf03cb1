// The oracle built on CGAL. It decides every valid case.
#pragma once

#include "oracle/opinion/opinion.hpp"

namespace graze::oracle {

PairOpinion ask_cgal(const PairCase& pair);
SceneOpinion ask_cgal(const SceneCase& scene);

}  // namespace graze::oracle
