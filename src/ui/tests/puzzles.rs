use super::*;

fn is_ready(window: &Window) -> bool {
    window.app().play.game().solver().is_some()
}

#[test]
fn the_editor_takes_dragged_disks_and_typed_letters() {
    let mut window = Window::new(&tower(3));
    let start = window.click("Play").click("Your own puzzle").control("Start: AAA").rect();
    let foot = start.lerp_inside(vec2(0.17, 0.8));
    window.send(flick(foot, foot + vec2(start.width() * 0.32, 0.0))).see("Start: BAA");
    window.type_into("Goal position", "AB").see("not 3 and 2");
    window
        .type_into("Start position", "abbbb")
        .type_into("Goal position", "BAAAA")
        .see("takes 17 moves");
    window
        .click("Play")
        .see("The goal is Peg A: disks 4, 3, 2, 1; Peg B: disk 5")
        .keys("H")
        .see("quicker to move it twice");
    window.keys("Space").wait(9.0).settles_on("BAAAA", 17);
}

#[test]
fn a_large_four_peg_puzzle_must_be_from_tower_to_tower() {
    let mut window = Window::new(&format!("classic:{}B:C", "A".repeat(12)));
    window.keys("ctrl+N").click("Your own puzzle").click("Rules: Four pegs").see("whole towers");
    assert!(window.control("Play").accesskit_node().is_disabled());
}

#[test]
fn a_large_four_peg_tower_is_solved_along_its_route_and_offers_the_way_back() {
    let mut window = Window::new(&tower(3));
    window.send([Event::Paste(format!("four-pegs:{}:D", "A".repeat(64)))]).keys("H");
    assert!(window.message().starts_with("Move disk 1 from A to"), "{}", window.message());
    window.keys("H ArrowRight ArrowRight").see("To go: 18,430").see("Best possible: 18,433");

    window.send([Event::Paste(format!("four-pegs:{}:D", "A".repeat(15)))]);
    window.keys("1 2 1 3 1 4 2 1 3 2").see("To go: No exact hint is known");
    for help in ["H", "Space", "ArrowRight"] {
        window.keys(help).see("No exact hint is known from here").see("which move 4 left");
    }
    assert!(!window.app().play.game().attempt().is_assisted());
    window.click("Back to the route").settles_on("AAAAAAAAAAAADCB", 3).see("To go: 126");
    window.keys("Space").wait(600.0).settles_on(&"D".repeat(15), 129);
}

#[test]
fn a_large_four_peg_list_stands_at_its_fault() {
    let solution = crate::Solution::new(puzzle(&format!("four-pegs:{}:D", "A".repeat(15))));
    let mut moves: Vec<String> =
        solution.moves().map(|it| format!("{}>{}", it.from, it.to)).collect();
    moves.insert(70, moves[69].clone());
    let mut window = Window::new(&tower(3));
    window.0.state_mut().file_jobs.assignment.given.spec.rules = Some(crate::Rules::FourPegs);
    let at = |moves| solution.position_after(moves).unwrap().to_string();
    window.send([Event::Paste(moves.join("\n"))]).until(|it| it.shows("Illegal at move 71"));
    window.settles_on(&at(70), 70).keys("ArrowLeft").settles_on(&at(69), 69).see("To go: 60");
}

#[test]
fn a_refusal_names_the_rule_and_why_compares_the_legal_moves() {
    let mut window = Window::new("adjacent:AA:C");
    window.keys("1 3").see("Adjacent rules allow no move from A to C").keys("1 2").click("Learn");
    window
        .click("Show the answer")
        .click("Why this move?")
        .click("The whole plan")
        .see("Bring disk 1 to A")
        .see("2 must reach C by way of B, so 1 must reach C")
        .see("disk 1 from B to C, best: leaves 6")
        .see("disk 1 from B to A, leaves 8");
    Window::new("cyclic:AA:C").keys("1 2 ArrowLeft").settles_on("AA", 0).see("To go: 7");
}

#[test]
fn a_four_peg_tower_shows_its_split_until_the_game_leaves_it() {
    let mut window = Window::new("four-pegs:AAAAAA:D");
    window
        .click("Learn")
        .click("The Frame–Stewart split")
        .see("Park disks 1–3 on B")
        .see("Carry disks 4–6 to D")
        .see("Parking 2: 21 moves");
    assert!(!window.keys("ArrowRight ArrowRight ArrowRight").shows("left that split"));
    window.keys("ctrl+R 1 2 1 3 1 4").see("left that split");
}

#[test]
fn sixty_four_disks_are_hinted_sought_and_solved_under_every_three_peg_rule() {
    for (rules, best) in [
        ("adjacent", "3,433,683,820,292,512,484,657,849,089,280"),
        ("cyclic", "9,281,930,384,193,481,307,156,643,839"),
    ] {
        let settings = Settings { speed: 1.0, ..Settings::default() };
        let mut window = Window::with(&format!("{rules}:{}:C", "A".repeat(64)), settings);
        window.see(&format!("Best possible: {best}")).keys("H").see("disks 1–63 first gather on C");
        window.type_into("Move number", &10_u128.pow(27).to_string()).keys("Enter");
        window.see("Moves: 1,000,000,000,000,000,000,000,000,000").click("Learn");
        for tab in ["Map", "Moves", "Review", "Why"] {
            window.click(tab);
        }
        window.click("Learn").keys("Space").wait(21.0).see("Solved, with help").see("To go: 0");
    }
}

