//! Hundreds of ways to write a list, for the tests of the whole checker.

use crate::puzzle::{Move, Peg, Puzzle, Rules};
use crate::solver::Solution;

const WORDINGS: &str = include_str!("../../../tests/data/move-lists/wordings.txt");
const PROGRAMS: &str = include_str!("../../../tests/data/move-lists/programs.txt");

pub fn solution(disks: u8) -> Vec<Move> {
    Solution::new(Puzzle::tower(Rules::Classic, disks, Peg::C)).moves().collect()
}

pub fn wordings() -> impl Iterator<Item = &'static str> {
    [WORDINGS, PROGRAMS].into_iter().flat_map(|all| all.split_once("\n\n").unwrap().1.lines())
}

pub fn worded(wording: &str, disks: u8, moves: &[Move]) -> String {
    let [pegs, before, each, between, after] = wording.split('¦').collect::<Vec<_>>()[..] else {
        panic!("{wording}");
    };
    let pegs: Vec<&str> = pegs.split(' ').collect();
    let mut stacks = [(1..=disks).rev().collect::<Vec<u8>>(), vec![], vec![]];
    let listed = |stack: &[u8]| format!("{stack:?}").replace(['[', ']'], "");
    let tower = listed(&stacks[0]);
    let moves = moves.iter().enumerate().map(|(index, step)| {
        let top = stacks[step.from.index()].pop();
        stacks[step.to.index()].extend(top);
        let (base, rest) = each.split_once('‖').unwrap_or((each, each));
        let mut parts = if step.disk == 1 { base } else { rest }.split('%');
        let start = parts.next().unwrap().to_owned();
        parts.fold(start, |text, part| {
            let value = match &part[..1] {
                "f" => pegs[step.from.index()].into(),
                "t" => pegs[step.to.index()].into(),
                "v" => pegs[step.from.third(step.to).index() % 3].into(),
                "d" => step.disk.to_string(),
                "z" => (i16::from(step.disk) - 1).to_string(),
                "r" => (disks + 1 - step.disk).to_string(),
                "w" => "  ".repeat((disks - step.disk).into()),
                "s" => (index + 1).to_string(),
                "i" => index.to_string(),
                peg @ ("a" | "b" | "c") => listed(&stacks["abc".find(peg).unwrap()]),
                other => format!("%{other}"),
            };
            text + &value + &part[1..]
        })
    });
    let moves: Vec<String> = moves.collect();
    (format!("{before}{}{after}", moves.join(between)).replace('⏎', "\n").replace('⇥', "\t"))
        .replace('␛', "\x1b")
        .replace("%N", &disks.to_string())
        .replace("%M", &moves.len().to_string())
        .replace("%A", &tower)
}
