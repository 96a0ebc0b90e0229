// Inputs for the race: common shapes, and hard ones aimed at each of upruns's shortcuts.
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
    {"two-values", [](long) { return upto(2); }},
    {"1000-values", [](long) { return upto(1000); }},
    {"near-ascending", [](long i) { return ramp(i) + upto(100); }},
    {"descending", [](long i) { return top - ramp(i); }},
    {"near-descending", [](long i) { return top - ramp(i) + upto(top / 500); }},
    {"sawtooth", [](long i) { return i % 1000 * (top / 1000) + upto(top / 1000); }},
    {"ascending", ramp},
    {"all-equal", [](long) { return top / 2; }},
    // One stray value a block is enough to lose the shortcut for sorted blocks.
    {"flawed-ascending", [](long i) { return ramp(i % 500 ? i : i - 3); }},
    {"flawed-descending", [](long i) { return top - ramp(i % 500 ? i : i - 3); }},
    // Strays also keep every block's window of runs wide.
    {"outliers", [](long i) { return upto(100) == 1 ? upto(top) : ramp(i); }},
    {"skewed", [](long) { return upto(max(1L, top >> (upto(20) - 1))); }},
    {"clustered", [](long) { return upto(7) * (top / 8) + upto(top / 2000); }},
    {"ten-values", [](long) { return upto(10) * (top / 10); }},
    {"two-streams", [](long i) { return ramp(i) / 2 + (upto(2) - 1) * (top / 2); }},
    {"falling-streams", [](long i) { return upto(8) * (top / 8) - ramp(i) / 8; }},
    {"changing", [](long i) { return lists[i * 8 / n].second(i); }},
};

using Row = vector<long>;

// Deals shuffled times to slopes of these lengths, which rise and fall in turn.
static void slopes(Row& row, const function<long()>& length) {
    shuffle(row.begin(), row.end(), rng);
    for (long start = 0, turn = 0; start < n; turn++) {
        long end = min(n, start + length());
        sort(row.begin() + start, row.begin() + end);
        if (turn % 2) reverse(row.begin() + start, row.begin() + end);
        start = end;
    }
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
    {"descending", [](Row& row) { reverse(row.begin(), row.end()); }},
    // The most groups, all predictable: nothing is gained by avoiding branches.
    {"zigzag",
     [](Row& row) {
         for (long i = 0; i + 1 < n; i += 2) swap(row[i], row[i + 1]);
     }},
    // Groups just too long for the steps without a branch, and for the vector strides.
    {"short-slopes", [](Row& row) { slopes(row, [] { return 3 + upto(4); }); }},
    {"long-slopes", [](Row& row) { slopes(row, [] { return upto(40); }); }},
    {"two-streams",
     [](Row& row) {
         for (long i = 0; i < n; i++) row[i] = 1 + i / 2 + i % 2 * ((n + 1) / 2);
     }},
    {"changing", [](Row& row) { shuffle(row.begin() + n / 2, row.end(), rng); }},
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
