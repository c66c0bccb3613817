#include <rapidcheck.h>

#include <boost/algorithm/string/replace.hpp>

#include "benchmarks/input/data_files.hpp"
#include "benchmarks/measure/export.hpp"
#include "benchmarks/store/json.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

NumberTable parse(const std::string& text) { return parse_csv(text, "f.csv"); }

TEST(Csv, FilesAsPeopleSaveThemGiveTheSameNumbers) {
  Matrix expected(2, 3);
  expected << 0.5, -2, 1e-3, 4, 5.25, 6;
  for (
      const std::string text :
      {"x,z,y\n0.5,-2,1e-3\n4,5.25,6\n",
       "\ufeffX,Z,Y\r\n0.5,-2,1e-3\r\n4,5.25,6",
       "x,z,y\r0.5,-2,1e-3\r4,5.25,6\r",
       "sep=;\nx;z;y\n0,5;-2;1,0E-03\n4;5,25;6\n",
       "x\tz\ty\n0,5\t−2\t0,001\n4\t5,25\t6\n",
       "Results, run 3,,\n,,\nx,z,y\n0.5,-2,0.001\n\n,,\n4,5.25,6\n\n",
       "Run;2024\nx;z;y\n0.5;-2;0.001\n4;5.25;6\n",
       "0.5, -2, +0.001\n4, 5.25, 6\n",
       "\"x\",\"z\",\"y\"\n\"0,5\",\"-2\",\"0,001\"\n\"4\",\"5,25\",\"6\"\n",
       "x,z,y,\n0.5,-2,0.001,\n4,5.25,6,\n",
       "x,z,y,Remarks\n0.5,-2,0.001,\n4,5.25,6,checked\n",
       "# x z y\n5.000e-01 -2.000e+00 1.000e-03\n4.000e+00  5.250e+00 6.000e+00\n",  // numpy.savetxt
       "\"\",\"x\",\"z\",\"y\"\n\"1\",0.5,-2,0.001\n\"2\",4,5.25,6\n",  // R's write.csv
       "\"x\" \"z\" \"y\"\n\"1\" 0.5 -2 0.001\n\"2\" 4 5.25 6\n",       // R's write.table
       ",x,z,y\n0,0.5,-2,0.001\n1,4,5.25,6\n",                          // pandas
       ",0,1,2\n0,0.5,-2,0.001\n1,4,5.25,6\n",
       "0,1,2\n0.5,-2,0.001\n4,5.25,6\n",
       ",0,1,y\n0,0.5,-2,0.001\n1,4,5.25,6\n",
       "0,1,y\n0.5,-2,0.001\n4,5.25,6\n",
       "id,x,z,y\n#1,0.5,-2,0.001\n# a remark, with \"a, quote\n#2,4,5.25,6\n",
       "x,Na,y,note\n0.5,-2,0.001,\"one\r\n2, 3, \"\"4\"\"\"\n4,5.25,6,a 5\" nail\n",
       "a,b,c,d,x,z,y\n東京,,SI1,u,0.5,-2,0.001\n大阪,v,IF,w,4,5.25,6\n"}) {
    SCOPED_TRACE(text);
    const Matrix values = parse(text).values;
    ASSERT_EQ(values.size(), 6);
    EXPECT_EQ(values, expected);
  }
}

TEST(Csv, ALineThatLooksBlankIsPassedOverWhereverItStands) {
  Matrix expected(2, 2);
  expected << 1.5, 2, 3, 4;
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    for (const std::string blank : {"", " \t", "\x1a", "\u00a0", " \u00a0 ", "\u00a0,\u00a0,"}) {
      for (const std::string text : {"_1.5,2\n3,4\n", "_x,y\n1.5,2\n3,4\n", "x,y\n_1.5,2\n3,4\n",
                                     "1.5,2\n_3,4\n", "x,y\n1.5,2\n3,4\n_"}) {
        std::string file = boost::replace_all_copy(text, "_", blank + "\n");
        std::ranges::replace(file, ',', separator);
        SCOPED_TRACE(file);
        const Matrix values = parse(file).values;
        ASSERT_EQ(values.size(), 4);
        EXPECT_EQ(values, expected);
      }
    }
  }
}

