//! The whole table of modes against commands and facts, written out apart from the policy's code.

use super::*;

/// A letter under a command means that it may run: `y` always, `p` by pointer only. A letter under
/// a fact means that it is there to be shown.
const TABLE: &str = "
                 move back home hint solve step code restart start lesson replay retry save best-out | moves position best to-go review answers
free              y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
won               y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
solving           y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
tip-only          y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
lesson            y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
lesson-finished   -    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
checked           y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
checked-no-list   -    -    -    -    -     -    -    -       y     y      -      -     -    -        | -     -        -    -     -      -
replay-of-a-win   -    y    y    -    y     -    -    y       y     y      y      y     y    -        | y     y        y    y     y      y
replay-unfinished -    y    y    -    y     -    -    y       y     y      y      -     y    -        | y     y        y    y     -      -
replay-of-record  -    y    y    -    y     -    -    y       y     y      y      y     y    -        | y     y        y    y     y      y
record-of-rival   -    y    y    -    y     -    -    y       y     y      y      -     y    -        | y     y        y    y     -      -
retry             y    y    -    y    y     y    -    y       y     y      y      y     y    -        | y     y        y    y     y      -
speed-ready       y    y    y    p    p     p    p    y       y     y      y      y     y    y        | y     y        y    y     y      y
speed-run         y    y    p    p    p     p    p    y       p     p      p      p     p    p        | y     y        y    y     y      y
speed-finished    -    y    y    p    p     p    p    y       y     y      y      y     y    y        | y     y        y    y     y      y
blind             y    y    y    y    y     y    -    y       y     y      y      -     -    -        | y     -        y    -     -      -
blind-replay      -    y    y    -    y     -    -    y       y     y      y      -     -    -        | y     -        y    -     -      -
blind-run         y    y    p    p    p     p    -    y       p     p      p      -     -    -        | y     -        y    -     -      -
blind-finished    y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
set               y    y    y    y    y     y    y    y       y     y      y      y     y    y        | y     y        y    y     y      y
set-no-help       y    y    y    -    -     -    -    y       y     -      y      -     y    -        | y     y        -    -     -      -
set-no-undo       y    -    -    y    y     y    -    y       y     y      y      y     y    y        | y     y        y    y     y      y
set-finished      -    -    -    -    -     -    -    y       y     y      y      y     y    y        | y     y        y    y     y      y
set-replay        -    y    y    -    y     -    -    y       y     -      y      -     y    -        | y     y        -    -     -      -
";
const COMMANDS: &str = "BC Back Home Hint Solve Step Code Restart Start:classic:A:C Lesson:3 Replay Retry:1 Save Export";
const WON: &str = "AB 1s BC AB CB AC BA BC AC";

fn in_mode(name: &str) -> Play {
    let mut play = playing(THREE);
    let both = Conditions { speed_play: true, blindfold: true };
    let list = || playing(THREE).does("AB").game().attempt().clone();
    match name {
        "free" => _ = play.does("AB"),
        "won" => _ = play.does(WON),
        "solving" => _ = play.does("AB Solve"),
        "tip-only" => _ = play.does("TipOnly Right"),
        "lesson" => _ = play.does("Lesson:1 AC"),
        "lesson-finished" => _ = play.does("Lesson:1 AC CB AC BC"),
        "checked" => play.show_checked_file(Some(list())),
        "checked-no-list" => play.show_checked_file(None),
        "replay-of-a-win" => _ = play.does(WON).does("Replay"),
        "replay-unfinished" => _ = play.does("AB Replay"),
        "replay-of-record" => _ = play.does(WON).does("Start:classic:AA:C AB Best:classic:AAA:C"),
        "record-of-rival" => _ = play.does(WON).does("Restart AB Best:classic:AAA:C"),
        "retry" => _ = play.does("AB Retry:1"),
        "speed-ready" => _ = play.under(SPEED_PLAY),
        "speed-run" => _ = play.under(SPEED_PLAY).does("AB"),
        "speed-finished" => _ = play.under(SPEED_PLAY).does(WON),
        "blind" => _ = play.under(BLINDFOLD).does("AB"),
        "blind-replay" => _ = play.under(BLINDFOLD).does("AB Replay"),
        "blind-run" => _ = play.under(both).does("AB"),
        "blind-finished" => _ = play.under(BLINDFOLD).does(WON),
        "set" => _ = play.in_set("set:classic:AAA:C").does("AB"),
        "set-no-help" => _ = play.in_set("set:classic:AAA:C;help=off").does("AB"),
        "set-no-undo" => _ = play.in_set("set:classic:AAA:C;undo=off").does("AB"),
        "set-finished" => _ = play.in_set("set:classic:AAA:C").does(WON),
        "set-replay" => _ = play.in_set("set:classic:AAA:C;help=off").does(WON).does("Replay"),
        _ => panic!("{name}"),
    }
    play
}

