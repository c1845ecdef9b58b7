//! One table of programs, each in every language, and what is found in all three.

use itertools::Itertools as _;

use super::list;
use crate::program::source::Language;

struct Row {
    name: &'static str,
    /// The role of each element that has one, in the order of the source.
    roles: &'static str,
    python: &'static str,
    /// The members of a class.
    java: &'static str,
    cpp: &'static str,
}

const TABLE: &[Row] = &[
    Row {
        name: "a head and a tail",
        roles: "push pop push",
        python: "q[0] = s\nwhile h < t:\n v = q[h]; h += 1\n q[t] = v; t += 1",
        java: "void f() { q[0] = s; while (h < t) { int v = q[h++]; q[t++] = v; } }",
        cpp: "void f() { q[h = t = 0] = s; while (h <= t) { int v = q[h++]; q[++t] = v; } }",
    },
    Row {
        name: "a ring that counts its items",
        roles: "pop push",
        python: "while n:\n v, h = q[h], (h + 1) % 9\n q[t % 9], t = v, t + 1",
        java: "void f() { while (n > 0) { v = q[h]; h = (h + 1) % 9; q[t++ & 7] = v; } }",
        cpp: "void f() { do { v = q[h++ % 9]; q[t = (t + 1) % 9] = v; } while (n); }",
    },
    Row {
        name: "a for that moves the head, and one that prints",
        roles: "pop push",
        python: "for i in range(t):\n v = q[i]\n q[t] = v; t += 1\nfor i in range(t): print(q[i])",
        java: "void f() { for (i = 0; i < t; i++) { v = q[i]; q[t++] = v; } for (i = 0; i < t; i++) g(q[i]); }",
        cpp: "#define rep(i, n) for (int i = 0; i < n; i++)\nvoid f() { rep(i, t) { v = q[i]; q[t++] = v; } rep(i, t) g(q[i]); }",
    },
    Row {
        name: "fields",
        roles: "pop pop silent last-field",
        python: "while h < t:\n g(q[h].r, q[h].c); h += 1\n q[t].r, q[t].c = r, c; t += 1",
        java: "void f() { while (h < t) { g(q[h].at.r, q[h++].at.c); q[t].r = r; q[t++].c = c; } }",
        cpp: "void f() { while (h < t) { g({{q[h].r, 1}}, q[h].c); h++; q[t] = {}; q[t++].at.c = c; } }",
    },
    Row {
        name: "columns",
        roles: "pop pop silent last-field",
        python: "while h < t:\n g(q[h][0], q[h][1]); h += 1\n q[t][0] = r; q[t][1] = c; t += 1",
        java: "void f() { while (h < t) { g(q[h][0], q[h++][1]); q[t][1] = c; q[t++][0] = r; } }",
        cpp: "void f() { while (h++ < t) { g(q[h][R], q[h][C]); q[++t][R] = r; q[t][C] = c; } }",
    },
    Row {
        name: "two numbers an item",
        roles: "pop pop push push",
        python: "while h < t:\n r = q[h]; h += 1; c = q[h]; h += 1\n q[t] = r; t += 1; q[t] = c; t += 1",
        java: "void f() { while (h < t) { r = q[h++]; c = q[h++]; q[t++] = r; q[t++] = c; } }",
        cpp: "void f() { while (h < t) { r = q[++h]; c = q[++h]; q[++t] = r; q[++t] = c; } }",
    },
    Row {
        name: "a peek at the next item",
        roles: "pop push",
        python: "while h < t:\n v = q[h]; h += 1\n if q[h] > v: q[t] = v; t += 1",
        java: "void f() { while (h < t) { v = q[h++]; if (q[h] > v) q[t++] = v; } }",
        cpp: "void f() { while (h < t) { v = q[h]; if (q[h + 1] > v) q[t++] = v; h++; } }",
    },
    Row {
        name: "a level that ends at a copy of the tail",
        roles: "pop push",
        python: "end = t\nfor i in range(h, end):\n v = q[i]; q[t] = v; t += 1",
        java: "void f() { int end = t; for (int i = h; i < end; i++) { v = q[i]; q[t++] = v; } }",
        cpp: "void f() { for (int i = h, end = t; i < end; i++) { v = q[i]; q[t++] = v; } }",
    },
    Row {
        name: "a class that lets go of an item, and shows its last",
        roles: "push pop silent",
        python: "class Q:\n def put(self, v):\n  self.a[self.t] = v; self.t += 1\n def take(self):\n  \
                 v = self.a[self.h]; self.a[self.h] = None; self.h += 1\n def last(self): return self.a[self.t - 1]",
        java: "int h, t; Cell[] a; void put(Cell v) { a[t++] = v; } void take() { v = a[h]; a[h++] = null; } \
               Cell last() { return a[t - 1]; }",
        cpp: "void put(Q* q) { q->a[(q->t)++] = v; } void take(Q* q) { v = q->a[q->h]; q->a[q->h++] = 0; } \
              int last(Q* q) { return q->a[q->t - 1]; }",
    },
    Row {
        name: "a function that is given the queue",
        roles: "push pop",
        python: "def put(a, v):\n global t\n a[t] = v; t += 1\ndef f():\n while h < t:\n  put(q, q[h]); h += 1",
        java: "int t; void put(int[] a, int v) { a[t++] = v; } void f() { while (h < t) put(q, q[h++]); }",
        cpp: "void put(pair<int, int> v, P* a, int* t) { a[(*t)++] = v; } void f() { while (h < t) put(q[h++], q, &t); }",
    },
    Row {
        name: "a loop that wipes, and one that puts in the starts",
        roles: "push pop push",
        python: "for i in range(n): q[i] = -1\nfor i, v in enumerate(s): q[i] = v\n\
                 while h < t:\n v = q[h]; h += 1; q[t] = v; t += 1",
        java: "void f() { for (i = 0; i < n; i++) q[i] = new Cell(); for (i = 0; i < t; i++) q[i] = s[i]; \
               while (h < t) { v = q[h++]; q[t++] = v; } }",
        cpp: "void f() { for (i = 0; i < n; i++) q[i] = a[i] = INF; for (i = 0; i < t; i++) q[i] = i; \
              while (h < t) { v = q[h++]; q[t++] = v; } }",
    },
    Row {
        name: "two arrays that swap",
        roles: "pop push",
        python: "while n:\n while h < n:\n  v = a[h]; h += 1; b[t] = v; t += 1\n a, b = b, a",
        java: "void f() { while (n > 0) { while (h < n) { v = a[h++]; b[t++] = v; } int[] c = a; a = b; b = c; } }",
        cpp: "void f() { while (n) { while (h < n) { v = a[h++]; b[t++] = v; } std::swap(a, b); } }",
    },
    Row {
        name: "a list that grows",
        roles: "pop",
        python: "while h < len(q):\n h += 1\n q += [q[h - 1]]",
        java: "void f() { for (int i = 0; i < n; i++) { v = q.get(i); q.add(v); } }",
        cpp: "void f() { auto put = [&](int v) { q.push_back(v); }; while (h < q.size()) put(q.at(h++)); }",
    },
    Row {
        name: "a list that grows by another name",
        roles: "pop",
        python: "put = q.append\nwhile h < len(q):\n put(q[h]); h += 1",
        java: "void f() { List<Cell> a = q; while (h < q.size()) a.add(q.get(h++)); }",
        cpp: "#define pb push_back\nvoid f() { while (h < q.size()) q.pb(q[h++]); }",
    },
    Row {
        name: "a list that only makes room for an array",
        roles: "pop push",
        python: "for i in range(n): q.append(0)\nwhile h < t:\n v = q[h]; h += 1; q[t] = v; t += 1",
        java: "void f() { q = Arrays.copyOf(q, n); while (h < t) { v = q[h++]; q[t++] = v; } }",
        cpp: "void f() { while (n--) q.push_back(0); while (h < t) { v = q[h++]; q[t++] = v; } }",
    },
    Row {
        name: "a list in a class",
        roles: "pop",
        python: "class Q:\n def put(self, v): self.a.append(v)\n def take(self):\n  self.h += 1\n  return self.a[self.h - 1]",
        java: "List<Cell> a; int h; void put(Cell v) { a.add(v); } Cell take() { return a.get(h++); }",
        cpp: "struct Q { vector<int> a; int h; void put(int v) { a.push_back(v); } int take() { return a[h++]; } };",
    },
    Row {
        name: "levels that are counted through",
        roles: "pop",
        python: "while a:\n for i in range(len(a)): b.append(a[i])\n a = b[:]",
        java: "void f() { for (;;) { for (i = a.size() - 1; i >= 0; i--) b.add(a.get(i)); a = new ArrayList<>(b); } }",
        cpp: "void f() { for (;;) { for (i = 0; i < a.size(); i++) b.push_back(a[i]); a = std::move(b); } }",
    },
    Row {
        name: "a list of levels",
        roles: "pop",
        python: "while a[d]:\n a.append([])\n for i in range(len(a[d])): a[d + 1].append(a[d][i])\n d += 1",
        java: "void f() { for (d = 0; ; d++) { a.add(g()); \
               for (i = 0; i < a.get(d).size(); i++) a.get(d + 1).add(a.get(d).get(i)); } }",
        cpp: "void f() { for (d = 0; ; d++) for (i = 0; i < a[d].size(); i++) a[d + 1].push_back(a[d][i]); }",
    },
    Row {
        name: "a list that lets go of each level",
        roles: "pop",
        python: "while q:\n for i in range(k): v = q[i]; q.append(v)\n del q[:k]",
        java: "void f() { for (;;) { for (i = 0; i < k; i++) { v = q.get(i); q.add(v); } \
               q.subList(0, k).clear(); } }",
        cpp: "void f() { for (;;) { for (i = 0; i < k; i++) { v = q[i]; q.push_back(v); } \
              q.erase(q.begin(), q.begin() + k); } }",
    },
    Row {
        name: "a head that moves in the condition",
        roles: "pop",
        python: "while (h := h + 1) < len(q): q.append(q[h])",
        java: "void f() { while (++h < q.size()) q.add(q.get(h)); }",
        cpp: "void f() { while ((h = h + 1) < q.size()) q.push_back(q[h]); }",
    },
    Row {
        name: "no queue: a sequence that looks at its last item",
        roles: "",
        python: "while i < n:\n if a[n - 1] < v: a[i] = v; i += 1\n n += 1",
        java: "void f() { while (i < n) { if (a[n - 1] < v) a[i++] = v; n++; } }",
        cpp: "void f() { while (i < n) { if (a[n - 1] < v) a[i++] = v; n++; } }",
    },
    Row {
        name: "no queue: a merge sort whose arrays take turns",
        roles: "",
        python: "a, b = b, a\nwhile i < m:\n a[k] = b[i]; k += 1; i += 1\n a[k] = b[j]; k += 1; j += 1",
        java: "void f() { a = b; while (i < m) { if (b[i] < b[j]) a[k++] = b[i++]; else a[k++] = b[j++]; } }",
        cpp: "void f() { swap(a, b); while (i < m) a[k++] = b[i] < b[j] ? b[i++] : b[j++]; }",
    },
    Row {
        name: "no queue: a table that two cursors read",
        roles: "",
        python: "while n < 9:\n v = min(u[a] * 2, u[b] * 3); u[n] = v; n += 1; a += 1; b += 1",
        java: "void f() { while (n < 9) { v = Math.min(u[a++] * 2, u[b++] * 3); u[n++] = v; } }",
        cpp: "void f() { while (n < 9) { v = min(u[a++] * 2, u[b++] * 3); u[n++] = v; } }",
    },
    Row {
        name: "no queue: a list that is popped",
        roles: "",
        python: "while q:\n for i in range(len(q)): q.append(q[i])\n del q[0]",
        java: "void f() { for (i = 0; i < q.size(); i++) q.add(q.get(i)); q.removeFirst(); }",
        cpp: "void f() { for (i = 0; i < q.size(); i++) q.push_back(q[i]); q.pop_front(); }",
    },
    Row {
        name: "no queue: an input that is read",
        roles: "",
        python: "for i in range(n):\n a.append(input())\n g(a[i])",
        java: "void f() { for (i = 0; i < n; i++) { a.add(in.next()); g(a.get(i)); } }",
        cpp: "void f() { while (i < n) { a.push_back(s); g(a[i++]); } }",
    },
    Row {
        name: "no queue: filled first, and read afterwards",
        roles: "",
        python: "for i in range(9):\n a[n] = v; n += 1\n for i in range(n): g(a[i])",
        java: "void f() { while (g()) a[n++] = v; for (int i = 0; i < n; i++) g(a[i]); }",
        cpp: "void f() { for (int i = 0; i < 9; i++) { a[n++] = v; for (int i = 0; i < n; i++) g(a[i]); } }",
    },
    Row {
        name: "no queue: a visited between two counters",
        roles: "",
        python: "while g():\n a += 1; b += 1\n if not d[b]: d[b] = d[a] + 1",
        java: "void f() { while (g()) { a++; b++; if (d[b] == 0) d[b] = d[a] + 1; } }",
        cpp: "void f() { while (g()) { a++; b++; if (!d[b]) d[b] = d[a] + 1; } }",
    },
    Row {
        name: "no queue: cells that fall",
        roles: "",
        python: "while r < k:\n a[k][c] = a[r][c]; k += 1; r += 1",
        java: "void f() { while (r < k) a[k++][c] = a[r++][c]; }",
        cpp: "void f() { while (r < k) a[k++][c] = a[r++][c]; }",
    },
    Row {
        name: "no queue: the counters of another function",
        roles: "",
        python: "def f():\n while i < j: i += 1; j += 1\ndef g():\n while i < j: a[j] = a[i]",
        java: "void f() { while (i < j) { i++; j++; } } void g() { while (i < j) a[j] = a[i]; }",
        cpp: "void f() { while (i < j) { i++; j++; } } void g() { while (i < j) a[j] = a[i]; }",
    },
    Row {
        name: "no queue: a parameter with the name of a global",
        roles: "",
        python: "def g(a): pass\nfor i in range(n):\n if a[i]: b.append(i)\ng(b)",
        java: "int[] a; void g(List a) {} void f() { for (i = 0; i < n; i++) if (a[i] > 0) b.add(i); g(b); }",
        cpp: "int a[9]; void g(V a) {} void f() { for (i = 0; i < n; i++) if (a[i]) b.push_back(i); g(b); }",
    },
    Row {
        name: "a field that is set and tested",
        roles: "mark mark",
        python: "a[s].seen = True\nfor v in g():\n if x: pass\n elif not a[v].seen: a[v].cost = 1; a[v].seen = True",
        java: "void f() { a.get(s).seen = true; if (!a.get(v).seen) { a.get(v).cost = 1; a.get(v).seen = true; } }",
        cpp: "void f() { a[s]->seen = true; if (!a[v]->seen) a[v]->cost = 1, a[v]->seen = true; }",
    },
    Row {
        name: "a mark beside a field that the input sets",
        roles: "mark mark",
        python: "a[i].wall = w\na[s].seen = True\nwhile q:\n if not a[v].wall and not a[v].seen: a[v].seen = True",
        java: "void f() { a[i].wall = w; a[s].seen = true; while (g()) if (!a[v].wall && !a[v].seen) a[v].seen = true; }",
        cpp: "void f() { while (t--) { for (;;) a[i].wall = w; a[s].seen = 1; \
              while (g()) if (!a[v].wall && !a[v].seen) a[v].seen = 1; } }",
    },
];

