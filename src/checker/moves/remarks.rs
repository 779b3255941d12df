//! Reads the text around the moves for sizes, totals, goals and crashes.

use super::{Claim, Listing, Subject, Written};
use crate::checker::lines::{Meaning, Symbol, Token, says};
use crate::checker::shape::{Naming, Template, cues, trimmed};

/// A longer line is prose, whose numbers are asides.
const PROSE_TOKENS: usize = 18;
/// Only so many claims in one stretch of text are kept: the first and the last ones.
const MOST_CLAIMS: usize = 16;

fn push(listing: &mut Listing, claim: Claim) {
    let recent = listing.claims.iter().rev().take_while(|other| other.before == claim.before);
    if recent.count() == MOST_CLAIMS {
        listing.claims.remove(listing.claims.len() - MOST_CLAIMS / 2);
    }
    listing.claims.push(claim);
}

/// A line such as "From A to C" that is not among the moves says where the tower goes.
pub fn note_route(&Written { line, from, to, .. }: &Written, listing: &mut Listing) {
    push(listing, Claim { is_firm: true, ..Claim::route([from, to], line, listing.moves.len()) });
    listing.skipped.push(line);
    listing.doubtful.push(line);
}

/// One of the first moves may say which peg is the goal, as in "to B (target)".
pub fn note_role(row: &[Token], template: &Template, listing: &mut Listing) {
    let (&[.., Written { line, to, .. }], [_, open, role, ..]) =
        (&listing.moves[..], &row[template.columns.to..])
    else {
        return;
    };
    let is_role = || {
        open.symbol == Symbol::Open
            && role.symbol.means(&[Meaning::Target])
            && !template.has_word(role.symbol)
    };
    if listing.moves.len() <= 2 && is_role() {
        listing.claims.insert(0, Claim::route([None, to], line, 0));
    }
}

/// Whether the line is like "3 7", at the head of `rows` lines of that shape.
pub fn is_size_and_total(tokens: &[Token], rows: usize) -> bool {
    let [disks, total] = tokens else { return false };
    let (Symbol::Number(disks @ 1..64), Symbol::Number(total)) = (disks.symbol, total.symbol)
    else {
        return false;
    };
    let (is_best, is_count) =
        (total == (1 << disks) - 1, rows == usize::MAX || rows as u64 == total.saturating_add(1));
    is_best && is_count || total > 4 && (is_best || is_count && rows != usize::MAX)
}

pub fn note(tokens: &[Token], naming: &Naming, listing: &mut Listing) {
    let tokens = &tokens[..tokens.len().min(8 * PROSE_TOKENS)];
    let (line, before) = (tokens[0].line, listing.moves.len());
    let meanings: Vec<Option<Meaning>> =
        tokens.iter().map(|token| token.symbol.meaning()).collect();
    let has = |meaning| meanings.contains(&Some(meaning));
    let last_number = tokens.iter().rev().find_map(|token| token.symbol.number());
    let is_denied =
        has(Meaning::Without) && !has(Meaning::Crash) || last_number == Some(0) && tokens.len() < 6;
    let has_begun = before > 0 || listing.first_picture.is_some_and(|first| first < line);
    let is_short = tokens.len() <= PROSE_TOKENS;
    if has(Meaning::Crash)
        || has(Meaning::Trouble)
            && has_begun
            && !is_denied
            && (is_short || tokens.iter().take(4).any(|token| token.symbol == Symbol::Mark(':')))
        || has(Meaning::Exit) && exit_status(tokens).is_some_and(|status| status != 0)
    {
        listing.crashes.push(line);
        return;
    }
    if has(Meaning::Trouble) {
        return;
    }
    let peg_with = |wanted: &[Meaning]| {
        let is_cued = |&at: &usize| cues::cue(tokens, at).is_some_and(|cue| wanted.contains(&cue));
        let is_article = |at: usize| {
            tokens[at].symbol.letter().is_some()
                && !tokens[at].is_capital
                && tokens.get(at + 1).is_some_and(|next| {
                    next.symbol.is_word() && !next.symbol.means(&[Meaning::To, Meaning::Via])
                })
        };
        let pegs = (0..tokens.len()).filter(|&at| naming.peg(tokens[at].symbol).is_some());
        naming.peg(tokens[pegs.filter(|&at| !is_article(at)).find(is_cued)?].symbol)
    };
    let is_result = before > 0 && has(Meaning::Task);
    let to = peg_with(&[Meaning::To]).or_else(|| peg_with(&[Meaning::On]).filter(|_| is_result));
    let route = [peg_with(&[Meaning::From]), to];
    let names_peg = route != [None; 2]
        || tokens.iter().any(|token| token.is_capital && naming.peg(token.symbol).is_some());
    let is_firm = is_short && !names_peg;
    let mut size = 0;
    for (subject, count) in counts(tokens, &meanings) {
        size = if subject == Subject::Disks { count } else { size };
        let is_call = has(Meaning::Task) && !says(tokens, &[Meaning::Disks, Meaning::Disk]);
        let is_firm = is_firm && !(subject == Subject::Disks && is_call);
        if is_short || subject != Subject::Disks || has(Meaning::Prompt) || names_peg {
            push(listing, Claim { is_firm, ..Claim::firm(subject, count, line, before) });
        }
    }
    let is_whole = size > 0
        || route[0].is_some()
        || says(tokens, &[Meaning::Task, Meaning::Target, Meaning::Tower, Meaning::Disks]);
    if to.is_some() && is_whole && !has(Meaning::Part) {
        push(listing, Claim { count: size, ..Claim::route(route, line, before) });
    }
}

