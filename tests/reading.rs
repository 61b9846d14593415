//! The reader on specimens: the case files, and one small text for each form and each fault.

mod specimens;

use mazelab::{ErrorCode, Notation, Puzzle, ReadOptions, decode_text, judge, read_mazes};
use serde_json::Value;
use specimens::{check, rows_of, shown};

fn read_with(text: &str, options: ReadOptions) -> String {
    shown(read_mazes(text, &options))
}

#[test]
fn the_case_files() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/expected.json")).unwrap();
    for case in cases {
        let text = std::fs::read_to_string(format!("tests/cases/{}", case["file"].as_str().unwrap())).unwrap();
        let read = read_mazes(&text, &ReadOptions::default());
        if let Some(line) = case.get("refusedAtLine") {
            assert!(
                line.is_null() && read.is_err() || read.unwrap_err().line.map(u64::from) == line.as_u64(),
                "{case}"
            );
            continue;
        }
        let mazes = read.unwrap();
        let rows: Vec<Vec<String>> =
            mazes.iter().map(|maze| rows_of(maze).split('/').map(Into::into).collect()).collect();
        assert_eq!(Value::from(rows), case["mazes"], "{case}");
        let answers =
            judge(&text, &ReadOptions::default()).map_or(Value::Null, |lines| Value::from_iter(lines.lines()));
        assert_eq!(answers, case["answers"], "{case}");
        assert!(case["noted"].is_null() || !mazes[0].notes().is_empty(), "{case}");
    }
}

const R: &str = "r.#./.x.a";
const T: &str = "S.Xa/.A.G";

#[test]
fn markdown_and_html() {
    check(&[
        ("```2 4\nr.#.\n.x.a```", R),
        ("```text2 4\nr.#.\n.x.a\n```", R),
        ("2 4\n```c\nr.#.\n.x.a\n```", R),
        ("~~~\nS.Xa\n.A.G\n~~~", T),
        ("**2 4**\n**r.#.**\n**.x.a**", R),
        ("`r.#.`\n`.x.a`", R),
        ("- r.#.\n- .x.a", R),
        ("> > S.Xa  \n> > .A.G", T),
        ("| S | . | X | a |\n|---|---|---|---|\n| . | A | . | G |", T),
        ("|   |   |   |   |\n|:-:|:-:|:-:|:-:|\n| r |   | # |   |\n|   | x |   | a |", R),
        ("| Input | Output |\n|---|---|\n| 2 4<br>r.#.<br>.x.a | 5 |", R),
        ("| Input | Output |\n|---|---|\n| 2 4 | 5 |\n| r.#. | |\n| .x.a | |", R),
        ("<pre><code class=\"x\">2&nbsp;4\nr&#46;&#x23;.\n.x.a</code></pre>", R),
        ("<div>2 4</div><div>r.<b>#</b>.</div><div>.x.a</div>", R),
        ("2 4\nS.Xa\n.A.G<img src=x onerror=alert(1)>", T),
        ("<P>S.Xa<BR/>.A.G</P>", T),
        (
            "<table><tr><td>r</td><td></td><td>#</td><td></td></tr>\n<tr>\n <td></td>\n <td>x</td><td></td><td>a</td></tr></table>",
            R,
        ),
        ("<tr><td>1</td><td>2 4</td></tr><tr><td>2</td><td>r.#.</td></tr><tr><td>3</td><td>.x.a</td></tr>", R),
        ("2&amp;nbsp;4&lt;br&gt;r.#.&lt;br&gt;.x.a", R),
        ("<!--\nr.#.\n.x.a\n-->", R),
    ]);
}