TEST(Csv, DamageIsNamedByLineAndColumn) {
  const std::map<std::string, std::string> cases = {
      {"x,y\n1,2\n3,\n5,6\n", "line 3, column 2 (y): the cell is empty"},
      {"x,z,y\n1,,2\n3,4,5\n", "line 2, column 2 (z): the cell is empty"},
      {"x,y\n1,2\n3\n5,6\n", "line 3, column 2 (y): the row has 1 cells"},
      {"x,y\n1,2\n3,4,5\n", "line 3, column 3: the row has 3 cells"},
      {"x,y\n1,2\n3,4\n5\n", "line 4, column 2 (y): the row has 1 cells"},
      {"x,y\nNaN,2\n3,4\n", "line 2, column 1 (x): 'NaN' is not a finite number"},
      {"x,y\nNA,NA\n3,4\n", "line 2, column 1 (x): 'NA'"},
      {"x,z,y\noops,oops,2\n3,4,5\n", "line 2, column 1 (x): 'oops'"},
      {"1,oops,2\n3,4,5\n", "line 1, column 2: 'oops'"},
      {"x,y\n1,2\n#DIV/0!,4\n5,6\n", "line 3, column 1 (x): '#DIV/0!'"},
      {"x,z,y\n1,oops,2\n3,4,5\n", "line 2, column 2 (z): 'oops'"},
      {"x,y\n1,2\n#######,4\n5,6\n", "line 3, column 1 (x): '#######'"},
      {"t,x,y\n\"a\nb\",1,2\nc,3,oops\n", "line 4, column 3 (y): 'oops'"},
      {"t,x,y\na,1,2\n\"b,3,4\nc,5,6\n", "line 3: a quote opens here"},
      {"t,x,y\na,1,2\n\"b,3,4\n\"c\",5,6\n", "line 3: a quote opens here"},
      {"x,y\n$1.50,2\n$3.25,4\n", "line 2, column 1 (x): '$1.50'"},
      {"x,y\n1,1e999\n", "'1e999' is not a finite number"},
      {"x;y\n1,5;2\n3.5;4\n", "one decimal mark"},
      {"x\ty\n1,500\t2\n3\t4\n", "thousands separator"},
      {"0,1,2\n3,4,5\n", "pandas' column numbers"},
      {"x,y\n", "no rows"},
      {"x,y\n1,2\n\xe9t\xe9,3\n", "line 3: this is not UTF-8"},
      {"x\0,\0"s, "UTF-8"}};
  for (const auto& item : cases)
    EXPECT_THAT(error_of([&] { parse(item.first); }), HasSubstr(item.second)) << item.first;
}

TEST(Csv, NoRowOrColumnIsLostInSilence) {
  const NumberTable noted = parse("Survey\nsite,note,x,y\na,,1,2\nb,,3,4\n# later\nc,ok,5,6\n");
  EXPECT_EQ(noted.values.col(0), column({1, 3, 5}));
  EXPECT_THAT(noted.notes,
              testing::ElementsAre("passed over 1 line above the header", "passed over 1 comment"));
  EXPECT_EQ(parse("index,y\n1.33,2\n1.52,4\n").values.cols(), 2);
  EXPECT_THAT(parse("index,y\n1,2\n2,4\n").notes, testing::ElementsAre(HasSubstr("row names")));
  const std::string rows = "site,x,y\na,1,2\nb,3,4\nc,5,6\nd,7,8\ne,9,1\n";
  EXPECT_THAT(error_of([&] { parse(rows + "Total,25,21\n"); }),
              HasSubstr("line 7: this row holds"));
  EXPECT_EQ(parse(rows + "f,25,20\n").values.rows(), 6);
}

Dataset to_predict(const std::string& train, const std::string& query, const std::string& target) {
  Options keys({{"data", "t.csv"s}, {"test_data", "q.csv"s}, {"response", parse_value(target)}});
  return read_for_prediction(train, query, Reading(keys));
}

TEST(Csv, ATargetsNumberCountsEveryColumnOfTheFile) {
  EXPECT_EQ(to_predict("id,x1,y,x2\n1,2,3,4\n", "x1,x2\n1,2\n", "3").label, "y");
}