fn exit_status(tokens: &[Token]) -> Option<u64> {
    let labels = ["code", "status", "value", "returned"].map(Symbol::word);
    let after = tokens.iter().skip_while(|token| !labels.contains(&token.symbol));
    after.take(3).find_map(|token| token.symbol.number())
}

/// Each number that the words around it make a size or a total.
fn counts(tokens: &[Token], meanings: &[Option<Meaning>]) -> Vec<(Subject, u64)> {
    use Meaning::{
        Amount, Counter, Disk, Disks, Filler, Least, Move, Moves, Ordinal, Other, Part, Peg,
        Prompt, Step, Task, Total,
    };
    let symbol = |at: usize| tokens.get(at).map(|token| token.symbol);
    let is_phrase = tokens.iter().all(|token| token.symbol.is_value());
    let (mut found, mut clause, mut at) = (Vec::new(), Vec::new(), 0);
    while at < tokens.len() {
        let Symbol::Number(mut count) = tokens[at].symbol else {
            if matches!(tokens[at].symbol, Symbol::Mark(',' | ';' | '|' | '。' | '!')) {
                clause.clear();
            }
            clause.extend(meanings[at]);
            at += 1;
            continue;
        };
        let start = at;
        at += 1;
        while let (
            Some(Symbol::Mark(',')),
            Some(Token { symbol: Symbol::Number(more), width: 3, .. }),
        ) = (symbol(at), tokens.get(at + 1))
        {
            (count, at) = (count.saturating_mul(1000).saturating_add(*more), at + 2);
        }
        let previous = start.checked_sub(1).map(|at| tokens[at].symbol);
        let is_formula = |mark| matches!(mark, Some(Symbol::Mark('^' | '-' | '+' | '/' | '%')));
        let is_glue = |at: &usize| {
            tokens[*at].symbol == Symbol::Mark('-')
                || matches!(meanings[*at], Some(Counter | Total | Least))
        };
        let noun_at = (at..tokens.len()).find(|at| !is_glue(at));
        let is_label = noun_at.is_some_and(|noun| {
            matches!(symbol(noun + 1), Some(Symbol::Mark('=')))
                || matches!(symbol(noun + 2), Some(Symbol::Number(_)))
                    && matches!(previous, Some(Symbol::Mark(':' | '=')))
        });
        let noun = noun_at.filter(|_| !is_label).and_then(|noun| meanings[noun]);
        let has = |meaning| clause.contains(&meaning);
        let is_stated = previous.is_some_and(|previous| {
            matches!(previous, Symbol::Mark(':' | '=' | '?') | Symbol::Arrow)
                || previous.means(&[Filler, Moves, Disks, Amount, Total])
        });
        let name = tokens[..start].iter().rfind(|token| token.symbol.is_value());
        let is_n = name.is_some_and(|name| name.symbol.letter() == Some('n'));
        let is_call = previous == Some(Symbol::Open)
            && start > 1
            && matches!(meanings[start - 2], Some(Task | Move));
        let total = if has(Least) { Subject::Least } else { Subject::Moves };
        let is_about_disks = has(Disks) || has(Disk) && (has(Amount) || has(Prompt) || has(Total));
        let is_about_moves = has(Moves) || (has(Move) || has(Step)) && (has(Amount) || has(Total));
        let is_step =
            previous.is_some_and(|previous| previous.means(&[Step])) && noun == Some(Disk);
        let is_operand = is_formula(previous) && start > 1 && !tokens[start - 2].symbol.is_word();
        let is_about_else = (has(Other) || has(Part)) && !has(Prompt)
            || has(Peg) && !is_about_moves && !is_about_disks;
        let is_counter = tokens.len() == 3 && tokens[0].symbol == Symbol::word("count");
        let subject = match noun {
            _ if is_operand || is_step || has(Ordinal) => None,
            Some(noun @ (Disks | Disk)) if noun == Disks || noun_at > Some(at) || !has(Move) => {
                Some(Subject::Disks).filter(|_| !has(Part))
            }
            Some(Moves) => Some(total).filter(|_| !has(Part)),
            Some(Other | Peg) => None,
            _ if is_formula(symbol(at)) => None,
            _ if trimmed(tokens).len() == at - start || is_size_and_total(tokens, usize::MAX) => {
                Some(Subject::Unsaid)
            }
            _ if is_call || is_n && is_stated => Some(Subject::Disks),
            _ if (is_stated || start == 0 || is_phrase) && meanings.iter().all(Option::is_none) => {
                Some(Subject::Unknown)
            }
            _ if !is_stated || is_about_else => None,
            _ if is_about_disks && (has(Prompt) || !is_about_moves) => Some(Subject::Disks),
            _ if is_about_moves || has(Total) || is_counter => Some(total),
            _ => None,
        };
        found.extend(subject.map(|subject| (subject, count)));
        // In "moves for 3 disks: 7", the 7 counts what is left over.
        match (noun, noun_at) {
            (Some(Disk | Disks | Moves), Some(noun)) => at = noun + 1,
            _ if subject.is_some() && !is_n => clause.clear(),
            _ => {}
        }
    }
    found
}
