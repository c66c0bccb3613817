#include "benchmarks/store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <fstream>

#include <unistd.h>
#include "benchmarks/store/job_folder.hpp"
#include "benchmarks/store/journal.hpp"
#include "benchmarks/store/json.hpp"
#include "core/lists.hpp"
#include "core/system/scratch_folder.hpp"

namespace riskbench {
namespace {

constexpr int kApplicationId = 0x5249534B;  // "RISK"

// The write-ahead log needs memory that is shared through a file, which some file systems refuse.
constexpr std::array kSharedMemoryErrors = {SQLITE_IOERR_SHMOPEN, SQLITE_IOERR_SHMSIZE,
                                            SQLITE_IOERR_SHMMAP};

// Entry i takes a store from version i to version i + 1. To change the format, add an entry; never
// edit one. tests/data holds a store of each released version.
constexpr std::array kMigrations = {R"(
  CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE series (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
  CREATE TABLE results (
    series INTEGER NOT NULL REFERENCES series, n INTEGER NOT NULL, replicate INTEGER NOT NULL,
    result TEXT NOT NULL, UNIQUE (series, n, replicate));
)"};

}  // namespace

template <class Action>
auto Store::guarded(const Action& action) const {
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
      throw InputError("{} is damaged ({}); it was left as it is", path_.string(), error.what());
    }
    if (code == SQLITE_BUSY || code == SQLITE_LOCKED) {
      throw Error(
          "{} is locked by another program, such as a database browser or a notebook with a query "
          "open. Close that and run again: every cell stored so far is safe",
          path_.string());
    }
    if (contains(std::array{SQLITE_IOERR_LOCK, SQLITE_IOERR_RDLOCK}, error.getExtendedErrorCode()))
      throw Error("cannot use {}: its file system has no locks. Choose a folder on another",
                  path_.string());
    if (code != SQLITE_FULL && code != SQLITE_IOERR)
      throw Error("cannot use {}: {}", path_.string(), error.what());
    throw Error(
        "cannot use {}: {}. If the disk is full, free some space and run again: every cell stored "
        "so far is safe",
        path_.string(), error.what());
  }
}

bool Store::exists(const fs::path& folder) { return fs::exists(folder / "study.sqlite"); }

Store::Store(const fs::path& folder, Access access, const std::function<bool()>& interrupted)
    : path_(folder / "study.sqlite") {
  if (access == Access::kRead && !exists(folder))
    throw InputError("{}: there is no study.sqlite here", folder.string());
  if (access != Access::kRead) make_folder(folder);
  const JobFolder job(folder, interrupted);
  if (access != Access::kTurn && job.exists() && ::access(folder.c_str(), W_OK) == 0)
    turn_ = job.wait_for_turn();
  if (access != Access::kRead) {
    const fs::path writer = folder / ".writer";
    const bool tasks_at_work = access == Access::kWrite && job.is_live();
    while (!tasks_at_work && !writer_ && !Lease::any_held({writer}, interrupted))
      writer_ = Lease::try_take(writer);
    if (!writer_) {
      throw InputError(
          "{}: another run is using this folder; wait for it, or choose another with --out",
          folder.string());
    }
  }
  guarded([&] {
    try {
      open(access, true);
    } catch (const SQLite::Exception& error) {
      if (!contains(kSharedMemoryErrors, error.getExtendedErrorCode())) throw;
      database_.reset();
      open(access, false);
    }
    take_in_journals(access);
  });
  if (access != Access::kWrite) return;
  job.remove();
  turn_.reset();
}

// A writer moves the journals in. A reader sees them through a temporary table that hides the
// store's own.
void Store::take_in_journals(Access access) {
  std::vector<Journal::File> files = Journal::in(path_.parent_path());
  if (files.empty()) return;
  // The copies must be on the disk before the journals go.
  database_->exec(access != Access::kRead
                      ? "PRAGMA synchronous = FULL"
                      : "CREATE TEMP TABLE results AS SELECT * FROM main.results;"
                        "CREATE UNIQUE INDEX temp.cells ON results (series, n, replicate)");
  SQLite::Transaction transaction(*database_);
  SQLite::Statement insert(
      *database_, "INSERT OR REPLACE INTO results SELECT id, ?, ?, ? FROM series WHERE key = ?");
  for (Journal::File& file : files) {
    if (access != Access::kRead) file.withdraw();
    file.read([&](const Journal::Entry& entry) {
      SQLite::bind(insert, std::int64_t{entry.n}, std::int64_t{entry.replicate}, entry.result,
                   entry.key);
      insert.exec();
      insert.reset();
    });
  }
  transaction.commit();
  if (access == Access::kRead) return;
  for (const Journal::File& file : files) fs::remove(file.path);
  database_->exec("PRAGMA synchronous = NORMAL");
}