TEST(Csv, QueryColumnsAreMatchedByName) {
  const std::string train = "y,p,q\n1,2,3\n";
  const Dataset data = to_predict(train, "Q,extra,P\n30,0,20\n", "Y");
  EXPECT_EQ(data.sample.y(0), 1);
  EXPECT_EQ(data.queries, column({20, 30}).transpose());
  EXPECT_THAT(error_of([&] { to_predict(train, "p,r\n1,2\n", "1"); }), HasSubstr("no column 'q'"));
  EXPECT_THAT(error_of([&] { to_predict(train, "p,q\n1,2\n", ""); }), HasSubstr("--target"));
  EXPECT_THAT(error_of([&] { to_predict("p,q,y\n1,2,cat\n", "p,q\n1,2\n", ""); }),
              HasSubstr("--target"));
  EXPECT_THAT(error_of([&] { to_predict(train, "5\n", ""); }), HasSubstr("has 2 inputs"));
}

TEST(Csv, WordsAreEncodedForAPredictionUnlessTheQueriesLackThem) {
  const std::string train = "x,kind,y,remark\n1,b,2,\n3,a,4,checked\n";
  const Dataset data = to_predict(train, "kind,x\nb,5\n", "");
  EXPECT_EQ(data.sample.x.row(1), column({3, 1, 0}).transpose());
  EXPECT_EQ(data.queries, column({5, 0, 1}).transpose());
}

TEST(Csv, TeacherColumnsAreMatchedByName) {
  const ReluNetwork teacher = to_network(parse("W2,A,w1\n0.5,-1,0.25\n"));
  EXPECT_EQ(teacher.a, column({-1}));
  EXPECT_EQ(teacher.w, column({0.25, 0.5}).transpose());
  EXPECT_EQ(to_network(parse("0.5,0.25\n")).a.size(), 0);
  EXPECT_THAT(error_of([] { to_network(parse("1,0.5\n-1,0.25\n")); }),
              HasSubstr("signs or weights"));
}

TEST(Csv, TextThatASpreadsheetWouldRunIsDefused) {
  EXPECT_EQ(to_csv({{"label", "value"}, {{"=1+1 \"r\""s, -1.0}, {" @x"s, {}}, {"it''s"s, 0.1}}}),
            "label,value\n\"'=1+1 \"\"r\"\"\",-1\n' @x,\nit''s,0.1\n");
}

template <class Property>
bool holds(const Property& property) {
  setenv("RC_PARAMS", "seed=1 max_success=300", 1);
  return rc::check(property);
}

TEST(Properties, AnyTableSurvivesBeingWrittenAndReadInAnyDialect) {
  EXPECT_TRUE(holds([](std::uint64_t seed, bool semicolons, bool windows, bool titled) {
    const auto rows = *rc::gen::inRange<Index>(1, 6);
    const auto columns = *rc::gen::inRange<Index>(2, 6);
    const Matrix values =
        Random(seed).normal(rows, columns) * std::pow(10, *rc::gen::inRange(-200, 200));
    std::string text = (titled ? "My data\n\n" : "") + to_csv(to_table(values, "x"));
    if (semicolons)
      text = boost::replace_all_copy(boost::replace_all_copy(text, ",", ";"), ".", ",");
    if (windows) text = "\ufeff" + boost::replace_all_copy(text, "\n", "\r\n");
    const Matrix read = parse(text).values;
    RC_ASSERT(read.size() == values.size() && (read.array() == values.array()).all());
  }));
}

TEST(Properties, AnyResultSurvivesTheStoresJson) {
  EXPECT_TRUE(holds([](double number, std::int32_t count, bool flag) {
    const Result result{.metrics = {{"excess_risk", number}},
                        .chosen = {{"a", number}, {"b", real(count)}, {"c", flag}, {"d", "1"s}}};
    const auto back = from_json_text<Result>(to_json_text(result));
    RC_ASSERT(back.metrics == result.metrics && back.chosen == result.chosen);
  }));
}

}  // namespace
}  // namespace riskbench
