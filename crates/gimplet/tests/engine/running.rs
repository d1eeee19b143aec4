//! Runs, as the page asks for them.

use std::fs;
use std::path::Path;

use proto::run::{self, Ending, Focus, Goal, Moment, Run, Statement};
use proto::{Answer, Pass, Query, Subject};
use runner::Runner;

use crate::{ask, request};

const END: Goal = Goal::Step(u32::MAX);

struct Session {
    runner: Runner,
    source: String,
    query: run::Query,
}

impl Session {
    fn new(source: &str, stage: Pass) -> Session {
        let (input, arguments, breakpoints) = Default::default();
        let query = run::Query {
            stage,
            input,
            arguments,
            goal: END,
            breakpoints,
            explores: true,
            round: 0,
            call: None,
            focus: None,
        };
        Session { runner: Runner::default(), source: source.to_owned(), query }
    }

    fn ask(&mut self, goal: Goal) -> Run {
        let query = Query::Run(run::Query { goal, ..self.query.clone() }.into());
        match self.runner.answer(&request(&self.source, vec![query])).answers.remove(0) {
            Answer::Run(run) => run,
            _ => panic!("it does not compile: {}", self.source),
        }
    }

    /// Asks until the goal is reached.
    fn go(&mut self, mut goal: Goal) -> Moment {
        loop {
            match self.ask(goal) {
                Run::Started(moment) => match moment.rest {
                    Some(rest) => goal = rest,
                    None => return *moment,
                },
                Run::CannotStart(problem) => panic!("{problem:?}"),
            }
        }
    }

    /// Sets a breakpoint on the statement that the dump prints as `text`.
    fn break_at(&mut self, text: &str) {
        let Answer::Dump(dump) = ask(&self.source, Query::Dump(self.query.stage)) else { panic!("no dump") };
        let mut function = 0;
        for mark in &dump.marks {
            match mark.subject {
                Subject::Function(id) => function = id,
                Subject::Statement(id) if dump.slice(&mark.range).trim() == text => {
                    return self.query.breakpoints.push(Statement { function, id });
                }
                _ => {}
            }
        }
        panic!("no `{text}` in {}", dump.text);
    }
}

fn variable<'a>(moment: &'a Moment, name: &str) -> &'a run::Variable {
    moment.locals.iter().chain(&moment.globals).find(|variable| variable.name == name).expect(name)
}

fn value<'a>(moment: &'a Moment, name: &str) -> &'a str {
    variable(moment, name).value.text.as_deref().unwrap_or("unset")
}

fn transcript(moment: &Moment) -> String {
    let output: String = moment.output.iter().map(|run| run.text.as_str()).collect();
    match &moment.ending {
        Some(Ending::Exit(status)) => format!("{output}exit status {status}\n"),
        other => format!("{output}{other:?}"),
    }
}

/// Each `.expected` file holds what the program does when GCC builds it.
#[test]
fn programs_do_what_they_do_natively_at_every_stage() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let mut sources: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "c"));
    assert!(!sources.is_empty());
    for (path, stage) in sources.iter().flat_map(|path| Pass::stages().skip(1).map(move |stage| (path, stage))) {
        let beside = |extension| fs::read_to_string(path.with_extension(extension));
        let mut session = Session::new(&beside("c").unwrap(), stage);
        session.query.input = beside("stdin").unwrap_or_default();
        let end = session.go(END);
        assert_eq!(transcript(&end), beside("expected").unwrap(), "{} at {stage:?}", path.display());
        assert_eq!(end.warnings, [], "{} at {stage:?}", path.display());
    }
}

/// The problem that the body of `main` meets, as its rule and the text that it points at.
fn problem_in(body: &str, stage: Pass) -> (String, String, bool) {
    let headers =
        ["assert", "limits", "stdio", "stdlib", "string"].map(|name| format!("#include <{name}.h>\n")).concat();
    let helpers = "int *local(void) { int x = 1, *p = &x; return p; } int down(int n) { return down(n + 1) + 1; }";
    let source = format!("{headers}{helpers}\nint main(void) {{ {body} }}");
    let end = Session::new(&source, stage).go(END);
    let (problem, is_fault) = match &end.ending {
        Some(Ending::Fault(fault)) => (fault, true),
        _ => (end.warnings.first().expect(body), false),
    };
    let place = problem.diagnostic.source;
    (problem.rule.clone(), source[place.start as usize..place.end as usize].to_owned(), is_fault)
}

fn assert_problems(are_faults: bool, cases: &[(&str, &str, &str)]) {
    for &(body, rule, text) in cases {
        for stage in [Pass::GIMPLE, Pass::SSA] {
            let (found, place, is_fault) = problem_in(body, stage);
            assert_eq!((found, is_fault), (format!("run_{rule}"), are_faults), "{body}");
            assert!(place.contains(text) && place.len() < text.len() + 12, "{body} is reported at `{place}`");
        }
    }
}

