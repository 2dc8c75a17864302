#include <seedlot/journal/time.hpp>

#include <chrono>
#include <stdexcept>

#include <fmt/format.h>

namespace seedlot::journal {
namespace {

/// Takes the parts of a time off the front of a text, and refuses the whole if one is wrong.
class time_text {
 public:
  explicit time_text(std::string_view text) : whole_{text}, rest_{text} {}

  bool skip(std::string_view any_of) {
    if (rest_.empty() || any_of.find(rest_.front()) == std::string_view::npos) return false;
    rest_.remove_prefix(1);
    return true;
  }

  [[nodiscard]] bool at_digit() const {
    return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
  }

  int number(int digits, int highest) {
    int value = 0;
    for (int i = 0; i < digits; ++i) {
      require(at_digit());
      value = value * 10 + (rest_.front() - '0');
      rest_.remove_prefix(1);
    }
    require(value <= highest);
    return value;
  }

  std::chrono::sys_days date() {
    const std::chrono::year year{number(4, 9999)};
    require(skip("-"));
    const int month = number(2, 12);
    require(skip("-"));
    const std::chrono::year_month_day day = year / month / number(2, 31);
    require(day.ok());
    return day;
  }

  std::chrono::microseconds time_of_day() {
    std::chrono::microseconds time = std::chrono::hours{number(2, 23)};
    time += minutes();
    if (skip(":")) time += seconds();
    if (skip("+")) return time - offset();
    if (skip("-")) return time + offset();
    skip("Zz");
    return time;
  }

  void finish() const { require(rest_.empty()); }

 private:
  std::chrono::minutes minutes() {
    skip(":");
    return std::chrono::minutes{number(2, 59)};
  }

  std::chrono::microseconds seconds() {
    std::chrono::microseconds time = std::chrono::seconds{number(2, 59)};
    if (!skip(".")) return time;
    require(at_digit());
    for (int unit = 100'000; at_digit(); unit /= 10) {
      time += std::chrono::microseconds{unit * number(1, 9)};
    }
    return time;
  }

  /// PostgreSQL prints whole hours without minutes.
  std::chrono::minutes offset() {
    const std::chrono::hours hours{number(2, 23)};
    return rest_.empty() ? hours : hours + minutes();
  }

  void require(bool holds) const {
    if (holds) return;
    throw std::invalid_argument{
        fmt::format("'{}' is not a time; write one like 2027-01-31, 2027-01-31T18:30:00Z or "
                    "2027-01-31T19:30+01:00",
                    whole_)};
  }

  std::string_view whole_;
  std::string_view rest_;
};

}  // namespace

std::int64_t time_now() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

std::string format_time(std::int64_t time) {
  constexpr std::int64_t day = 86'400'000'000;
  const std::int64_t within = (time % day + day) % day;
  const std::chrono::days days{time / day - (time % day < 0 ? 1 : 0)};
  const std::chrono::year_month_day date{std::chrono::sys_days{days}};
  const std::int64_t seconds = within / 1'000'000;
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:06}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     seconds / 3600, seconds / 60 % 60, seconds % 60, within % 1'000'000);
}

std::int64_t parse_time(std::string_view text) {
  time_text parts{text};
  std::chrono::microseconds time = parts.date().time_since_epoch();
  if (parts.skip("Tt ")) time += parts.time_of_day();
  parts.finish();
  return time.count();
}

}  // namespace seedlot::journal
