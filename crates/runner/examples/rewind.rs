//! For the benchmark: runs a C file for a million steps as the page does, and then goes back through all of them.

use proto::run::{self, Goal, Run};
use proto::{Answer, Pass, Query, Request};

const STEPS: u32 = 1_000_000;
/// It stops to look after so many steps back. The memory that it needs does not depend on this.
const STRIDE: usize = 125;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let source = std::fs::read_to_string(std::env::args().nth(1).ok_or("name a C file")?)?;
    let (mut runner, mut request) = (gimplet_runner::Runner::default(), Request { source, ..Request::default() });
    for step in (0..=STEPS).rev().step_by(STRIDE) {
        let (input, breakpoints, call, focus) = Default::default();
        let goal = Goal::Step(step);
        let query = run::Query {
            stage: Pass::SSA,
            input,
            arguments: String::new(),
            goal,
            breakpoints,
            explores: false,
            round: 0,
            call,
            focus,
        };
        request.queries = vec![Query::Run(query.into())];
        loop {
            match &runner.answer(&request).answers[0] {
                Answer::Run(Run::Started(moment)) if moment.rest.is_some() => {}
                Answer::Run(Run::Started(moment)) if moment.step == step => break,
                _ => return Err("the program does not run for a million steps".into()),
            }
        }
    }
    Ok(())
}