#[test]
fn faults_stop_at_their_statement() {
    assert_problems(
        true,
        &[
            ("int a[3], b[3]; for (int i = 0; i <= 3; i++) a[i] = i;", "out_of_bounds", "a[i] = i"),
            ("int *p = malloc(8); return p[-1];", "out_of_bounds", "p[-1]"),
            ("char s[4], *t = \"four\"; strcpy(s, t);", "out_of_bounds", "strcpy(s, t)"),
            ("char s[2] = {1, 2}; puts(s);", "out_of_bounds", "puts(s)"),
            ("struct { int a, b; } *p = 0; return p->b;", "null_pointer", "p->b"),
            ("int *p; *p = 1;", "unset_pointer", "*p = 1"),
            ("long n = 123456; *(int *)n = 1;", "wild_pointer", "*(int *)n = 1"),
            ("int *p = malloc(4); free(p); return *p;", "use_after_free", "*p"),
            ("int *p = malloc(4), *q = realloc(p, 8); *p = 1;", "use_after_free", "*p = 1"),
            ("int *p = malloc(4); free(p); free(p);", "double_free", "free(p)"),
            ("char *p = malloc(4); free(p + 1);", "bad_free", "free(p + 1)"),
            ("int *p = local(); return *p;", "dead_local", "*p"),
            ("int *p = 0; for (int i = 0; i < 2; i++) { int x = i; if (p) return *p; p = &x; }", "dead_local", "*p"),
            ("int n = 2, *p; { int a[n]; p = a; } *p = 1;", "dead_local", "*p = 1"),
            ("char *s = \"text\"; s[0] = 'T';", "read_only", "= 'T'"),
            ("int zero = 0; return 7 % zero;", "division_by_zero", "7 % zero"),
            ("int low = INT_MIN, d = -1; return low / d;", "division_overflow", "low / d"),
            ("printf(\"%d %d\", 1);", "missing_argument", "printf(\"%d %d\", 1)"),
            ("int n = 1; assert(n == 2);", "aborted", "assert"),
            ("popen(\"ls\", \"r\");", "undefined", "popen(\"ls\", \"r\")"),
            ("system(\"cls && ls\");", "unsupported", "system(\"cls && ls\")"),
            ("fopen(\"/home/me/notes\", \"r\");", "unsupported", "fopen(\"/home/me/notes\", \"r\")"),
            ("FILE *f = tmpfile(); fclose(f); fgetc(f);", "use_after_free", "fgetc(f)"),
            ("for (;;) free(calloc(1, 100 << 20));", "step_limit", "free(calloc(1, 100 << 20))"),
            ("return down(0);", "frame_limit", "down(n + 1)"),
            ("char *p = malloc(300 << 20);", "memory_limit", "malloc(300 << 20)"),
            ("printf(\"%2000000000d\", 1);", "memory_limit", "printf(\"%2000000000d\", 1)"),
        ],
    );
}

#[test]
fn warnings_let_the_run_go_on() {
    assert_problems(
        false,
        &[
            ("int n = INT_MAX; n += 2;", "signed_overflow", "n += 2"),
            ("int x, y = x + 1; if (y > 3) puts(\"\");", "unset_value", "y > 3"),
            ("int *p = malloc(8); p[0] = 1; if (p[1]) puts(\"\");", "unset_value", "p[1]"),
            ("int n = 32; return 1 << n;", "shift_count", "1 << n"),
            ("double d = 1e20; int n = d;", "conversion_range", "d"),
            ("struct { int a[2], b; } s; int i = 2; s.a[i] = 1;", "inner_bounds", "s.a[i] = 1"),
            ("fopen(\"notes\", \"r\");", "no_file", "fopen(\"notes\", \"r\")"),
            ("printf(\"%d\", 1.5);", "format_mismatch", "printf(\"%d\", 1.5)"),
        ],
    );
}

#[test]
fn arguments_are_split_at_spaces_outside_quotes() {
    let mut session =
        Session::new("int puts(const char *); int main(int n, char **v) { while (*++v) puts(*v); }", Pass::CFG);
    session.query.arguments = r#" a\b  "c 'd"e '' "open quote"#.into();
    let end = session.go(END);
    assert_eq!(transcript(&end), "a\\b\nc 'de\n\nopen quote\nexit status 0\n");
    assert!(end.takes_arguments && !Session::new(SUM, Pass::CFG).go(Goal::Step(0)).takes_arguments);
}

#[test]
fn a_program_needs_a_main() {
    let run = Session::new("int f(void) { return 1; }", Pass::CFG).ask(END);
    assert!(matches!(run, Run::CannotStart(problem) if problem.rule == "run_no_main"));
}

#[test]
fn an_endless_loop_gives_the_worker_back() {
    for stage in [Pass::GIMPLE, Pass::SSA] {
        let Run::Started(moment) = Session::new("int main(void) { for (;;); }", stage).ask(END) else { panic!() };
        assert!(moment.step > 0 && moment.ending.is_none() && moment.rest == Some(END));
    }
}

