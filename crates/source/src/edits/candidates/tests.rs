//! Each program here is written with its slips as `«wrong¦right»`.

use crate::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::edits::{Edit, EditHints, candidates};
use crate::regex;

fn edits_of(language: Language, source: &[u8]) -> Vec<Edit> {
    let hints =
        EditHints { symbols: vec!['.', '#', '@'], entry: Some("f".into()), ..Default::default() };
    candidates(language, source, &hints)
}

fn is_proposed(language: Language, program: &str) -> bool {
    let slip = regex("«([^¦]*)¦([^»]*)»");
    let [wrong, right] = ["$1", "$2"].map(|side| slip.replace_all(program, side).into_owned());
    let edits = edits_of(language, wrong.as_bytes());
    edits.iter().any(|edit| edit.apply(wrong.as_bytes()) == right.as_bytes())
}

fn assert_proposed(programs: &[(Language, &str)]) {
    let missed: Vec<_> = programs.iter().filter(|it| !is_proposed(it.0, it.1)).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_term_stands_for_another() {
    assert_proposed(&[
        (C, "int dx[4], dy[4]; int f(int y) { int ny = y + «dx¦dy»[1]; return ny + dx[0]; }"),
        (Cpp, "void f(S s) { int keys = s.keys | 1; q.push({1, «s.keys¦keys»}); }"),
        (C, "struct N { int r, k; }; void f(struct N n) { for (;;) put(n.r, «0¦n.k»); }"),
        (Java, "class A { boolean f(int[][] g, int c) { return c < g«¦[0]».length; } }"),
        (Python, "def f(g, r):\n  return r < len(g«[0]¦»)\n"),
        (
            Java,
            "class P { int r, k; P(int r, int k) { this.r = r;«¦ this.k = k;» } P p = new P(); }",
        ),
        (Java, "class P { int r; P(int r) { «¦this.»r = r; } P p = new P(); }"),
        (
            Java,
            "class A { void f() { g(a ? \"Yes\" : \"No\"); out.println(«\"Yes\"¦\"No\"»); out.println(\"No\"); } }",
        ),
    ]);
}

#[test]
fn a_second_edit_of_the_same_word_is_told_from_one_beside_it() {
    let edit_to = |from: &str, to: &str| {
        let edits = edits_of(Python, from.as_bytes());
        edits.into_iter().find(|edit| edit.apply(from.as_bytes()) == to.as_bytes()).expect(to)
    };
    let edited = "if a <= b and b < c: g()\n";
    let first = edit_to("if a < b and b < c: g()\n", edited);
    assert!(first.is_respelt_by(&edit_to(edited, "if a == b and b < c: g()\n")));
    assert!(!first.is_respelt_by(&edit_to(edited, "if a <= b and b <= c: g()\n")));
}

#[test]
fn a_file_gives_way_to_the_standard_stream() {
    assert_proposed(&[
        (C, "int main() { FILE *in = «freopen(\"a.txt\", \"r\", stdin)¦stdin»; g(in); }"),
        (Cpp, "int main() { if (!«freopen(\"a.txt\", \"w\", stdout)¦stdout») return 1; }"),
    ]);
}

#[test]
fn the_limit_on_recursion_is_raised_with_no_second_import() {
    let recursion = "def f(x):\n  f(x)\n";
    assert_proposed(&[
        (Python, &format!("«¦import sys\nsys.setrecursionlimit(10 ** 6)\n»{recursion}")),
        (Python, &format!("import sys, os\n«¦sys.setrecursionlimit(10 ** 6)\n»{recursion}")),
        (Python, &format!("import sys\nsys.setrecursionlimit« = 9999¦(10 ** 6)»\n{recursion}")),
    ]);
}

#[test]
fn a_name_means_one_thing() {
    assert_proposed(&[
        (Java, "class A { static int n; void f() { «int ¦»n = read(); } }"),
        (C, "int i; void f(int x) { for («¦int »i = 0; i < 4; i++) f(i); }"),
        (JavaScript, "function f(x) { for («¦let »i = 0; i < 4; i++) f(i); }"),
        (Python, "k = 3\nfor «k¦k2» in range(4):\n  g(«k¦k2»)\nprint(k)\n"),
        (Python, "«map¦map2» = [[1]]\nprint(*map(str, «map¦map2»[0]))\n"),
        (Python, "«¦from collections import deque\n»q = deque()\n"),
        (Python, "result = 1\nprint(«reslut¦result»)\n"),
    ]);
}

#[test]
fn an_expression_is_spelt_as_its_language_needs() {
    assert_proposed(&[
        (JavaScript, "if (0 <= x«¦ && x» < n && 0 <= y«¦ && y» < m) g();"),
        (Python, "if c == '.' or «¦c == »'@': g()\n"),
        (Python, "q = deque(«¦[»(0, 0)«¦]»)\n"),
        (Python, "t = g()\nt[0][0] = 1\nprint(«0 in t¦any(0 in row for row in t)»)\n"),
        (Python, "sizes = g()\nprint(max(sizes«¦, default=0»))\n"),
        (JavaScript, "if (!seen.has([r, c]«¦.join()»)) seen.add([r, c]«¦.join()»);"),
        (JavaScript, "const t = Array(n)«¦.fill()».map(() => []);"),
        (JavaScript, "g(«Math.max(...t)¦t.reduce((a, b) => Math.max(a, b))»);"),
        (JavaScript, "g(t.reduce((a, b) => Math.max(a, b)«¦, 0»));"),
        (JavaScript, "console.log(row.join(«''¦\" \"»));"),
        (Python, "print(«','¦\" \"».join(row))\n"),
        (JavaScript, "«const¦let» best = 0; best = g();"),
        (C, "int f(int keys, int k) { return keys | «k¦(1 << k)»; }"),
        (Python, "def f(x):\n  size = 1\n  «¦size += »f(x + 1)\n  return size\n"),
        (Java, "class A { int f() { int far = «Integer.MAX_VALUE¦1000000000»; return far + 1; } }"),
    ]);
}

#[test]
fn a_test_is_completed() {
    assert_proposed(&[
        (C, "int n, m; int f(int x, int y) { return «¦y >= 0 && »x >= 0 && x < n && y < m; }"),
        (JavaScript, "if (v === 1) g(); else «¦if (v === 0) »unripe++;"),
        (C, "void f() { for (;;) if («¦t[x][y] != -1 && »t[x][y] <= d + 1) continue; }"),
        (Python, "if «not d[x][y]¦d[x][y] == -1»: g()\n"),
        (Python, "if c in '.«¦@»': g()\n"),
    ]);
}

#[test]
fn a_mark_is_made_in_time_and_in_full() {
    assert_proposed(&[
        (
            Python,
            "while q:\n  x, y = q.pop()\n«¦  if v[x][y]: continue\n»  v[x][y] = True\n  q.append((x + 1, y))\n",
        ),
        (
            C,
            "void f() { while (a) { t[y][x] = 1;
               if (!t[y+1][x]) { push(x, y+1);«¦ t[y+1][x] = 1;» }
               if (!t[y][x+1]) { push(x+1, y);«¦ t[y][x+1] = 1;» } } }",
        ),
        (
            JavaScript,
            "q.push([sr, sc]);«¦\nseen.add(key(sr, sc));»
             while (q.length) { seen.add(key(r, c)); q.push([r, c]); }",
        ),
        (
            Python,
            "v = [[False]]\ndef f(x, y):\n  if v[x][y]: return\n«¦  v[x][y] = True\n»  f(x + 1, y)\n",
        ),
        (
            Python,
            "while q:\n  if (r, c«¦, k») not in s:\n    s.add((r, c«¦, k»))\n    q.append((r, c, k))\n",
        ),
        (
            Java,
            "class A { void f() { boolean[][]«¦[]» v = new boolean[n][m]«¦[2]»;
               q.add(new P(0, 0, 0)); v[0][0]«¦[0]» = true;
               while (a) { if (v[r][c]«¦[p.b]») continue;
                 if (open) { v[r][c]«¦[p.b]» = true; q.add(new P(r, c, p.b)); }
                 else { v[r][c]«¦[1]» = true; q.add(new P(r, c, 1)); } } } }",
        ),
    ]);
}