// A store that another program had open as its run ended still keeps a log. To read that, SQLite
// must write beside it, so where it may not, it gets a copy.
fs::path Store::file_to_open(Access access) {
  constexpr std::streamoff kWriteVersion = 18;  // in the file's header; 2 means that it keeps a log
  const bool writable = ::access(fs::absolute(path_).parent_path().c_str(), W_OK) == 0 &&
                        ::access(path_.c_str(), W_OK) == 0;
  if (access != Access::kRead || writable || std::ifstream(path_).seekg(kWriteVersion).get() != 2)
    return path_;
  copy_ = std::make_unique<ScratchFolder>();
  for (const std::string ending : {"", "-wal"}) {
    const fs::path part = path_.string() + ending;
    std::error_code absent;
    if (fs::file_size(part, absent) > 0 && !absent)
      write_copy(copy_->path() / part.filename(), part);
  }
  return copy_->path() / path_.filename();
}

void Store::open(Access access, bool with_log) {
  // Until the first cell has run, nothing is lost by giving up soon on a store that is locked.
  constexpr int kOpeningMilliseconds = 3'000;
  constexpr int kBusyMilliseconds = 30'000;
  // Even a reader may have to finish the recovery from a run that was killed.
  const int flags = SQLite::OPEN_READWRITE | (access != Access::kRead ? SQLite::OPEN_CREATE : 0);
  database_ = std::make_unique<SQLite::Database>(fs::absolute(file_to_open(access)).string(), flags,
                                                 kOpeningMilliseconds);
  const auto number = [&](const char* query) { return database_->execAndGet(query).getInt(); };

  // With the file to itself, SQLite can fold a log in with no shared memory.
  if (!with_log)
    database_->exec(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; PRAGMA locking_mode = "
        "NORMAL");
  const int version = number("PRAGMA user_version");
  const bool fresh = version == 0 && number("SELECT count(*) FROM sqlite_master") == 0;
  if (!fresh && (version < 1 || number("PRAGMA application_id") != kApplicationId)) {
    throw InputError("{} is not a riskbench store; it was left as it is", path_.string());
  }
  if (version > std::ssize(kMigrations)) {
    throw InputError(
        "{} has format {}, and this riskbench reads up to {}: use a newer one. It was left as it "
        "is",
        path_.string(), version, kMigrations.size());
  }
  if (const std::string health = database_->execAndGet("PRAGMA quick_check(1)").getString();
      health != "ok") {
    throw SQLite::Exception(health, SQLITE_CORRUPT);
  }
  if (fresh && access == Access::kRead) throw InputError("{} holds no study yet", path_.string());

  for (int from = version; from < std::ssize(kMigrations); ++from) {
    SQLite::Transaction transaction(*database_);
    database_->exec(kMigrations.at(from));
    database_->exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                kApplicationId, from + 1));
    transaction.commit();
  }
  // With a write-ahead log, a commit survives a kill with no wait for the disk, and readers never
  // hold up the run. A power cut can lose the last few cells, but not the store.
  writing_ = access != Access::kRead;
  if (writing_ && with_log)
    database_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; SELECT 1 FROM meta");
  database_->setBusyTimeout(kBusyMilliseconds);
}

// Back to one plain file, which can be copied or read from anywhere. If a reader is in the way, the
// file still gets all that is in the log.
Store::~Store() {
  if (writing_)
    database_->tryExec(
        "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE");
}

std::string Store::meta(const std::string& name) const {
  SQLite::Statement query(*database_, "SELECT value FROM meta WHERE name = ?");
  query.bind(1, name);
  return query.executeStep() ? query.getColumn(0).getString() : "";
}

void Store::save_meta(const std::string& name, const std::string& value) {
  SQLite::Statement insert(*database_, "INSERT OR REPLACE INTO meta VALUES (?, ?)");
  SQLite::bind(insert, name, value);
  insert.exec();
}

void Store::save_plan(const Plan& plan) {
  guarded([&] {
    SQLite::Transaction transaction(*database_);
    save_meta("plan", to_json_text(plan));
    SQLite::Statement insert(*database_, "INSERT OR IGNORE INTO series (key) VALUES (?)");
    for (const Series& series : plan.all_series()) {
      insert.bind(1, series.key());
      insert.exec();
      insert.reset();
    }
    transaction.commit();
  });
}

void Store::save_run(const Values& run) {
  guarded([&] { save_meta("run", to_json_text(run)); });
}