const SUM: &str = "int twice(int n) { return 2 * n; }
    int main(void) { int sum = 0; for (int i = 0; i < 20000; i++) { int d = twice(i); sum += d; } return sum > 0; }";

#[test]
fn going_back_restores_the_files_and_the_clock() {
    let source = "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\nlong size, now;
        int main(void) {
            for (int i = 0; i < 4000; i++) {
                FILE *f = fopen(\"log\", \"a\");
                fputc('x', f), sleep(1), size = ftell(f), now = time(0) - 946684800, fclose(f);
            }
        }";
    let mut session = Session::new(source, Pass::CFG);
    let end = session.go(END);
    assert_eq!([value(&end, "size"), value(&end, "now")], ["4000", "4000"]);
    for step in [end.step - 20, 20_000, 17_000, 100] {
        let back = session.go(Goal::Step(step));
        assert_eq!(back.globals, Session::new(source, Pass::CFG).go(Goal::Step(step)).globals);
        assert_ne!(value(&back, "size"), "4000");
    }
}

#[test]
fn going_back_finds_what_going_forwards_saw() {
    let mut session = Session::new(SUM, Pass::SSA);
    let last = session.go(END).step;
    let steps = [0, 1, 9, 16383, 16384, 16385, 100_000, last - 1, last];
    let forwards = steps.map(|step| session.go(Goal::Step(step)));
    for (moment, step) in forwards.iter().zip(steps).rev() {
        assert_eq!((moment.step, moment), (step, &session.go(Goal::Step(step))));
    }
}

#[test]
fn breakpoints_stop_both_ways_and_a_call_can_be_stepped_over() {
    let mut session = Session::new(SUM, Pass::CFG);
    session.break_at("d = twice (i);");
    let first = session.go(Goal::Forward { from: 0, depth: 0 });
    let second = session.go(Goal::Forward { from: first.step, depth: 0 });
    assert_eq!([value(&first, "i"), value(&first, "d"), value(&second, "i")], ["0", "unset", "1"]);
    let inside = session.go(Goal::Step(second.step + 1));
    assert_eq!(inside.calls.iter().map(|call| call.name.as_str()).collect::<Vec<_>>(), ["twice", "main"]);
    let over = session.go(Goal::Forward { from: second.step, depth: 1 });
    assert_eq!((over.depth, value(&over, "d"), variable(&over, "d").value.has_changed), (1, "2", true));
    assert_eq!(session.go(Goal::Backward { from: second.step, depth: 0 }).step, first.step);

    let end = session.go(END);
    assert_eq!(value(&session.go(Goal::Backward { from: end.step, depth: 0 }), "i"), "19999");
    assert!([1, 20000].iter().all(|count| end.edge_counts.iter().any(|(_, taken)| taken == count)));
}

#[test]
fn a_phi_shows_the_argument_of_the_edge_just_taken() {
    let mut session = Session::new("int main(void) { int i = 0; while (i < 2) i++; return i; }", Pass::SSA);
    let moments = (0..session.go(END).step).map(|step| session.go(Goal::Step(step)));
    let choices: Vec<_> = moments.filter_map(|moment| Some((moment.edge?.from, moment.phi_argument?))).collect();
    assert_eq!(choices.iter().take(3).map(|(from, _)| *from).collect::<Vec<_>>(), [2, 3, 3]);
    assert!(choices[0].1 != choices[1].1 && choices[1].1 == choices[2].1 && choices[0].1.starts_with("i_"));
}

#[test]
fn values_read_as_c_and_pointers_can_be_followed() {
    let source = "struct node { char tag; short pair[2]; struct node *next; };
        int main(void) { struct node last = {'z', {1, 2}, 0}, first; first.tag = 'a'; first.next = &last;
            short *second = &last.pair[1]; char text[8] = \"hi\"; double tenth = 0.1; return *(int *)0; }";
    let mut session = Session::new(source, Pass::GIMPLE);
    let end = session.go(END);
    let values = ["first", "second", "text", "tenth"].map(|name| value(&end, name));
    assert_eq!(values, ["{tag = 97 'a', pair = {?, ?}, next = &last}", "&last.pair[1]", "\"hi\"", "0.1"]);

    let focus = Focus { variable: variable(&end, "first").key, is_pointee: false, cells: vec![] };
    session.query.focus = Some(focus.clone());
    let cells = session.go(END).object.unwrap().cells;
    let map: Vec<_> = cells.iter().map(|cell| (cell.offset, cell.member.is_some(), cell.bytes[0])).collect();
    let (set, unset) = (|at, byte| (at, true, Some(byte)), |at, is_member| (at, is_member, None));
    assert_eq!(map, [set(0, b'a'), unset(1, false), unset(2, true), unset(4, true), unset(6, false), set(8, 0)]);
    session.query.focus = Some(Focus { cells: vec![5], ..focus });
    assert_eq!(session.go(END).object.unwrap().name.as_deref(), Some("last"));
}
