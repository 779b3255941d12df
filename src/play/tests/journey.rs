//! The journey, its stars, and what help costs.

use super::*;
use crate::challenge::journey::{Level, levels};

fn level(play: &Play) -> Option<usize> {
    Level::of(play.game().puzzle()).map(|level| level.number)
}

#[test]
fn next_leads_through_every_level_to_the_end() {
    let mut play = playing(THREE);
    for number in 1..=levels().len() {
        if let Some(work) = play.work.clone() {
            play.on_work_done(work.run(&mut |_| true));
        }
        assert_eq!(level(play.plays_best()), Some(number));
        assert_eq!(play.visible().ends_journey(), number == levels().len());
        assert_eq!(play.records.total_stars(), 3 * number);
        play.does("Next");
    }
    assert_eq!((level(&play), play.records.next_level()), (None, None));
    assert!(!play.does("Start:classic:AAA:C").plays_best().visible().ends_journey());
}

#[test]
fn next_comes_back_to_the_first_level_without_a_star() {
    let mut play = playing(THREE);
    play.plays_best().does("Start:classic:AA:B").plays_best();
    assert_eq!((play.records.total_stars(), level(play.does("Next"))), (6, Some(2)));
    play.does("Start:cyclic:ABCA:C").plays_best();
    assert!(!play.visible().ends_journey());
    assert_eq!(level(play.does("Next")), Some(2));
}

#[test]
fn next_in_tip_only_play_adds_a_disk() {
    playing(THREE).does("TipOnly Left Left Left Left Next Right").shows("AACB", 2);
}

#[test]
fn a_game_finished_by_hand_with_help_earns_one_star_and_no_record() {
    for (game, stars) in [
        ("Hint AC AB CB AC BA BC AC", 1),
        ("AC Hint Hint CB AC BA BC AC", 1),
        ("Step Step Step AC BA BC AC", 1),
        ("Step Step Step Step BA BC AC", 0),
        ("AC AB CB AC BA BC Step", 0),
        ("AC AB Solve 4s", 0),
        ("TipOnly Hint Left Left Left Left", 0),
    ] {
        let mut play = playing(THREE);
        let reward = play.does(game).visible().outcome().unwrap().reward;
        assert_eq!((reward.stars().unwrap_or(0), play.record()), (stars, None), "{game}");
        let stored = Records::decode(&play.records.encode()).unwrap();
        assert_eq!(stored.stars(puzzle(THREE)), stars, "{game}");
    }
    let mut play = playing(THREE);
    assert_eq!(play.plays_best().does("Restart Hint").plays_best().records.total_stars(), 3);
}

#[test]
fn learn_costs_a_game_under_way_nothing_until_the_answer_is_asked_for() {
    for tab in [Tab::Why, Tab::Code, Tab::Map, Tab::Moves] {
        let mut play = playing(THREE);
        play.does("AC").options.showing = Some(tab);
        assert!(play.does("1s AB").visible().answers().is_none() && !play.is_assisted());
        play.send(Command::SeeAnswer);
        assert!(play.visible().answers().is_some() && play.visible().next_move_costs_stars());
        assert!(play.does("CB").is_assisted());
    }
}

#[test]
fn the_largest_disks_coming_home_is_told_once_and_only_if_it_need_not_move_again() {
    let told = |code, moves| {
        let came_home = |event| if let Event::CameHome(disk) = event { Some(disk) } else { None };
        playing(code)
            .does(moves)
            .take_events()
            .into_iter()
            .filter_map(came_home)
            .collect::<Vec<u8>>()
    };
    assert_eq!(told(THREE, PERFECT), [3]);
    assert_eq!(told("classic:CAB:C", "AC BC"), [2]);
    assert_eq!(told("classic:ACC:C", "AB"), [0_u8; 0]);
    assert_eq!(told("classic:A:C", "AC"), [0_u8; 0]);
}