fn roles(source: &str, language: Language) -> String {
    let listing = list(source, language);
    let roles = listing.lines().map(|line| line.split(' ').nth(1).unwrap());
    // `graphs.rs` has the tests of those.
    roles.filter(|role| !role.starts_with("graph")).join(" ")
}

fn source_of(row: &Row, language: Language) -> String {
    match language {
        Language::Python => row.python.to_owned(),
        Language::Java => format!("class Main {{ {} }}", row.java),
        Language::Cpp => row.cpp.to_owned(),
    }
}

#[test]
fn each_row_has_the_same_roles_in_every_language() {
    for (row, language) in TABLE.iter().cartesian_product(Language::ALL) {
        assert_eq!(roles(&source_of(row, language), language), row.roles, "{} in {language:?}", row.name);
    }
}

#[test]
fn a_queue_is_found_after_any_number_of_other_writes_to_its_array() {
    let source = format!("{}while h < t:\n v = q[h]; h += 1; q[t] = v; t += 1", "q[x] = v\n".repeat(1000));
    assert_eq!(roles(&source, Language::Python), "pop push");
}

#[test]
fn a_position_is_the_number_of_bytes_up_to_the_end_of_the_subscript() {
    let source = "while 앞 < 뒤: # 큐\r\n\t큐[뒤] = \\\r\n큐[\n앞][0]; 앞 += 1; 뒤 += 1";
    let end_of = |text: &str| source.find(text).unwrap() + text.len();
    assert_eq!(list(source, Language::Python), format!("{} push\n{} pop\n", end_of("[뒤]"), end_of("앞]")));
}

#[test]
fn text_that_is_cut_anywhere_has_no_position_past_its_end() {
    for (row, language) in TABLE.iter().cartesian_product(Language::ALL) {
        let source = source_of(row, language);
        for part in (0..source.len()).flat_map(|cut| [&source[..cut], &source[cut..]]) {
            for line in list(part, language).lines() {
                let end: usize = line.split(' ').next().unwrap().parse().unwrap();
                assert!(end <= part.len(), "{part}");
            }
        }
    }
}
