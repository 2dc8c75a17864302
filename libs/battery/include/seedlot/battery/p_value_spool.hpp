#pragma once

#include <seedlot/battery/sequence_tester.hpp>

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace seedlot::battery {

/// Takes p-values sequence by sequence and gives them back statistic by statistic, in constant
/// memory. Past 512 sequences it uses a temporary file, of 1,504 bytes a sequence.
///
/// A failure of that file throws std::system_error.
class p_value_spool {
 public:
  void add(const p_value_list& p_values);
  /// Visits the p-values of `statistics()[index]`, in the order they were added.
  void visit(std::size_t index, const std::function<void(std::optional<double>)>& visitor) const;

 private:
  static constexpr std::size_t page_sequences = 512;

  struct file_closer {
    void operator()(std::FILE* file) const;
  };

  void seek(std::uint64_t values) const;

  std::vector<double> page_;  // statistic by statistic, with -1 for "does not apply"
  std::size_t in_page_ = 0;
  std::uint64_t pages_in_file_ = 0;
  std::unique_ptr<std::FILE, file_closer> file_;
};

}  // namespace seedlot::battery