#[test]
fn every_rule_set_is_solved_sought_and_reviewed() {
    for (code, detour, goal, moves) in [
        ("adjacent:AA:C", "1 2 2 1", "CC", 10),
        ("cyclic:AA:B", "1 2 2 3 3 1", "BB", 8),
        ("four-pegs:AAA:D", "1 4", "DDD", 6),
    ] {
        let mut window = Window::new(code);
        window.keys(detour).keys("Space").wait(5.0).settles_on(goal, moves).click("Learn");
        window.click("Review").see("1 mistake").click("Moves").see("Move 5: disk").click("Map");
        assert_eq!(window.shows("Map of all positions"), !code.starts_with("four"));
    }
}

#[test]
fn play_goes_on_while_a_table_is_built_and_a_hint_waits_for_it() {
    let mut window = Window::new(&tower(3));
    let asked = [vec![Event::Paste("four-pegs:AAAAAAAA:D".into())], keys("1 2 H")].concat();
    window
        .send(asked)
        .until(is_ready)
        .see("Moves: 1")
        .see("To go: 32")
        .see("Move disk 2 from A to");
    window.send([Event::Paste("four-pegs:AAAAAAAAAAAA:D".into())]).see("Working out hints");
    assert!(window.keys("ctrl+Z").until(is_ready).see("To go: 32").app().work.job.is_none());
}

#[test]
fn a_random_puzzle_is_of_the_chosen_difficulty() {
    let mut window = Window::new(&tower(3));
    window
        .keys("ctrl+N")
        .click("Options")
        .click("Difficulty, in moves: Hard, 21–35")
        .click("Rules: Cyclic")
        .click("Play");
    let first = window.app().play.game().puzzle();
    let game = &window.click("Play").click("Random puzzle").app().play.game();
    assert!(
        game.puzzle() != first
            && game.puzzle().rules() == crate::Rules::Cyclic
            && (21..=35).contains(&game.to_go().unwrap())
    );
}

#[test]
fn the_daily_puzzle_is_todays() {
    let mut window = Window::new(&tower(3));
    window.keys("ctrl+N").click("Daily puzzle").see("Daily 2027-03-04");
    assert_eq!(window.app().play.game().puzzle(), crate::challenge::daily(NOON.date()));
}

#[test]
fn the_journey_gives_stars_and_leads_to_the_next_level() {
    let mut window = Window::new(&tower(3));
    window.strike(PERFECT).click("Next puzzle").see("Level 2 of 27").settles_on("AAAA", 0);
    window.keys("ctrl+N").click("All levels").click("Level 4: 4 moves, 0 of 3 stars");
    window.see("start in a muddle").keys("1 3 2 1 2 3 1 2 2 3").see("2 of 3 stars");
    window.click("Next puzzle").settles_on("BCA", 0);
    window.keys("ctrl+N").see("Level 2 of 27 is next, in Towers.").see("Your stars: 5");
    window.click("Journey").settles_on("AAAA", 0);
}

#[test]
fn the_rules_are_switched_on_the_play_page_and_shuffle_keeps_the_disks() {
    let mut window = Window::new(&tower(5));
    window.click("Play").click("Other rules").click("Cyclic");
    assert_eq!(window.app().play.game().puzzle(), puzzle("cyclic:AAAAA:C"));
    let shuffled = window.click("Shuffle").app().play.game().puzzle();
    assert!(shuffled.start().tower_peg().is_none() && shuffled.goal() == puzzle(&tower(5)).goal());
    window.click("Play").click("Tower");
    assert_eq!(window.app().play.game().puzzle(), puzzle(&tower(5)));
}

#[test]
fn a_puzzle_code_is_copied_and_pasted() {
    let mut window = Window::new("cyclic:ABC:BBA");
    window.0.input_mut().events.push(Event::Copy);
    window.0.step();
    assert_eq!(
        window.0.output().platform_output.commands,
        [eframe::egui::OutputCommand::CopyText("cyclic:ABC:BBA".into())]
    );
    window
        .send([Event::Paste("classic:AXA:C".into())])
        .until(|window| window.shows("“X” is not a peg"))
        .settles_on("ABC", 0);
    window.send([Event::Paste(" Classic:abca:cccc\n".into())]).settles_on("ABCA", 0);
}

#[test]
fn speed_play_has_one_key_a_move_and_no_helping_keys() {
    let mut window = Window::new(&tower(3));
    window
        .keys("ctrl+Comma")
        .click("Speed play")
        .keys("Escape")
        .keys("D R")
        .settles_on("AAA", 0)
        .see("Time: 0:00.000");
    window.keys("H").see("Speed play has no keys for Hint and Solve");
    assert!(window.strike("F H Space D K").names().contains(&"Time: 0:00.3".to_owned()));
    window.strike("F S L F").see("Perfect").see("Time: 0:00.500");
    window.keys("J 3 H").settles_on("CCC", 7).see("Perfect").see("Time: 0:00.500");
}

#[test]
fn retyping_the_start_leaves_a_custom_goal_alone() {
    let mut window = Window::new("classic:ABCA:CBAB");
    window
        .keys("ctrl+N")
        .click("Your own puzzle")
        .type_into("Start position", "B")
        .send([Event::Text("BCA".into())])
        .click("Play");
    assert_eq!(window.app().play.game().puzzle(), puzzle("classic:BBCA:CBAB"));
}

#[test]
fn enter_starts_the_new_puzzle_from_every_source() {
    let mut window = Window::new(&tower(3));
    window
        .keys("ctrl+N")
        .click("Your own puzzle")
        .type_into("Start position", "BCX")
        .keys("Enter")
        .see("is not a peg");
    window.type_into("Start position", "BC").keys("Enter").settles_on("BC", 0);
    for source in ["Your own puzzle", "Options", "Earlier days", "All levels"] {
        let before = window.app().play.game().attempt_serial();
        let app = window.keys("ctrl+N").click(source).keys("Enter").app();
        assert!(
            app.screen.dialog.is_none() && app.play.game().attempt_serial() == before + 1,
            "{source}"
        );
    }
}