void Store::save_result(const Series& series, Index n, Index replicate, const Result& result) {
  guarded([&] {
    SQLite::Statement insert(
        *database_,
        "INSERT OR REPLACE INTO results VALUES ((SELECT id FROM series WHERE key = ?), ?, ?, ?)");
    SQLite::bind(insert, series.key(), std::int64_t{n}, std::int64_t{replicate},
                 to_json_text(result));
    insert.exec();
  });
}

void Store::set_aside(const Series& series, Index n, Index replicate) {
  guarded([&] {
    const std::string key = series.key();
    const std::string aside = key + "-outdated";
    SQLite::Statement insert(*database_, "INSERT OR IGNORE INTO series (key) VALUES (?)");
    SQLite::bind(insert, aside);
    insert.exec();
    SQLite::Statement update(
        *database_,
        "UPDATE OR REPLACE results SET series = (SELECT id FROM series WHERE key = ?) "
        "WHERE series = (SELECT id FROM series WHERE key = ?) AND n = ? AND replicate = ?");
    SQLite::bind(update, aside, key, std::int64_t{n}, std::int64_t{replicate});
    update.exec();
  });
}

namespace {

constexpr const char* kOwnCells = "key = ?1 ORDER BY replicate";

template <class T>
T decoded(const std::string& text) {
  try {
    return from_json_text<T>(text);
  } catch (const std::exception& error) {
    throw SQLite::Exception(error.what(), SQLITE_CORRUPT);
  }
}

}  // namespace

Plan Store::plan() const {
  return guarded([&] {
    const std::string text = meta("plan");
    if (text.empty()) throw InputError("{} holds no study yet", path_.string());
    return decoded<Plan>(text);
  });
}

Values Store::run() const {
  return guarded([&] {
    const std::string text = meta("run");
    return text.empty() ? Values() : decoded<Values>(text);
  });
}

std::vector<SeriesResults> Store::results(const Plan& plan, Kinds kinds) const {
  return select(plan, kinds, "result", kOwnCells);
}

std::vector<SeriesResults> Store::statuses(const Plan& plan, Kinds kinds) const {
  return select(plan, kinds,
                "json_object('status', json_extract(result, '$.status'), "
                "'files', json(ifnull(json_extract(result, '$.files'), '{}')))",
                kOwnCells);
}

// The fingerprint ends the key, so the keys that differ in it alone lie together.
std::vector<SeriesResults> Store::from_other_code(const Plan& plan, Kinds kinds) const {
  return select(
      plan, kinds, "result",
      "key > ?2 AND key < ?2 || '~' AND key != ?1 AND json_extract(result, '$.status') = 'ok' "
      "AND NOT EXISTS ("
      "SELECT 1 FROM results AS own JOIN series AS its ON own.series = its.id WHERE "
      "its.key = ?1 AND own.n = ?3 AND own.replicate = results.replicate) "
      "ORDER BY results.rowid");
}

// In `condition`, ?1 is a series' key, ?2 is that without its fingerprint, and ?3 is n.
std::vector<SeriesResults> Store::select(const Plan& plan, Kinds kinds, const std::string& result,
                                         const std::string& condition, const Digest& digest) const {
  return guarded([&] {
    SQLite::Statement query(*database_, "SELECT replicate, " + result +
                                            " FROM results JOIN series ON series = id "
                                            "WHERE n = ?3 AND replicate < ?4 AND " +
                                            condition);
    std::vector<SeriesResults> all;
    for (const Series& series : plan.all_series()) {
      if (kinds == Kinds::kFits && all.size() == plan.series.size()) break;
      SeriesResults& found = all.emplace_back();
      const std::string key = series.key();
      const std::string& code = series.setup.fingerprint;
      SeriesResults batch;
      const auto end_batch = [&] {
        if (digest && !batch.empty()) digest(plan, all.size() - 1, batch);
        found.merge(batch);
      };
      query.bind(1, key);
      // Code that could not be identified has no earlier version.
      query.bind(2, contains(code, '?') ? key : key.substr(0, key.size() - code.size()));
      for (const Size& size : series.sizes) {
        query.bind(3, std::int64_t{size.n});
        query.bind(4, std::int64_t{size.replicates});
        while (query.executeStep()) {
          batch[{size.n, query.getColumn(0).getInt64()}] =
              decoded<Result>(query.getColumn(1).getString());
          if (digest && batch.size() == 64) end_batch();
        }
        query.reset();
        end_batch();
      }
    }
    return all;
  });
}

Record Store::record(const Digest& digest) const {
  return guarded([&] {
    const SQLite::Transaction snapshot(*database_);
    Record record{plan(), run()};
    record.results = select(record.plan, Kinds::kFits, "result", kOwnCells, digest);
    record.floors = results({.series = record.plan.floors});
    return record;
  });
}

}  // namespace riskbench
