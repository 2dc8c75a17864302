#include "weights/totals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <seedlot/text/table.hpp>

#include "weights/word_list.hpp"

namespace seedlot::text {
namespace {

/// Only A to Z are put in lower case, so other alphabets are listed in each case.
const word_list& total_words() {
  static const word_list list{
      "total,totals,subtotal,subtotals,grandtotal,grand total,sub total,sum,overall,all,"
      "summe,gesamt,gesamtsumme,gesamtergebnis,zwischensumme,insgesamt,somme,totaux,totale,totali,"
      "somma,suma,totales,soma,totaal,eindtotaal,som,summa,totalt,yhteensä,razem,celkem,"
      "összesen,toplam,jumlah,tổng,итого,Итого,ИТОГО,итог,Итог,всего,Всего,ВСЕГО,сумма,Сумма,"
      "разом,Разом,σύνολο,Σύνολο,Σ,∑,合計,合计,总计,總計,総計,小計,小计,总和,합계,총계,소계,"
      "المجموع,कुल,รวม"};
  return list;
}

/// A total may be rounded, or be that of weights which were rounded afterwards.
bool is_about(double total, double sum) { return sum > 0 && std::abs(total - sum) <= 0.02 * sum; }

}  // namespace

std::optional<std::size_t> find_total_row(const weights_table& table, double certain) {
  const std::vector<double>& weights = table.weights;
  const auto sum_of = [&](std::size_t first, std::size_t end) {
    return std::accumulate(weights.data() + first, weights.data() + end, 0.0);
  };
  std::vector<std::size_t> named;
  double others = 0;
  double largest = 0;
  for (std::size_t row = 0; row < weights.size(); ++row) {
    const std::string words = plain_words(table.names[row]);
    if (total_words().has_a_word_of(words)) {
      named.push_back(row);
    } else {
      others += weights[row];
      largest = std::max(largest, weights[row]);
    }
  }
  for (std::size_t i = 0; i < named.size(); ++i) {
    const std::size_t row = named[i];
    const std::size_t first_above = i == 0 ? 0 : named[i - 1] + 1;
    const std::size_t end_below = i + 1 == named.size() ? weights.size() : named[i + 1];
    const auto adds_up = [&](std::size_t first, std::size_t end) {
      return end - first >= 2 && is_about(weights[row], sum_of(first, end));
    };
    // One that is only called "Total" may be out of date, so it need only be the largest.
    const bool is_stale =
        weights[row] > largest && largest > 0 && total_words().has(plain_words(table.names[row]));
    if (is_stale || is_about(weights[row], others) || adds_up(first_above, row) ||
        adds_up(row + 1, end_below)) {
      return row;
    }
  }
  if (weights.size() < 3 || !is_about(sum_of(0, weights.size()) - certain, certain)) {
    return std::nullopt;
  }
  for (const std::size_t row : {weights.size() - 1, std::size_t{0}}) {
    if (is_about(weights[row], certain)) return row;
  }
  return std::nullopt;
}

}  // namespace seedlot::text