/// Runs it for real, and checks that a refusal changes nothing.
fn runs(mode: &str, word: &str, source: Source) -> bool {
    let mut play = in_mode(mode);
    if word == "Save" {
        return play.may(Intent::Save, source).is_ok();
    }
    let state = |play: &Play| (play.session().encode(), play.position(), play.trips.len());
    let before = state(&play);
    let ran = play.execute(command_named(word), source);
    assert!(ran || state(&play) == before, "{word} in {mode}");
    ran
}

#[test]
fn every_mode_allows_and_reveals_what_the_table_says() {
    let mut met = Vec::new();
    for row in TABLE.lines().skip(2) {
        let expected: Vec<&str> = row.split_whitespace().collect();
        let mode = expected[0];
        let mut found = vec![mode];
        for word in COMMANDS.split(' ') {
            found.push(match (runs(mode, word, Source::Pointer), runs(mode, word, Source::Key)) {
                (true, true) => "y",
                (true, false) => "p",
                (false, false) => "-",
                (false, true) => "key only",
            });
        }
        found.push("|");
        let play = in_mode(mode);
        let seen = play.visible();
        let facts = [
            vec![seen.moves().is_some(), seen.time().is_some()],
            vec![seen.position().is_some(), seen.history().is_some()],
            vec![seen.best_possible().is_some()],
            vec![seen.to_go().is_some(), seen.timeline().is_some()],
            vec![seen.reviewed().is_some()],
            vec![
                seen.answers().is_some(),
                seen.reviewed().is_some_and(Reviewed::shows_corrections),
            ],
        ];
        for ways in facts {
            assert!(ways.iter().all(|&way| way == ways[0]), "{mode}");
            found.push(if ways[0] { "y" } else { "-" });
        }
        assert_eq!(found, expected);
        met.extend(Restriction::ALL.into_iter().filter(|&it| play.is_under(it)));
    }
    assert!(Restriction::ALL.iter().all(|it| met.contains(it)), "a restriction has no row");
}

#[test]
fn a_blindfold_lets_no_disk_slip_out_by_a_move_a_hint_a_refusal_or_a_split() {
    let mut play = in_mode("blind-run");
    play.options.ghost = true;
    assert_eq!(play.visible().last_move(), Some(SeenMove { disk: None, from: Peg::A, to: Peg::B }));
    assert_eq!(play.does("AB").visible().notice(), Some(Notice::RefusedUnseen));
    play.does("Hint").send(Command::Peg(Peg::B));
    let seen = play.visible();
    assert_eq!((seen.hinted_move().unwrap().disk, seen.arrow().unwrap().disk), (None, None));
    assert!(seen.hint().is_none() && seen.chain().is_empty() && seen.drop_on(Peg::C).is_none());
    assert!(seen.splits().is_none() && seen.ghost().is_none());
}

#[test]
fn the_code_tab_gives_the_arrow_key_no_way_round_a_restriction() {
    for mode in ["blind-run", "speed-run", "speed-ready"] {
        let mut play = in_mode(mode);
        play.does("Restart AC").options.showing = Some(Tab::Code);
        for _ in 0..9 {
            play.execute(Command::Forward, Source::Key);
        }
        assert!(!play.shows("AAC", 1).is_assisted(), "{mode}");
    }
}
