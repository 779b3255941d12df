//! Tells a program's source, and a crash's trace, from what the program printed.

/// Source code is looked for in so many lines.
const LINES_SEARCHED: usize = 2000;
/// Words that begin a function in the usual teaching languages, or come just before one that does.
const DEFINERS: [&str; 18] = [
    "def",
    "void",
    "static",
    "public",
    "private",
    "function",
    "func",
    "fn",
    "fun",
    "sub",
    "proc",
    "procedure",
    "(defun",
    "(define",
    "(defn",
    "let rec",
    "#include",
    "int main",
];
/// How Prolog and Haskell define one. A prompt may end in ":-" too, but not after a bracket.
const DEFINING_MARKS: [&str; 3] = [") :-", "):-", " :: Int"];
const KEYWORDS: [&str; 27] = [
    "if", "else", "elif", "for", "while", "return", "print", "printf", "println", "puts", "cout",
    "console", "System", "import", "from", "using", "class", "int", "char", "let", "var", "const",
    "end", "global", "write", "pass", "raise",
];
const LINE_COMMENTS: [&str; 5] = ["# ", "//", "-- ", "% ", ";;"];
const BLOCK_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// The lines that are source code or its comments, in order. None unless a function is defined.
pub fn source_lines(file: &str) -> Vec<u32> {
    let head = || file.lines().take(LINES_SEARCHED).map(without_prompt);
    let mut trace = Trace::default();
    let outside_traces: Vec<&str> = head().filter(|line| !trace.includes(line)).collect();
    let is_program = outside_traces.iter().any(|line| defines(line.trim()))
        && outside_traces
            .iter()
            .any(|line| takes_one_off(line) || !defines(line.trim()) && is_statement(line.trim()));
    if !is_program {
        return Vec::new();
    }
    let mut open_comment = None;
    let is_code = |line: &str| {
        let is_comment = comments(line.trim(), &mut open_comment);
        is_comment || defines(line.trim()) || is_statement(line.trim())
    };
    (1..).zip(head().map(is_code)).filter_map(|(line, is_code)| is_code.then_some(line)).collect()
}

/// As in `from {source} to {target}`, which Python prints if the string lacks its `f`.
pub fn has_unfilled_fields(line: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let fields = line.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields.filter(|name| is_name(name)).count() >= 2
}

/// As in `SyntaxError: invalid syntax`, which Python prints with no heading above it.
pub fn names_error_class(line: &str) -> bool {
    let class = line.split_once("Error: ").map(|(class, _)| class);
    class.is_some_and(|class| !class.is_empty() && class.chars().all(|c| c.is_ascii_alphabetic()))
}

/// Python's, where code is typed in.
fn without_prompt(line: &str) -> &str {
    line.strip_prefix(">>> ").or_else(|| line.strip_prefix("... ")).unwrap_or(line)
}

fn begins_with_word(line: &str, word: &str) -> bool {
    line.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn defines(line: &str) -> bool {
    let begins_with = |words: &[&str]| words.iter().any(|word| begins_with_word(line, word));
    let has_parameters = begins_with(&DEFINERS) && line.contains(['(', '<', '[', '=', '{']);
    let is_arrow_function = begins_with(&["const", "let", "var"]) && line.contains("=>");
    has_parameters || is_arrow_function || DEFINING_MARKS.iter().any(|mark| line.contains(mark))
}

fn is_statement(line: &str) -> bool {
    // "from A to C" is a move, so a keyword needs some syntax beside it.
    let has_keyword = KEYWORDS.iter().any(|word| begins_with_word(line, word))
        && (line.contains(['(', '=', '"', '\'', ';'])
            || line.ends_with(':')
            || !line.contains(' '));
    let passes_names = line.contains('(') && line.contains(['"', '\'']) && line.contains("anoi");
    has_keyword || passes_names || line.ends_with([';', '{', '}']) || takes_one_off(line)
}

/// As the recursion does, in `n - 1`, `N-1` or `(- n 1)`.
fn takes_one_off(line: &str) -> bool {
    let tight: String = line.chars().filter(|c| !c.is_whitespace()).collect();
    let tight = tight.to_lowercase();
    ["n-1,", "n-1)", "s-1,", "t-1,", "(-n1)", "isn-1"].iter().any(|form| tight.contains(form))
}

/// Whether the line is in a comment. `open` is what would end the block comment that it is in.
fn comments(line: &str, open: &mut Option<&'static str>) -> bool {
    if let Some(closer) = *open {
        *open = Some(closer).filter(|closer| !line.contains(closer));
        return true;
    }
    for (opener, closer) in BLOCK_COMMENTS {
        if let Some(rest) = line.strip_prefix(opener) {
            *open = Some(closer).filter(|closer| !rest.contains(closer));
            return true;
        }
    }
    LINE_COMMENTS.iter().any(|mark| line.starts_with(mark))
}

/// Follows the calls that Python and Java list after a crash.
#[derive(Default)]
pub struct Trace {
    is_in_frame: bool,
}

impl Trace {
    /// Takes each line in turn. Python quotes the program's own line under each frame.
    pub fn includes(&mut self, line: &str) -> bool {
        let is_quoted = self.is_in_frame && line.starts_with("    ");
        self.is_in_frame = is_quoted || line.starts_with("  File \"");
        self.is_in_frame || line.starts_with("\tat ") || line.starts_with("  [Previous line ")
    }
}
