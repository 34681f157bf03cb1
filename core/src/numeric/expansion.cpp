#include "core/src/numeric/expansion.hpp"

namespace graze::exact {

Expansion::Expansion(Bounded number) : Expansion(number.exact_value().value_or(0)) {
    lost_ = !number.exact_value();
}

std::optional<Sign> Expansion::certain_sign() const {
    if (lost_) return std::nullopt;
    return size_ == 0 ? Sign::zero : sign(terms_[size_ - 1]);
}

/// The new term is carried up through the old ones, and what each sum loses stays behind in their place.
void Expansion::add(double term) {
    if (term == 0 || lost_) return;
    unsigned kept = 0;
    for (unsigned i = 0; i < size_; ++i) {
        const auto [sum, lost] = two_sum(term, terms_[i]);
        terms_[kept] = lost;
        kept += lost != 0 ? 1 : 0;
        term = sum;
    }
    // Far from overflow, so that no step of a later sum reaches it.
    lost_ = kept == capacity || !(std::abs(term) < 0x1p1000);
    if (!lost_ && term != 0) terms_[kept++] = term;
    size_ = kept;
}

Expansion operator-(Expansion a) {
    for (double& term : a.terms_) term = -term;
    return a;
}

Expansion operator+(Expansion a, const Expansion& b) {
    a.lost_ = a.lost_ || b.lost_;
    for (unsigned i = 0; i < b.size_; ++i) a.add(b.terms_[i]);
    return a;
}

Expansion operator-(Expansion a, const Expansion& b) { return a + -b; }

Expansion operator*(const Expansion& a, const Expansion& b) {
    // Upright poses multiply by little else.
    if (!b.lost_ && b.size_ == 1 && std::abs(b.terms_[0]) == 1) return b.terms_[0] > 0 ? a : -a;

    Expansion product;
    product.lost_ = a.lost_ || b.lost_;
    for (unsigned i = 0; i < a.size_ && !product.lost_; ++i) {
        for (unsigned j = 0; j < b.size_; ++j) {
            const auto [rounded, lost] = two_product(a.terms_[i], b.terms_[j]);
            product.lost_ = product.lost_ || std::abs(rounded) <= loses_nothing_above;
            product.add(lost);
            product.add(rounded);
        }
    }
    return product;
}

}  // namespace graze::exact
