//! The ways in which people's files differ from what the site's editor holds.

use gridescape_harness::program::Solution as _;
use gridescape_source::{Language, Source};

use crate::solution::{Solution, output};

/// Each is a function that counts the rows.
fn all_count_rows(name: &str, texts: &[&str]) {
    for text in texts {
        let solution = Solution::new(name, text);
        let program = solution.build("lc994");
        assert!(program.is_function(), "{text}");
        assert_eq!(output(&program, "[[0],[1]]\n[[2]]\n"), "2\n1\n", "{text}");
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp_as_people_keep_it() {
    all_count_rows("994. Rotting Oranges.cpp", &[
        "\u{feff}static const auto fast = [] { ios::sync_with_stdio(0); cin.tie(0); cout << 9; return 0; }();\r
         class Solution { public: int orangesRotting(vector<vector<int>>& g) const noexcept { return g.size(); } }; // end",
        "#include <bits/stdc++.h>\nusing namespace std;\n#define read(x) cin >> x
         namespace lc { struct Solution { int orangesRotting(vector<vector<int>> g); };
         int Solution::orangesRotting(vector<vector<int>> g) { return ssize(g); } }
         int main() { cout << lc::Solution().orangesRotting({{1}}); }",
        "#include <queue>
         struct Old { int orangesRotting(vector<vector<int>>&) { return -1; } };
         class Solution { public: auto orangesRotting(const vector<vector<int>>& g) -> int { return g.size(); } };
         #ifdef LOCAL\nint main() { int n; cin >> n; }\n#endif",
    ]);
}

#[test]
#[ignore = "needs Java"]
fn java_as_people_keep_it() {
    all_count_rows("994.java", &[
        "class Solution { public int orangesRotting(int[][] g) {
           Set<Pair<Integer, Integer>> seen = new HashSet<>();
           IntStream.range(0, 2 * g.length).forEach(i -> seen.add(new Pair<>(i / 2, 0)));
           return seen.size() + new AtomicInteger(new Pair<>(0, 1).getKey()).get(); } }",
        "/* header */ package 릿코드.medium;\nimport java.awt.Point;
         class Pair { int row; Pair(int row) { this.row = row; } }
         public class 썩은_오렌지 {
           private static int orangesRotting(String[] g) { return -1; }
           private int orangesRotting(int[][] g) throws Exception { return new Pair(g.length).row; }
           public static void main(String[] a) { System.out.println(\"new Scanner(System.in)\"); } }",
        "import javafx.util.Pair;\npublic class Driver {
           public static void main(String[] a) { Solution s = new Driver().new Solution(); }
           class Solution { public int orangesRotting(int[][] g) { return new Pair<>(0, g.length).getValue(); } } }",
    ]);
}

#[test]
#[ignore = "needs Python"]
fn python_as_people_keep_it() {
    all_count_rows(
        "994.py",
        &[
            "class Solution:\n  @cache\n  def one(self): return 1\n  \
         def orangesRotting(self, g: Optional[List[List[int]]]) -> int:\n    \
         heap = []; heappush(heap, inf); heapq.heapify(heap); bisect.bisect_left(heap, 0)\n    \
         return len(collections.deque(g)) * Counter(ascii_lowercase)['a'] * reduce(mul, [self.one()])",
            "from __future__ import annotations\nimport sys\ninput = sys.stdin.readline\n\
         class Solution:\r\n  def orangesRotting(self, g): return len(g) * Solution.one * ONE\r\n\
         s = Solution()\nassert s.orangesRotting([]) == 9\nprint(s)\nONE = 1\nSolution.one = int('1')\n\
         def test(): raise Exception(Solution().orangesRotting([]))\ntest()\n\
         if __name__ == '__main__': exit(3)",
            "import unittest\nfrom dataclasses import dataclass\n@dataclass\nclass Cell: row: int\n\
         def orangesRotting(g): return Cell(len(g)).row\nunittest.main()",
            "class Solution(object):\n  def orangesRotting(self, g): return min(len(xrange(len(g))), sys.maxint)",
            "class Solution:\n  def orangesRotting(self, g): return len(g)\ncases = open('cases.txt')",
            "class Mine:\n  @staticmethod\n  def orangesRotting(g): return len(g)",
        ],
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript_as_people_keep_it() {
    all_count_rows("994.js", &[
        "var orangesRotting = function (g) { for (_ of g); return g.length * ONE };\nconst ONE = 1;
         module.exports = { orangesRotting };\ndescribe('it', () => {})",
        "import assert from 'assert';\nexport const orangesRotting = g => g.length
         export { orangesRotting as solve }\nassert(false)",
        "'use strict'\nexport default function orangesRotting(g) { return g.length }",
        "exports.orangesRotting = function (g) { return g.length }",
        "class Queue { size = 0 }\nvar orangesRotting = (g) => g.length + new Queue().size",
        "var orangesRotting = (g) => { const q = new Queue([7]).enqueue(g.length); q.dequeue();
           const d = new Deque(); d.pushFront(q.front()); d.pushFront(9); return d.popBack() }",
        "const { MinPriorityQueue } = require('@datastructures-js/priority-queue');
         var orangesRotting = (g) => { const q = new MinPriorityQueue((x) => x[0]);
           for (const x of [5, 0, 9, g.length, 4, 3]) q.enqueue([x]); q.dequeue(); return q.pop()[0] }",
        "var orangesRotting = (g) => { const q = new MaxPriorityQueue();
           q.enqueue(0, 1); q.enqueue(g.length, 2); return q.dequeue().element }",
        "var orangesRotting = (g) => MinPriorityQueue.from([['a', 9], ['b', g.length]]).front().priority",
        "var orangesRotting = (g) => { const q = MaxPriorityQueue.fromArray([9, 0, g.length]);
           q.remove((x) => x > 8); return q.contains((x) => x > 8) ? -1 : [...q][0] }",
    ]);
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_reads_standard_input_is_a_program() {
    let text = "def minMoves(g): return 5\nprint(minMoves(0), input())";
    let solution = Solution::new("sol.py", text);
    let program = solution.build("lc3552");
    assert!(!program.is_function());
    assert_eq!(output(&program, "[\".\"]\n"), "5 [\".\"]\n");
    assert_eq!(
        program.notes(),
        [gridescape_source::SourceNote::RunsAsProgram { function: "minMoves".into() }]
    );
}

fn defined(name: &str, text: &str) -> Vec<&'static str> {
    let language = Language::of_extension(name.rsplit('.').next().unwrap()).unwrap();
    let source = Source::new(name, language, text);
    if source.is_program() {
        return Vec::new();
    }
    source.defined_functions(&["shortestPath", "shortestPathAllKeys", "solution"])
}

#[test]
fn comments_strings_and_calls_define_nothing_and_read_nothing() {
    for (name, text) in [
        ("a.cpp", "// int solution() {\nint x = 1'000, y = solution(1); char c = '\"';
            struct S { int shortestPathAllKeys(int) { solution(); puts(R\"(\" cin >> x)\"); cin.tie(0); } };
            int shortestPath(int);\n#if 0\nint solution() { cin >> x; }\n#endif\nint main() { /* scanf( */ }"),
        ("a.java", "class S { int shortestPathAllKeys(String[] g) { return shortestPath(\"System.in\"); }
            /* int solution() { */ void main() { if (solution(S.class)) { } } }"),
        ("a.py", "'''\ndef solution(): input()\n'''\n# def shortestPath(\nfrom sys import stdin\n\
            def shortestPathAllKeys(input): return solution('input()', input[0])"),
        ("a.js", "// function solution() {\nconst shortestPath = 3; solution(`process.stdin`)
            if (x) { }\nvar shortestPathAllKeys = function (g) {}"),
        ("a.kt", "class Solution { fun shortestPathAllKeys(g: Int) = solution(g) }"),
        ("a.go", "func shortestPathAllKeys(g []string) int { return solution(`func main`) }"),
    ] {
        assert_eq!(defined(name, text), ["shortestPathAllKeys"], "{name}");
    }
}

#[test]
fn a_program_that_reads_standard_input_names_no_problem() {
    for (name, function, readings) in [
        (
            "a.cpp",
            "int solution() {}\nint main() {}\n",
            &[
                "int x = scanf(\"\");",
                "bool b = getline(std::cin, s);",
                "#define IN(x) cin >> x\nvoid f() { IN(a); }",
                "#ifndef ONLINE_JUDGE\n#else\nint c = getchar();\n#endif",
            ][..],
        ),
        (
            "a.java",
            "class A { int solution() {} void main() {} }",
            &["class B { Object o = System.in; }"],
        ),
        (
            "a.py",
            "def solution(): pass\n",
            &[
                "input()",
                "read = sys.stdin.readline",
                "input = sys.stdin.read().split()",
                "open(0)",
                "print(f'{len(input())}')",
            ],
        ),
        (
            "a.js",
            "function solution() {}\n",
            &[
                "fs.readFileSync(linux ? \"/dev/stdin\" : 'in.txt')",
                "`${fs.readFileSync(0)}`",
                "process.stdin.on()",
            ],
        ),
    ] {
        assert_eq!(defined(name, function), ["solution"], "{name}");
        for reading in readings {
            assert_eq!(defined(name, &format!("{function}{reading}")), [""; 0], "{reading}");
        }
    }
}
