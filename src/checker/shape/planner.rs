//! Recognises a planner's output, which moves a disk from one support to another. A support may
//! be a disk, so its names would be misread as pegs.

use rustc_hash::FxHashSet;

/// An action is its three names, after at most a step, a verb and one more word.
const MOST_WORDS: usize = 6;
/// The smallest disk makes half of all moves, so surely more than this share.
const FEWEST_SMALLEST_MOVES: f32 = 0.4;

struct Action<'a> {
    line: u32,
    disk: &'a str,
    off: &'a str,
    onto: &'a str,
}

impl<'a> Action<'a> {
    fn on(line: u32, text: &'a str) -> Option<Self> {
        // A duration or a cost may follow in square brackets.
        let words = text.split('[').next()?.rsplit([' ', '\t', ',', '(', ')']);
        let words: Vec<&str> = words.filter(|it| !it.is_empty()).take(MOST_WORDS + 1).collect();
        let names @ [onto, off, disk] = *words.first_chunk()?;
        let are_names = names.iter().all(|word| word.starts_with(char::is_alphabetic));
        (are_names && words.len() <= MOST_WORDS).then_some(Self { line, disk, off, onto })
    }
}

/// The first line of a plan: some disk is also a support, but never the disk that moves most.
pub fn first_line<'a>(rows: impl Iterator<Item = (u32, &'a str)>) -> Option<u32> {
    let actions: Vec<Action<'_>> = rows.filter_map(|(line, text)| Action::on(line, text)).collect();
    let off: FxHashSet<&str> = actions.iter().map(|action| action.off).collect();
    let onto: FxHashSet<&str> = actions.iter().map(|action| action.onto).collect();
    let is_stacked = actions.iter().any(|it| off.contains(it.disk) && onto.contains(it.disk));
    let is_support = |name: &str| off.contains(name) || onto.contains(name);
    let smallest: Vec<&Action<'_>> = actions.iter().filter(|it| !is_support(it.disk)).collect();
    let moves_most = smallest.len() as f32 / actions.len() as f32 > FEWEST_SMALLEST_MOVES;
    let has_more_than_pegs = off.union(&onto).count() > 3;
    (is_stacked && moves_most && has_more_than_pegs).then(|| smallest[0].line)
}
