#include <seedlot/battery/p_value_spool.hpp>

#include <array>
#include <cerrno>
#include <limits>
#include <span>
#include <system_error>

namespace seedlot::battery {
namespace {

void require_of_spool(bool done) {
  if (done) return;
  throw std::system_error(errno, std::generic_category(),
                          "cannot keep the p-values in a temporary file");
}

}  // namespace

void p_value_spool::file_closer::operator()(std::FILE* file) const { std::fclose(file); }

void p_value_spool::seek(std::uint64_t values) const {
  const std::uint64_t offset = values * sizeof(double);
  errno = EFBIG;
  require_of_spool(offset <= std::uint64_t{std::numeric_limits<long>::max()} &&
                   std::fseek(file_.get(), static_cast<long>(offset), SEEK_SET) == 0);
}

void p_value_spool::add(const p_value_list& p_values) {
  page_.resize(statistic_count * page_sequences);
  if (in_page_ == page_sequences) {
    if (!file_) file_.reset(std::tmpfile());
    require_of_spool(file_ != nullptr);
    seek(pages_in_file_ * page_.size());
    require_of_spool(std::fwrite(page_.data(), sizeof(double), page_.size(), file_.get()) ==
                         page_.size() &&
                     std::fflush(file_.get()) == 0);
    ++pages_in_file_;
    in_page_ = 0;
  }
  for (std::size_t i = 0; i < statistic_count; ++i) {
    page_[i * page_sequences + in_page_] = p_values[i].value_or(-1);
  }
  ++in_page_;
}

void p_value_spool::visit(std::size_t index,
                          const std::function<void(std::optional<double>)>& visitor) const {
  const auto visit_all = [&](std::span<const double> values) {
    for (const double value : values) visitor(value < 0 ? std::nullopt : std::optional{value});
  };
  std::array<double, page_sequences> stored{};
  for (std::uint64_t page = 0; page < pages_in_file_; ++page) {
    seek(page * page_.size() + index * page_sequences);
    require_of_spool(std::fread(stored.data(), sizeof(double), stored.size(), file_.get()) ==
                     stored.size());
    visit_all(stored);
  }
  if (in_page_ > 0) visit_all({&page_.at(index * page_sequences), in_page_});
}

}  // namespace seedlot::battery
