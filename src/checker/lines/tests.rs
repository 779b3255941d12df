use super::*;
use crate::checker::testing::{assert_examples, variant};
use crate::target::Encoding;

/// Words as they are spelt, numbers by their values and marks as they are compared.
fn lexed(text: &str) -> String {
    let mut parts = Vec::new();
    lex(text, |symbol, spelling| {
        parts.push(match symbol {
            Symbol::Word(_) => spelling.to_owned(),
            Symbol::Number(u64::MAX) => "huge".to_owned(),
            Symbol::Number(value) => value.to_string(),
            Symbol::Mark(mark) => mark.to_string(),
        });
    });
    parts.join(" ")
}

/// Each row that is not empty, after its line.
fn rows(file: &str) -> String {
    let source = Source::new(file.as_bytes(), &Encoding::default()).unwrap();
    let mut found = Vec::new();
    let outcome = Rows::new(&source).and_then(|rows| {
        rows.each(|row| {
            let text = if let Content::Code = row.content { "CODE".into() } else { row.text() };
            found.extend((!text.is_empty()).then(|| format!("{}:{}", row.line, text.trim())));
            Ok(())
        })
    });
    outcome.map_or_else(|error| variant(&error), |()| found.join(" | "))
}

#[test]
fn words_are_cut_where_a_reader_would() {
    let examples = [
        ("a capital begins a word", "fromPegA", "from Peg A"),
        ("a change of script ends one", "円盤をA", "円盤 を A"),
        ("two peg letters are a move", "AC ac", "A C a c"),
        ("other pairs are words", "da to", "da to"),
        ("a lost accent leaves its word whole", "d\u{fffd}placer", "d\u{fffd}placer"),
        ("a spelt number is a number", "three", "3"),
        ("Chinese is cut at known words", "把盘子移动到", "把 盘子 移动 到"),
        ("so is Japanese", "ディスクを真ん中からねこへ", "ディスク を 真ん中 から ねこ へ"),
        ("a Korean particle is parted", "왼쪽에서 사과로", "왼쪽 에서 사과 로"),
        ("but no first syllable", "초록 수박", "초록 수박"),
        ("a Turkish ending is parted", "soldan D'ye 3’e", "sol dan D 'ye 3 ’e"),
        ("but no quoted letter", "b'a'", "b a"),
        ("an elided word keeps its apostrophe", "d'arrivée all'asta", "d' arrivée all' asta"),
        ("Chinese numerals are numbers", "一百二十七 两", "127 2"),
    ];
    assert_examples(&examples, lexed);
    assert_eq!(symbols("ＭＯＶＥ"), symbols("move"));
    assert_eq!(symbols("YARDIMCI BİTİŞ Zuege левого"), symbols("yardımcı bitis Züge левый"));
}

#[test]
fn numbers_are_told_from_what_looks_like_them() {
    let examples = [
        ("commas mark thousands", "1,023 moves", "1023 moves"),
        ("unless they part cells", "1,100,2", "1 , 100 , 2"),
        ("a date is one mark", "2024-03-01 10:15:02", "% %"),
        ("so is a fraction", "0.003", "%"),
        ("but 1.2 may be two numbers", "1.2", "1 . 2"),
        ("a spreadsheet's 3.0 is whole", "3.0,1.0", "3 , 1"),
        ("a minus after a space is a sign", "disk -1", "disk huge"),
        ("and otherwise a link", "1-3", "1 - 3"),
        ("an enormous number stops", "99999999999999999999999", "huge"),
    ];
    assert_examples(&examples, lexed);
}

#[test]
fn marks_are_made_alike() {
    let examples = [
        ("every arrow is one", "-> ==> ⇒ &gt; \\to <--", "→ → → → → ←"),
        ("two heads or none make a line", "<-> --- ==", "- - ="),
        ("every bracket is one", "[{(】", "( ( ( )"),
        ("quotes and emphasis are silent", "**'A'**", "A"),
        ("so are a terminal's colours", "\x1b[1;32mA\x1b[0m", "A"),
        ("a tag is its name", "<to>C</to>", "<to> C"),
    ];
    assert_examples(&examples, lexed);
}