#[test]
fn source_code() {
    check(&[
        ("# 2 4\n# r.#.\n# .x.a", R),
        ("# S.Xa\n# .A.G", T),
        ("-- r.#.\n-- .x.a", R),
        ("/* 2 4\n   r.#.\n   .x.a */", R),
        ("/**\n * S.Xa\n * .A.G\n */", T),
        ("char m[2][5] = {\"r.#.\", \".x.a\"};", R),
        ("String[] m = {\n  \"S.Xa\", // top\n  \".A.G\"  // bottom\n};", T),
        ("g.push_back(\"r.#.\");\ng.push_back(\".x.a\");", R),
        ("s = \"2 4\\nr.#.\\n.x.a\\n\"", R),
        ("s = \"2 4\\n\" +\n    \"r.#.\\n\" +\n    \".x.a\\n\";", R),
        ("maze = \"\"\"r.#.\n.x.a\"\"\"", R),
        ("auto s = R\"(r.#.\n.x.a)\";", R),
        ("const s = `\nS.Xa\n.A.G`;", T),
        ("maze = [list('r.#.'), list('.x.a')]", R),
        ("char[][] m = {{'r','.','#','.'},{'.','x','.','a'}};", R),
        ("[\n [\n  \"r\",\n  \".\"\n ],\n [\n  \"#\",\n  \"a\"\n ]\n]", "r./#a"),
        ("[['S' '.' 'X' 'a']\n ['.' 'A' '.' 'G']]", T),
        ("[[S, ., X, a], [., A, ., G]]", T),
        ("{\"name\": \"prison\", \"rows\": 2, \"grid\": [\"r.#.\", \".x.a\"], \"answer\": 5}", R),
        ("[[\"r.#.\", \".x.a\"], [\"r.\", \"#a\"]]", "r.#./.x.a + r./#a"),
        ("[“r.#.”, “.x.a”]", R),
    ]);
}

#[test]
fn lost_and_added_breaks() {
    check(&[
        ("Sample Input 2 4 r.#. .x.a Sample Output 5", R),
        ("Sample Input2 4S.Xa.A.G0 0Sample OutputYES", T),
        ("样例输入2 4r.#..x.a样例输出5", R),
        ("2 4 r . # . . x . a", R),
        ("2 4\nr.#..x.a", R),
        ("2 4\nr.#. .x.a", R),
        ("4 2 r.#. .x.a", R),
        ("2 4 r.#.\n.x.a", R),
        ("r.#. .x.a", R),
        ("2 2 4 r.#. .x.a 1 2 ra", "r.#./.x.a + ra"),
        ("2 4S.Xa.A.G1 3S.G0 0", "S.Xa/.A.G + S.G"),
        ("2 4\nS.Xa\n.A.G0 0", T),
        ("2\n4\nr.#.\n.x.a", R),
        ("2x4\nr.#.\n.x.a", R),
        ("2 4\r\r\nr.#.\r\r\n.x.a\r\r\n", R),
        ("r.#.\n\n.x.a\n\n\n\nr.\n\n#a", "r.#./.x.a + r./#a"),
        ("S.G\n\nSXG", "S.G + SXG"),
        ("Maze 1\nS.Xa\n.A.G\nMaze 2\nS.G.\n.X..", "S.Xa/.A.G + S.G./.X.."),
    ]);
}

#[test]
fn gutters_and_cells() {
    check(&[
        ("1. 2 4\n2. r.#.\n3. .x.a", R),
        ("1、r.#.\n2、.x.a", R),
        ("1: r.#.\n2: .x.a", R),
        ("09 | 2 4\n10 | r.#.\n11 | .x.a", R),
        ("1r.#.\n2.x.a", R),
        ("12 4\n2r.#.\n3.x.a", R),
        ("1\n2 4\n2\nr.#.\n3\n.x.a", R),
        ("2 4\nr.#.\n.x.a\n1\n2\n3", R),
        ("1 2 3\n2 4\nr.#.\n.x.a", R),
        ("2,4,,\nr,.,#,.\n.,x,.,a", R),
        ("\"r\",\"\",\"#\",\"\"\n\"\",\"x\",\"\",\"a\"", R),
        ("r, ., #, .,\n., x, ., a", R),
        ("2\t4\nr\t\t#\n\tx\t\ta", R),
        ("# # # #\n# r a #", "####/#ra#"),
        ("S　．　X　a\n．　A　．　G", T),
    ]);
}

#[test]
fn whole_pages() {
    let page = "Rescue\nTime Limit: 2000/1000 MS (Java/Others)    Memory Limit: 65536/32768 K\n\
        The prison is an N * M (N, M <= 200) matrix. \".\" is a road, \"a\" the angel and \"r\" a friend.\n\
        Doors are 'A', 'B', 'C', 'D', 'E' and keys ('a', 'b', 'c').\n...\nSample Input\n2 4\nr.#.\n.x.a\n\
        Sample Output\n5\n#include <stdio.h>\nint d[4][2]={{0,1},{1,0},{0,-1},{-1,0}};\n\
        for (i = 0; i<n; i++)\n  if (m[i][j]=='#' || m[i][j]=='.') scanf(\"%d %d\", &a, &b);\n  printf(\"%d\\n\", a.x);\n\
        a\n}\n########\n0 1\n2012 08\n";
    check(&[(page, R), ("Input\n1 3\nS.G\n0 0\nOutput\nYES\nInput\n1 3\nSXG\n0 0\nOutput\nNO", "S.G + SXG")]);
}