#[test]
fn a_queue_is_quick_and_in_order() {
    assert_proposed(&[
        (
            JavaScript,
            "const q = [1];«¦ let head = 0;» while (q.length«¦ - head») g(q«.shift()¦[head++]»);",
        ),
        (Cpp, "void f() { «vector¦deque»<int> q; q.erase(q.begin()); }"),
        (Python, "while q:\n  if w: q.append«left¦»(a)\n  else: q.append«¦left»(a)\n"),
    ]);
}

#[test]
fn regions_are_filled_counted_and_sorted() {
    let scan = "def g(i, j): pass\nsize = 0\nall = []\nfor i in r:\n  for j in r:\n";
    assert_proposed(&[
        (Python, &format!("{scan}«¦    size = 0\n»    g(i, j)\n    size += 1\n")),
        (Python, &format!("{scan}    g(i, j)\n«¦    size += 1\n»")),
        (Python, &format!("{scan}    all.append(1)\n«¦all.sort()\n»print(*all)\n")),
        (
            Python,
            "size = «0¦1»\nq = [(i, j)]\n«¦g[i][j] = 0\n»while q:\n  g[y][x] = 0\n  size += 1\n",
        ),
        (C, "void f(int x, int y) { f(x + 1, y); f(x - 1, y); f(x, y + 1);«¦ f(x, y - 1);» }"),
    ]);
}

#[test]
fn no_search_is_started_beside_its_cell() {
    let scan = "for i in r:\n  for j in r:\n    if g[i][j]:\n      q = deque([(i«¦ - 1», j)])\n";
    assert!(!is_proposed(Python, scan));
    assert!(!is_proposed(Python, "q = deque([(«0¦-1», 0)])\n"));
    assert!(is_proposed(Python, "x, y = read()\nq = deque([(x«¦ - 1», y)])\n"));
}

#[test]
fn no_edit_uses_a_variable_outside_its_scope() {
    let program =
        "int t[9][9], n; void f() { while (n) { int x = 1, y = 2; if (n > x) t[x][y] = 1; } }";
    for edit in edits_of(C, program.as_bytes()) {
        let edited = String::from_utf8(edit.apply(program.as_bytes())).unwrap();
        let head = edited.split("int ").take(2).collect::<String>();
        assert!(!regex(r"\b[xy]\b").is_match(&head), "{edited}");
    }
}

#[test]
fn a_comment_in_another_encoding_is_kept() {
    let file = |code: &str| {
        [b"int f(int x) { /* \xba\xd2 */ ", code.as_bytes(), b" // \xb0\xa1\n}"].concat()
    };
    let wrong = file("return x < 1;");
    assert!(edits_of(C, &wrong).iter().any(|it| it.apply(&wrong) == file("return x <= 1;")));
}

#[test]
fn odd_statements_are_no_trouble() {
    let program =
        "x = 1\nfor a in [x for x in r]:\n  f(x + 1), g()\n  f(x - 1), g()\n  f(a + 1), g()\n";
    assert!(!edits_of(Python, program.as_bytes()).is_empty());
}
