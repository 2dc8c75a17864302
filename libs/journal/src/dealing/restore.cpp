#include <seedlot/journal/backup.hpp>

#include <fmt/format.h>

#include <seedlot/journal/dealer.hpp>
#include <seedlot/secure/fair.hpp>

#include "endings.hpp"
#include "guards.hpp"
#include "names.hpp"
#include "store/schema.hpp"

namespace seedlot::journal {

restoration restore(std::string_view address) {
  using detail::secret_kind;
  detail::store records{address, detail::access::write, dealer_options{}.patience};
  detail::establish_guards(records);

  detail::version_set no_games;
  detail::transaction work{records, {}, no_games, true};
  if (!work.began_with().guarded || !work.began_with().head_is_entry) {
    throw conflict{
        fmt::format("the journal {} was changed behind its guards; verify it", records.name())};
  }
  restoration done{.last_kept = work.head()};
  for (const entry& first : records.open_rounds()) {
    detail::cancel_round(work, work.last_of(first.id).value(),
                         "the journal was restored from a copy");
    done.cancelled.push_back(first.id);
  }
  for (const std::string& player : records.owners_of(secret_kind::seed)) {
    const auto seed = work.find_secret(secret_kind::seed, player);
    if (!seed || secure::commitment_of(seed->value).bytes() != seed->seal) continue;
    detail::retire_seed(work, work.last_of(detail::seed_id(seed->seal)).value(), *seed);
    ++done.retired_seeds;
  }
  // What is left matches nothing in the chain.
  records.sql().run("DELETE FROM seedlot_secrets");
  records.sql().run(fmt::format("DROP TABLE IF EXISTS {}", detail::backup_mark));
  records.mark_checked(std::ssize(done.cancelled));  // the commit takes them off
  work.commit();
  done.head = work.head();
  return done;
}

}  // namespace seedlot::journal
