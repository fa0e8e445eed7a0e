// Parses the embedded files.
#include "dispatch/shipped.h"

#include "store/database_file.h"

namespace shapetune::impl {

std::vector<Database> parse_shipped_databases() {
  std::vector<Database> shipped;
  for (const EmbeddedFile& file : shipped_databases()) {
    shipped.push_back(parse_database(file.content, std::string(file.name)));
  }
  return shipped;
}

}  // namespace shapetune::impl
