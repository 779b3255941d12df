//! Finds the words that may be names: those that take turns in the same surroundings.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::checker::lines::{Alphabet, Lexer, Meaning, Symbol, Token};

/// Four pegs make twelve pairs. A larger set of rivals is prose.
const MOST_RIVALS: usize = 12;
const LONGEST_GLUED_WORD: usize = 64;

/// Sets of words that stand in for each other.
fn rivals(lines: &[Vec<Token>]) -> Vec<BTreeSet<Symbol>> {
    let mut by_neighbours: HashMap<_, BTreeSet<Symbol>> = HashMap::new();
    for line in lines {
        let neighbour = |at: usize| line.get(at).map(|token: &Token| token.symbol.without_count());
        for (at, token) in line.iter().enumerate().filter(|(_, token)| token.symbol.is_word()) {
            let around = (neighbour(at.wrapping_sub(1)), neighbour(at + 1));
            by_neighbours.entry(around).or_default().insert(token.symbol);
        }
    }
    let sets = by_neighbours.into_values().filter(|set| (2..=MOST_RIVALS).contains(&set.len()));
    sets.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The words that may fill a slot. One that proves never to vary is a fixed word after all.
pub fn candidates(lines: &[Vec<Token>], given: &[Symbol]) -> HashSet<Symbol> {
    let words: HashSet<Symbol> = lines.iter().flatten().map(|token| token.symbol).collect();
    let known = words.into_iter().filter(|&word| {
        word.letter().is_some() || Alphabet::any_has(word) || word.means(&[Meaning::Null])
    });
    // A slip can leave one name alone on its side of the move.
    let sides = lines.iter().flat_map(|line| line.windows(2)).filter_map(|pair| {
        let is_side = pair[0].symbol.means(&[Meaning::From, Meaning::To]);
        Some(pair[1].symbol).filter(|name| is_side && name.is_word() && name.meaning().is_none())
    });
    known
        .chain(sides)
        .chain(rivals(lines).into_iter().flatten())
        .chain(given.iter().copied())
        .collect()
}

/// Words in which a missing space has joined a name to its neighbours, with their parts.
pub fn glued(
    lines: &[Vec<Token>],
    spellings: &HashMap<Symbol, String>,
    given: &[Symbol],
) -> Vec<(Symbol, Vec<String>)> {
    let spelt = |set: &BTreeSet<Symbol>| -> Option<Vec<String>> {
        let spelling = |word| spellings.get(word).filter(|word| word.len() <= LONGEST_GLUED_WORD);
        set.iter().map(|word| Some(spelling(word)?.to_lowercase())).collect()
    };
    let is_whole = |&word: &Symbol| {
        Alphabet::any_has(word) || word.meaning().is_some() || given.contains(&word)
    };
    let all = rivals(lines);
    let sets: Vec<Vec<String>> =
        all.iter().filter(|set| !set.iter().any(is_whole)).filter_map(spelt).take(64).collect();
    let free: HashSet<Symbol> = all.iter().flatten().chain(given).copied().collect();
    let mut found = Vec::new();
    for set in &sets {
        let others = sets.iter().filter(|other| !other.iter().any(|word| set.contains(word)));
        let cores: HashSet<&str> = others
            .filter_map(|other| Some(cut(other, cuts(other).last()?).map(|[_, core, _]| core)))
            .flatten()
            .collect();
        let belief = |core: &str| match Symbol::word(core) {
            word if word.letter().is_some() => 2 * usize::from("abcdxyz".contains(core)),
            word if Alphabet::any_has(word) || free.contains(&word) => 2,
            _ => usize::from(cores.contains(core)),
        };
        let names = |ends| cut(set, ends).map(|[_, core, _]| belief(core)).sum::<usize>();
        let best = cuts(set).filter(|&ends| ends != (0, 0)).max_by_key(|&ends| names(ends));
        let parts = match best.filter(|&ends| {
            cut(set, ends).filter(|[_, core, _]| belief(core) == 0).count() * 4 <= set.len()
        }) {
            Some(ends) => Some(cut(set, ends).map(Vec::from).collect()),
            None => in_pairs(set),
        };
        for (word, parts) in set.iter().zip(parts.unwrap_or_default()) {
            let parts = parts.into_iter().filter(|part| !Lexer::symbols(part).is_empty());
            found.push((Symbol::word(word), parts.map(str::to_owned).collect()));
        }
    }
    found
}

/// The lengths of every beginning and ending that the words share, the longest last.
fn cuts(words: &[String]) -> impl Iterator<Item = (usize, usize)> {
    let first = &words[0];
    let shortest = words.iter().map(String::len).min().unwrap_or(0);
    let heads = (0..shortest).filter(move |&head| {
        first.get(..head).is_some_and(|head| words.iter().all(|word| word.starts_with(head)))
    });
    heads.flat_map(move |head| {
        let is_shared = move |&tail: &usize| {
            let tail = first.get(first.len() - tail..);
            tail.is_some_and(|tail| words.iter().all(|word| word.ends_with(tail)))
        };
        (0..shortest - head).filter(is_shared).map(move |tail| (head, tail))
    })
}

fn cut(words: &[String], (head, tail): (usize, usize)) -> impl Iterator<Item = [&str; 3]> {
    words.iter().map(move |word| {
        let end = word.len() - tail;
        [&word[..head], &word[head..end], &word[end..]]
    })
}

/// Parts words such as "fromlefttoright" at the longest middle that leaves only three names.
fn in_pairs(words: &[String]) -> Option<Vec<Vec<&str>>> {
    let cut: Vec<[&str; 3]> = cut(words, cuts(words).last()?).collect();
    let first = cut[0][1];
    let spans = (1..first.len())
        .rev()
        .flat_map(|width| (1..first.len() - width).map(move |at| at..at + width));
    spans.filter_map(|span| first.get(span)).filter(|_| words.len() >= 3).find_map(|middle| {
        let parts = cut.iter().map(|&[head, core, tail]| {
            let at = core.rfind(middle)?;
            Some(vec![head, &core[..at], middle, &core[at + middle.len()..], tail])
        });
        let parts: Vec<Vec<&str>> = parts.collect::<Option<_>>()?;
        let names: HashSet<&str> = parts.iter().flat_map(|parts| [parts[1], parts[3]]).collect();
        (names.len() == 3 && !names.contains("")).then_some(parts)
    })
}
