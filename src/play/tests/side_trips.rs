//! Replay, Retry, a checked file and the lesson have games of their own.

use super::*;

const SLOPPY: &str = "AB 1s BC 1s AB 1s CB 1s AC 1s BA 1s BC 1s AC";

#[test]
fn a_replay_pauses_and_resumes_and_never_calls_the_solver() {
    let mut play = playing(THREE);
    let won = play.does(SLOPPY).outcome();
    play.does("Replay 2s Solve").shows("AAC", 2).does("5s Hint Step Code Seek:99 Seek:2");
    play.shows("AAC", 2).does("Solve 1s").shows("ABC", 3).does("9s").shows("CCC", 8);
    play.does("Solve").shows("AAA", 0).does("Leave");
    assert_eq!(play.outcome(), won);
}

#[test]
fn help_in_a_retry_leaves_a_win_as_it_was() {
    let mut play = playing(THREE);
    let won = play.does(SLOPPY).outcome();
    assert_eq!(play.does("Retry:1 Hint Hint Solve Leave").outcome(), won);
}

#[test]
fn a_records_replay_gives_back_the_game_that_it_interrupted() {
    let mut play = playing(THREE);
    play.does(SLOPPY).does("Start:classic:AAAA:B AC 2s Best:classic:AAA:C 20s").shows("CCC", 8);
    play.does("Retry:1 AC Leave").shows("CCC", 8).does("Leave").shows("AAAC", 1);
    assert_eq!(play.visible().time(), Some(Duration::from_secs(2)));
}

#[test]
fn a_retry_of_a_checked_list_leads_back_to_the_list_and_then_to_the_game() {
    let list = playing(THREE).does(SLOPPY).game().attempt().clone();
    let mut play = playing("classic:AA:C");
    play.does("AB").show_checked_file(Some(list));
    play.does("Retry:1 AC Escape").shows("CCC", 8).does("Restart").shows("AAA", 0);
    play.does(PERFECT).does("Leave").shows("AB", 1);
    assert_eq!(play.records, Records::default());
}
