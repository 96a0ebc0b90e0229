// The catalogue of benchmark inputs: common shapes, and hard ones for each shortcut.
// Usage: shapes   (lists "problem shape")  |  shapes PROBLEM SHAPE N MAX
#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <random>
#include <string>
#include <vector>
using namespace std;

static long n, top;
static mt19937_64 rng(1);
static long upto(long k) { return long(rng() % k) + 1; }
static long ramp(long i) { return 1 + i * (top - 1) / n; }

// The value at each index.
static const vector<pair<string, function<long(long)>>> lists = {
    {"random", [](long) { return upto(top); }},
    // Up to 16 distinct values are held as sets, which a 17th undoes.
    {"two-values", [](long) { return upto(2); }},
    {"ten-values", [](long) { return upto(10); }},
    {"17th-value-last", [](long i) { return i + 1 < n ? upto(16) : 17; }},
    // Equal values want the same run, so a batch's keys collide.
    {"1000-values", [](long) { return upto(1000); }},
    // Numbers of every width.
    {"skewed", [](long) { return upto(max(1L, top >> (upto(20) - 1))); }},
    {"ascending", ramp},
    {"near-ascending", [](long i) { return ramp(i) + upto(100); }},
    {"descending", [](long i) { return top - ramp(i); }},
    {"near-descending", [](long i) { return top - ramp(i) + upto(top / 500); }},
    {"sawtooth", [](long i) { return i % 1000 * (top / 1000) + upto(top / 1000); }},
    {"falling-streams", [](long i) { return upto(8) * (top / 8) - ramp(i) / 8; }},
    // Values that land all over millions of runs, so that the search misses the cache.
    {"rare-outliers", [](long i) { return upto(100) == 1 ? upto(top) : top - ramp(i); }},
    {"many-outliers", [](long i) { return upto(4) == 1 ? upto(top) : top - ramp(i); }},
    {"falling-then-random", [](long i) { return i < n / 2 ? top - 2 * ramp(i) : upto(top); }},
};

using Row = vector<long>;

// Deals shuffled times to slopes of four to seven, which rise and fall in turn. Their groups are
// just too long for the steps that are taken without a branch.
static void slopes(Row& row) {
    shuffle(row.begin(), row.end(), rng);
    for (long start = 0, turn = 0; start < n; turn++) {
        long end = min(n, start + 3 + upto(4));
        sort(row.begin() + start, row.begin() + end);
        if (turn % 2) reverse(row.begin() + start, row.begin() + end);
        start = end;
    }
}

// Interleaves 50 rising strands at random.
static void strands(Row& row) {
    vector<vector<long>> cats(50);
    for (long i = 0; i < n; i++) cats[upto(50) - 1].push_back(i);
    long time = 0;
    for (auto& strand : cats)
        for (long cat : strand) row[cat] = ++time;
}

// Each rearranges 1..n.
static const vector<pair<string, function<void(Row&)>>> rows = {
    {"random", [](Row& row) { shuffle(row.begin(), row.end(), rng); }},
    {"ascending", [](Row&) {}},
    {"near-ascending",
     [](Row& row) {
         for (long i = 0; i + 8 < n; i++) swap(row[i], row[i + upto(8) - 1]);
     }},
    {"valley",
     [](Row& row) {
         for (long time = n, left = 0, right = n - 1; time; time--)
             row[rng() & 1 ? left++ : right--] = time;
     }},
    // The most groups, all predictable: nothing is gained by avoiding branches.
    {"zigzag",
     [](Row& row) {
         for (long i = 0; i < n; i++) row[i] = i % 2 ? n - i / 2 : 1 + i / 2;
     }},
    {"slopes", slopes},
    {"strands", strands},
};

int main(int argc, char** argv) {
    if (argc < 5) {
        for (auto& list : lists) printf("dictator %s\n", list.first.c_str());
        for (auto& row : rows) printf("meow %s\n", row.first.c_str());
        return 0;
    }
    string problem = argv[1], shape = argv[2];
    n = stol(argv[3]), top = stol(argv[4]);
    Row values(n);
    iota(values.begin(), values.end(), 1);
    for (auto& [name, at] : lists)
        if (problem == "dictator" && name == shape)
            for (long i = 0; i < n; i++) values[i] = clamp(at(i), 1L, top);
    for (auto& [name, arrange] : rows)
        if (problem == "meow" && name == shape) arrange(values);
    printf("%ld\n", n);
    for (long i = 0; i < n; i++) printf("%ld%c", values[i], i + 1 < n ? ' ' : '\n');
}
