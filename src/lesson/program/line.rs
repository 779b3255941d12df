/// The line that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    End,

    // In `hanoi`.
    Enter,
    BaseMove,
    /// Only a faulty base case has a second move.
    BaseMoveAgain,
    BaseReturn,
    FirstCall,
    Move,
    SecondCall,
    Return,

    // In `gather`.
    GatherEnter,
    GatherBaseReturn,
    Look,
    Compare,
    GatherOnTop,
    GatherEarlyReturn,
    ChooseSpare,
    GatherAside,
    GatherMove,
    AnySmaller,
    CarryBack,
    GatherReturn,

    // In the loops.
    Tip,
    Find,
    Test,
    Forced,
    Count,
    Flip,
    Disk,
}