#[test]
fn other_notations() {
    check(&[
        ("5 5\n#####\n#A#B#\n#.#.#\n#...#\n#####", "XXXXX/XSXGX/X.X.X/X...X/XXXXX"),
        ("#####\n#A   \n#B###", "XXXXX/XS.../XGXXX"),
        ("# # # # #\n# S     #\n# # # E #", "XXXXX/XS..X/XXXGX"),
        ("%%%%%\n%P.o%\n%G .%\n%%%%%", "XXXXX/XSG.X/X..GX/XXXXX"),
        ("⬛⬛⬛\nS⬜G", "XXX/S.G"),
        ("0 1 0\n0 0 0", "SX./..G"),
        ("2 3\n010\n000", "SX./..G"),
        ("2 3 0 1 0 0 0 0", "SX./..G"),
        ("int maze[2][3] = {\n  0, 1, 0,\n  0, 0, 0,\n};", "SX./..G"),
        ("0,1,G\nS,0,0", ".XG/S.."),
        ("[[0,1],[0,0]]", "SX/.G"),
        ("10111\n10001\n11101", "XSXXX/X...X/XXXGX"),
        ("o---o---o\n| G |   |\no   o   o\n|     S |\no---o---o", "XXXXX/XGX.X/X.X.X/X..SX/XXXXX"),
        ("+—+—+\n| S   G |\n+—+—+", "XXXXX/XS.GX/XXXXX"),
        ("+  +--+\n|     |\n+--+  +", "XSXXX/X...X/XXXGX"),
        ("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+", "XXXXX/XSXGX/X.X.X/X...X/XXXXX"),
        ("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nG@S\r\nTW.\r\n", ".X./XX."),
    ]);
}

#[test]
fn faults_are_placed_in_the_text_as_given() {
    check(&[
        ("标题\n> ```\n> ２ ４\n> r…\n> .？.a", "unknown_symbol at 5:4"),
        ("<p>2 4<br>r.#.<br>.x&amp;a</p>", "unknown_symbol at 1:21"),
        ("[\"r.#.\",\n \".x.\",\n \"...a\"]", "short_row at 2:5"),
        ("[['r','.','#'],\n ['.','?','a']]", "unknown_symbol at 2:8"),
        ("\u{feff}S.é\r..G", "unknown_symbol at 1:3"),
        ("r.#.\n.x..a\n....", "long_row at 2:5"),
        ("2 4 r.#. .xa", "short_row at 1:12"),
        ("2 4r.#.xa", "short_row at 1:9"),
        ("2 4\nr.#.\n.x.a\n....", "size_mismatch at 4:1"),
        ("3 4\nr.#.\n.x.a\n1 2\nra", "rows_missing at 1:1"),
        ("1 2\nra\n3 4\n", "rows_missing at 3:1"),
        ("3\n1 2\nra\n1 2\nar", "cases_missing at 1:1"),
        ("0 4\nr..a", "size_mismatch at 1:1"),
        ("2 4\nR.#.\n.X.A", "case_lost at 2:1"),
        ("2 4\nS.xa\n.A.G", "case_lost at 2:3"),
        ("r.#.\n. .a", "unknown_symbol at 2:2"),
        ("+--+--+\n|S | |\n+--+--+", "unknown_symbol at 2:6"),
        ("4097 4096\nr.a", "too_large at 1:1"),
        ("99999999999999999999999 2\nra", "too_large at 1:1"),
        ("A bad cab.\na\nbead", "no_maze at 0:0"),
    ]);
}

#[test]
fn options_overrule_what_is_detected() {
    let default = ReadOptions::default();
    assert_eq!(read_with("#A.B", default.notation(Notation::HashWalls)), "XA.B");
    assert_eq!(read_with("101\n111", default.swap(true)), "SX./..G");
    assert_eq!(read_with("#S.G", default.puzzle(Puzzle::Rescue)), "#r.a");
    assert_eq!(read_with("2 4\nr.#\n.x.a", default.pad(true)), R);
}

#[test]
fn what_follows_the_end_mark_is_noted_and_not_read() {
    let mazes = read_mazes("1 2\nSG\n0 0\n1 3\nSXG\n", &ReadOptions::default()).unwrap();
    assert_eq!((mazes.len(), mazes[0].notes()[0].code), (1, "after_end"));
}

