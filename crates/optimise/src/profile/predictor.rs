//! The heuristics, with the rates that `-fdump-tree-profile_estimate-details` shows for them.

use base::Rule;

use super::rules;

/// Chances are in hundredths of a percent.
pub(super) const CERTAIN: u32 = 10_000;

/// The chance of a path that ends the program.
pub(super) const RARE: u32 = 4;

/// Those before [`Predictor::CounterTest`] overrule all that come after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Predictor {
    Allocation,
    Expected,
    ExpectedWithProbability,
    TripsCounted,
    TripsBounded,
    NoReturn,
    ColdCall,
    LoopExit,
    RecursiveLoopExit,
    ExitByFlag,
    CounterShare,

    CounterTest,
    BothExpected,
    LoopGuard,
    RecursiveLoopGuard,
    PointersDiffer,
    ValuesDiffer,
    Positive,
    Ordered,
    Call,
    EarlyReturn,
    Goto,
    Continue,
    NullResult,
    NegativeResult,
    ConstantResult,
}

impl Predictor {
    pub fn overrules(self) -> bool {
        self < Predictor::CounterTest
    }

    pub fn rule(self) -> Rule {
        self.row().0
    }

    /// The chance of the way that it holds to be the less likely.
    pub fn chance(self) -> u32 {
        self.row().1
    }

    fn row(self) -> (Rule, u32) {
        /// Of the predictors that work their chance out for each branch.
        const VARIES: u32 = CERTAIN / 2;
        match self {
            Predictor::Allocation => (rules::ALLOCATION, RARE),
            Predictor::Expected => (rules::EXPECTED, 1000),
            Predictor::ExpectedWithProbability => (rules::EXPECTED_WITH_PROBABILITY, VARIES),
            Predictor::TripsCounted => (rules::TRIPS_COUNTED, VARIES),
            Predictor::TripsBounded => (rules::TRIPS_BOUNDED, VARIES),
            Predictor::NoReturn => (rules::NO_RETURN, RARE),
            Predictor::ColdCall => (rules::COLD_CALL, RARE),
            Predictor::LoopExit => (rules::LOOP_EXIT, 1100),
            Predictor::RecursiveLoopExit => (rules::RECURSIVE_LOOP_EXIT, 2200),
            Predictor::ExitByFlag => (rules::EXIT_BY_FLAG, 3300),
            Predictor::CounterShare => (rules::COUNTER_SHARE, VARIES),
            Predictor::CounterTest => (rules::COUNTER_TEST, 3600),
            Predictor::BothExpected => (rules::BOTH_EXPECTED, VARIES),
            Predictor::LoopGuard => (rules::LOOP_GUARD, 2700),
            Predictor::RecursiveLoopGuard => (rules::RECURSIVE_LOOP_GUARD, 1500),
            Predictor::PointersDiffer => (rules::POINTERS_DIFFER, 3000),
            Predictor::ValuesDiffer => (rules::VALUES_DIFFER, 3400),
            Predictor::Positive => (rules::POSITIVE, 4100),
            Predictor::Ordered => (rules::ORDERED, 1000),
            Predictor::Call => (rules::CALL, 3300),
            Predictor::EarlyReturn => (rules::EARLY_RETURN, 3400),
            Predictor::Goto => (rules::GOTO, 3400),
            Predictor::Continue => (rules::CONTINUE, 3300),
            Predictor::NullResult => (rules::NULL_RESULT, 2900),
            Predictor::NegativeResult => (rules::NEGATIVE_RESULT, 200),
            Predictor::ConstantResult => (rules::CONSTANT_RESULT, 3500),
        }
    }
}
