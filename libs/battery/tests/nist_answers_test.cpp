// Answers from outside: the worked examples of SP 800-22 rev 1a, and runs of NIST's sts-2.1.2.

#include <openssl/evp.h>
#include <seedlot/testing/shell.hpp>
#include <seedlot/text/csv.hpp>

#include <fstream>
#include <map>
#include <memory>

#include "samples.hpp"

namespace seedlot::battery {
namespace {

constexpr double six_decimals = 0.5001e-6;

std::string shake256(std::string_view message, std::size_t bytes) {
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context{EVP_MD_CTX_new(),
                                                                   EVP_MD_CTX_free};
  std::string out(bytes, '\0');
  EVP_DigestInit_ex(context.get(), EVP_shake256(), nullptr);
  EVP_DigestUpdate(context.get(), message.data(), message.size());
  EVP_DigestFinalXOF(context.get(), reinterpret_cast<unsigned char*>(out.data()), bytes);
  return out;
}

TEST(Nist, WorkedExamplesOn100BitsOfPi) {
  const p_value_list p = p_values_in(
      "11001001000011111101101010100010001000010110100011"
      "00001000110100110001001100011001100010100010111000")[0];
  EXPECT_NEAR(p.at(index_of("frequency")).value(), 0.109599, six_decimals);
  EXPECT_NEAR(p.at(index_of("runs")).value(), 0.500798, six_decimals);
  EXPECT_NEAR(p.at(index_of("cumulative-sums", "forward")).value(), 0.219194, six_decimals);
  EXPECT_NEAR(p.at(index_of("cumulative-sums", "reverse")).value(), 0.114866, six_decimals);
  EXPECT_FALSE(p.at(index_of("universal")));
  EXPECT_FALSE(p.at(index_of("random-excursions", "1")));
}

TEST(Nist, WorkedExampleOfTheLongestRun) {
  const p_value_list p = p_values_in(
      "1100110000010101011011000100110011100000000000100100110101010001"
      "0001001111010110100000001101011111001100111001101101100010110010")[0];
  EXPECT_NEAR(p.at(index_of("longest-run")).value(), 0.180609, six_decimals);
}

// The file holds NIST's bins and proportions, a row a statistic.
TEST(Nist, ReportOn100SequencesOfShake256) {
  const bit_report report = test_string(shake256("report", 12'500'000), {.nist_reference = true});
  std::ifstream file{testing::source_folder() + "/libs/battery/tests/nist_report_on_shake256.txt"};
  std::string origin;
  std::getline(file, origin);
  for (const p_value_summary& ours : report.tally.summaries()) {
    p_value_summary theirs;
    double uniformity = 0;
    for (std::uint64_t& bin : theirs.bins) file >> bin;
    ASSERT_TRUE(file >> uniformity >> theirs.passed >> theirs.applied);
    EXPECT_EQ(ours.bins, theirs.bins);
    EXPECT_EQ(ours.passed, theirs.passed);
    EXPECT_EQ(ours.applied, theirs.applied);
    // NIST's program cuts the expected count of a bin to a whole number.
    if (theirs.applied % 10 == 0) {
      EXPECT_NEAR(ours.uniformity().value(), uniformity, six_decimals);
    }
  }
  EXPECT_TRUE(passes(report.findings));
}

TEST(Nist, PValuesOfFourConstantsWithAndWithoutCorrections) {
  const auto shared = testing::shared_folder();
  if (!shared) GTEST_SKIP() << "needs the digits of e, pi, sqrt 2 and sqrt 3";
  const std::string folder = *shared + "/vectors/sp800-22/";
  const std::map<std::string, std::array<double, 4>> corrected{
      {"e", {0.718366, 0.159037, 0.826202, 0.851010}},
      {"pi", {0.027295, 0.260718, 0.246801, 0.012266}},
      {"sqrt2", {0.013472, 0.828877, 0.321866, 0.591505}},
      {"sqrt3", {0.464612, 0.080773, 0.338199, 0.781571}}};
  const std::array corrected_at{index_of("longest-run"), index_of("overlapping-template"),
                                index_of("linear-complexity"), index_of("dft")};
  std::map<std::string, p_value_list> as_nist;
  for (const auto& [input, right] : corrected) {
    const std::string bytes = testing::read_file(folder + input + ".bin");
    p_value_list expected = as_nist[input] = p_values_in(bytes, {.nist_reference = true})[0];
    const p_value_list ours = p_values_in(bytes)[0];
    for (std::size_t i = 0; i < right.size(); ++i) {
      EXPECT_NEAR(ours[corrected_at[i]].value(), right[i], six_decimals) << input << i;
      expected[corrected_at[i]] = ours[corrected_at[i]];
    }
    EXPECT_EQ(ours, expected) << input;
  }
  std::ifstream file{folder + "p-values.csv"};
  text::csv_reader table{file, "p-values.csv"};
  int rows = 0;
  for (table.next(); table.next(); ++rows) {
    const auto cells = table.cells();
    EXPECT_NEAR(as_nist.at(std::string{cells[0]}).at(index_of(cells[1], cells[2])).value(),
                std::stod(std::string{cells[3]}), six_decimals)
        << table.where();
  }
  EXPECT_EQ(rows, 752);
}

}  // namespace
}  // namespace seedlot::battery