#[test]
fn a_table_s_rows_become_sentences() {
    let examples = [
        ("headings give the order", "to,disk,from\nC,1,A", "2:disk 1 from A to C"),
        ("titles may come first", "Mine\n\nFrom;To\nA;C", "1:Mine | 4:from A to C"),
        ("quotes hide a delimiter", "from,to,note\nA,C,\"a, b\"", "2:from A to C"),
        ("spaces may part columns", "From peg  To peg\nA  C", "2:from A to C"),
        ("an index needs no heading", "from to\n0 A C", "2:from A to C"),
        ("a short row was cut off", "step,disk,from,to\n4,1", "2:step 4 disk 1"),
        ("a total is no row", "step,from,to\nTotal: 7", "2:Total: 7"),
        ("headings come again", "from,to\nA,C\nfrom,to", "2:from A to C | 3:table"),
        ("a destination is enough", "disk,to\n1,C", "2:disk 1 to C"),
        ("roles may be pegs", "source,target\nsource,spare", "1:source,target | 2:source,spare"),
        ("a list of words is a sentence", "[go,from,a,to,b]\nx", "1:[go,from,a,to,b] | 2:x"),
    ];
    assert_examples(&examples, rows);
}

#[test]
fn json_is_unfolded_into_records() {
    let examples = [
        ("each pair is a row", "[\n[1,3],\n[1,2]]", "2:[1,3] | 3:[1,2]"),
        ("so is each of several values", "{\"a\":1}\n{\"a\":2}", "1:{\"a\":1} | 2:{\"a\":2}"),
        ("a string is its lines", r#"["A\u2192C\nA-B"]"#, "1:A→C | 1:A-B"),
        ("an array may head the others", r#"[["to","from"],[3,1]]"#, "1:from 1 to 3"),
        (
            "a goal beside the moves",
            r#"{"to":"C","moves":[]}"#,
            "1:all disks to C | 1:moves | 1:[]",
        ),
        ("values that share a line are text", "[3] [] [1]", "1:[3] [] [1]"),
        ("an array for each column is not read", r#"{"from":[1],"to":[3]}"#, "NoMoves"),
    ];
    assert_examples(&examples, rows);
}

#[test]
fn code_and_traces_are_not_output() {
    let examples = [
        ("a function and a statement", "def f(n):\n  print(n)\nA->C", "1:CODE | 2:CODE | 3:A->C"),
        (
            "its comments too",
            "void f() {\n}\n/*\nA->C\n*/",
            "1:CODE | 2:CODE | 3:CODE | 4:CODE | 5:CODE",
        ),
        ("statements alone may be moves", "A->C;\nfrom A to B", "1:A->C; | 2:from A to B"),
        ("Python's frames", "  File \"h.py\"\n    f(a, c)\nError", "1:CODE | 2:CODE | 3:Error"),
        ("Java's frames", "\tat H.f(H.java:7)", "1:CODE"),
        ("a document is no text", "%PDF-1.7\n1 2", "NotText"),
        ("nor are control characters", "\x01\x02\x03\x04", "NotText"),
    ];
    assert_examples(&examples, rows);
}

#[test]
fn a_long_row_comes_in_pieces_that_part_no_word() {
    let file = "left -> right, ".repeat(9000);
    let source = Source::new(file.as_bytes(), &Encoding::default()).unwrap();
    let mut pieces = Vec::new();
    let each = |row: TextRow<'_>| {
        pieces.push((row.text().into_owned(), row.ends));
        Ok(())
    };
    Rows::new(&source).unwrap().each(each).unwrap();
    assert!(pieces.len() > 3 && pieces.iter().filter(|(_, ends)| *ends).count() == 1);
    assert_eq!(
        pieces.iter().flat_map(|(text, _)| symbols(text)).collect::<Vec<_>>(),
        symbols(&file)
    );
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    assert_eq!(ensure_room(1 << 20), Ok(()));
    assert_eq!(ensure_room(usize::MAX), Err(ReadError::OutOfMemory));
}