#[test]
fn encodings() {
    let read = |bytes: &[u8]| read_with(&decode_text(bytes).unwrap(), ReadOptions::default());
    for text in ["\u{feff}输入\r\nr.#.\r\n.x.a", "r.#.\n.x.a"] {
        assert_eq!(read(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), R);
        assert_eq!(read(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), R);
    }
    assert_eq!(read(b"\xca\xe4\xc8\xeb\n2 4\nr.#.\n.x.a"), R);
    assert_eq!(read(b"Entr\xe9e \x96 prison\n2 4\nr.#.\n.x.a"), R);
    assert_eq!(read(&[b"Entr\xe9e\n", "r…\n.x.a".as_bytes()].concat()), "r.../.x.a");
    for bytes in [&b"r\x85\n.x.a"[..], b"\xa1\xf6\xa1\xf5\xa1\xf6\n\xa1\xf5\xa1\xf5\xa1\xf6\n"] {
        let error = read_mazes(&decode_text(bytes).unwrap(), &ReadOptions::default()).unwrap_err();
        assert!(error.message.contains("another encoding"), "{error}");
    }
}

#[test]
fn limits_come_first() {
    let code = |text: &str| read_mazes(text, &ReadOptions::default()).unwrap_err().code;
    assert_eq!(code(&" ".repeat(mazelab::MAX_TEXT_BYTES + 1)), ErrorCode::TooLarge);
    assert_eq!(code(&format!("S{}G", ".".repeat(mazelab::MAX_CELLS))), ErrorCode::TooLarge);
    assert_eq!(code(&format!("4096 4096\n{}", "#  #\n".repeat(4096)).repeat(9)), ErrorCode::TooLarge);
}

/// A quadratic pass over any of these would take minutes, and so stall the tests.
#[test]
fn long_runs_of_anything_are_read_in_linear_time() {
    let read = |unit: &str, tail: &str| {
        let text = unit.repeat(60_000 / unit.len()) + tail;
        read_mazes(&text, &ReadOptions::default()).map_err(|error| error.code).map(|mazes| {
            let last = &mazes[mazes.len() - 1];
            (mazes.len(), last.rows(), last.cols())
        })
    };
    let noise = [
        "[",
        "[]",
        "[0],",
        "{'",
        "\"",
        "1\n",
        "\n",
        " ",
        "\t",
        "<",
        "<a ",
        "<td>",
        "&",
        "`",
        "` ",
        "> ",
        "+-",
        "|",
        ",",
        ",\n",
        "\\",
        "2 2 ",
        "[0]#",
        "/*",
        "~",
        "_|",
        "┌─",
        "│\n",
        "-1 ",
        "start 1 1 ",
        "🧱",
        " \n",
    ];
    for unit in noise {
        assert_eq!((read(unit, ""), read(unit, "\nr.a\n")), (Err(ErrorCode::NoMaze), Ok((1, 1, 3))), "{unit:?}");
    }
    for (unit, expected) in [
        ("1", Ok((1, 1, 60_000))),
        ("*", Ok((1, 1, 60_000))),
        ("1 ", Ok((1, 1, 30_000))),
        (". ", Ok((1, 1, 30_000))),
        ("# \n", Ok((1, 20_000, 2))),
        ("# a\n", Ok((1, 15_000, 2))),
        ("a\n\n", Ok((1, 20_000, 1))),
        ("1 2 3\n", Ok((1, 10_000, 3))),
        ("1 1\n1\n", Ok((10_000, 1, 1))),
        ("1 1 .", Ok((12_000, 1, 1))),
        ("0 0\n", Err(ErrorCode::NoMaze)),
        ("9 9\n", Err(ErrorCode::RowsMissing)),
        ("9 9.", Err(ErrorCode::NoMaze)),
        ("+-+\n|\n", Err(ErrorCode::RowsMissing)),
        ("\"..\" x", Err(ErrorCode::NoMaze)),
        ("+-+\n", Err(ErrorCode::UnknownSymbol)),
        (".. ", Ok((1, 20_000, 2))),
        ("x y\n", Err(ErrorCode::UnknownSymbol)),
        ("0,1,2\n", Err(ErrorCode::UnknownSymbol)),
        ("99999 99999\n..\nz z\n", Err(ErrorCode::TooLarge)),
    ] {
        assert_eq!(read(unit, ""), expected, "{unit:?}");
    }
}
