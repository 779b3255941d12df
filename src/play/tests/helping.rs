use super::*;

#[test]
fn solve_finishes_from_a_mistake_and_undoes_as_one_action() {
    let mut play = playing(THREE);
    assert!(play.does("AB Solve").is_solving());
    assert!(play.does("4s").shows("CCC", 8).is_assisted() && !play.is_solving());
    play.does("Undo").shows("AAB", 1).does("Redo").shows("CCC", 8);
}

#[test]
fn solve_works_after_a_restart_during_playback() {
    playing(THREE).does("Solve 1s Restart 2s").shows("AAA", 0).does("Solve 4s").shows("CCC", 7);
}

#[test]
fn solve_works_after_a_pause_and_a_move_by_hand() {
    playing(THREE).does("Solve Solve 2s").shows("AAC", 1).does("CB Solve 4s").shows("CCC", 9);
}

#[test]
fn in_tip_only_play_a_hint_for_another_disk_can_be_followed() {
    let mut play = playing(THREE);
    let hinted = play.does("TipOnly Left Right Hint").shown_move().unwrap();
    assert_eq!(hinted, Move { disk: 2, from: Peg::C, to: Peg::B });
    assert_eq!(play.does("CB").game().cursor(), 5);
}

#[test]
fn during_a_retry_the_controls_work_the_retry_and_not_the_game() {
    let mut play = playing("classic:AAAA:C");
    let before = play.does("AB AC BC CA AC AB Back").game().attempt().clone();
    play.does("Retry:4").shows("AACC", 3);
    assert_eq!(play.does("Hint").shown_move(), Some(Move { disk: 3, from: Peg::A, to: Peg::B }));
    assert_eq!(play.does("Hint").retry().unwrap().cost, Some(0));
    assert_eq!(play.does("Undo").retry().unwrap().cost, None);
    play.does("Forward Solve Redo Back Back Seek:1 Home Undo").shows("AACC", 5);
    assert_eq!(play.game().attempt().history(), before.history());
}

#[test]
fn help_in_a_retry_marks_the_game_only_once_the_mistake_is_taken_back() {
    for help in ["Hint", "Step", "Forward", "Solve"] {
        let mut play = playing(THREE);
        assert!(!play.does("AB Retry:1").does(help).does("Leave BC").is_assisted(), "{help}");
        assert!(play.does("Home AC").is_assisted(), "{help}");
    }
}

#[test]
fn escape_or_pause_cancels_help_that_waits_for_the_table() {
    for words in ["Solve Escape", "Solve Solve", "Hint Escape", "Step Step Escape"] {
        let mut play = playing("four-pegs:AAAAAAAA:D");
        let table = play.does(words).work.clone().unwrap();
        play.on_work_done(table.run(&mut |_| true));
        assert!(!play.does("2s").shows("AAAAAAAA", 0).is_assisted(), "{words}");
    }
    let mut play = playing("four-pegs:AA:D");
    play.send(Command::ShuffleUnder(crate::Rules::FourPegs));
    assert!(play.is_dealing() && !play.does("Escape").is_dealing());
}

#[test]
fn a_hint_waits_for_the_table_that_is_handed_out() {
    let mut play = playing("four-pegs:AAAAAAAA:D");
    let Some(Event::Work(Some(work))) = play.take_events().pop() else { panic!() };
    assert_eq!(play.does("AB Hint").shown_move(), None);
    play.on_work_done(work.run(&mut |_| true));
    assert_eq!((play.shown_move().unwrap().disk, play.game().to_go()), (2, Some(32)));
    play.does("Start:four-pegs:AAAAAAAAAAAA:D Start:classic:A:C");
    assert!(matches!(play.take_events().pop(), Some(Event::Work(None))));
}

#[test]
fn tip_only_play_starts_from_a_puzzle_with_four_pegs() {
    assert_eq!(playing("four-pegs:AA:D").does("TipOnly").game().puzzle(), puzzle("classic:AA:C"));
}
