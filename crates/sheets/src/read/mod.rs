//! From Markdown to a sheet: headings start steps and questions, and fenced blocks fill them.

mod answer;
mod view;

use std::ops::Range;

use proto::link::{MAX_SCRIPTS, State};

use crate::condition::Condition;
use crate::markdown::{self, Kind as Markup, Node};
use crate::sheet::{Case, Fault, Kind, Question, Sheet, Step};
use crate::work;
pub(crate) use view::{is_reserved, set_key};

const MOST_BYTES: usize = 500_000;
const MOST_STEPS: usize = 200;
const MOST_QUESTIONS: usize = 500;

impl Sheet {
    pub fn read(markdown: &str) -> Sheet {
        let text = if markdown.len() > MOST_BYTES { String::new() } else { proto::tidied(markdown) };
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut reader = Reader { text: &text, line_ends, ..Reader::default() };
        let mut blocks = markdown::parse(&text).into_iter().peekable();
        match blocks.next_if(|block| block.kind == Markup::Heading(1)) {
            Some(title) => reader.sheet.title = title.children,
            None if markdown.len() > MOST_BYTES => {
                reader.fault(1, format!("over Gimplet's limit of {} KB in a sheet", MOST_BYTES / 1000));
            }
            None => reader.fault(1, "a sheet starts with its title, as in `# Loops`".into()),
        }
        reader.step.line = 1;
        for block in blocks {
            let line = reader.line_of(block.range.start);
            if let Err(message) = reader.block(block, line) {
                reader.fault(line, message);
            }
            if reader.sheet.steps.len() >= MOST_STEPS || reader.questions > MOST_QUESTIONS {
                reader.fault(line, format!("over Gimplet's limit of {MOST_STEPS} steps or {MOST_QUESTIONS} questions"));
                break;
            }
        }
        reader.finish_step();
        reader.sheet.faults.sort_by_key(|fault| fault.line);
        reader.sheet
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    sheet: Sheet,
    questions: usize,
    /// The step that is being read. Its last question is the one that is being read.
    step: Step,
    code: Option<String>,
    scripts: Vec<String>,
    view: Option<State>,
}

/// A fenced block's text, and where it stands.
struct Fenced {
    text: String,
    /// That of the opening fence.
    line: usize,
    range: Range<usize>,
}

impl Fenced {
    /// Its lines that are not blank, with their numbers.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.line + 1..).zip(self.text.lines().map(str::trim)).filter(|(_, text)| !text.is_empty())
    }
}

/// The two sides of `key: value`.
fn key_and_value(line: &str) -> Result<(&str, &str), String> {
    let (key, value) =
        line.split_once([':', '：']).ok_or_else(|| format!("expected `key: value`, and not `{line}`"))?;
    Ok((key.trim(), value.trim()))
}

/// The one of `words` that `word` is a slip of the pen for.
fn meant<'w>(word: &str, words: &[&'w str]) -> Option<&'w str> {
    words.iter().copied().find(|right| !words.contains(&word) && strsim::osa_distance(word, right) == 1)
}

impl Reader<'_> {
    fn line_of(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn fault(&mut self, line: usize, message: String) {
        self.sheet.faults.push(Fault { line, message });
    }

    fn redact(&mut self, range: Range<usize>, replacement: impl Into<String>) {
        self.sheet.redactions.push((range, replacement.into()));
    }

    fn question(&mut self, what: &str) -> Result<&mut Question, String> {
        self.step.questions.last_mut().ok_or_else(|| format!("{what} belongs under a question's `###` heading"))
    }

    fn block(&mut self, block: Node, line: usize) -> Result<(), String> {
        let is_in_question = !self.step.questions.is_empty();
        match &block.kind {
            Markup::Heading(1) => return Err("a sheet has one `#` title; a step starts with `##`".into()),
            Markup::Heading(2) => self.start_step(block.children, line),
            Markup::Heading(3) => self.start_question(block.children, line),
            Markup::Quote if is_in_question => {
                self.redact(block.range, "");
                self.question("an explanation")?.explanation.extend(block.children);
            }
            Markup::List(_) if is_in_question && answer::is_task_list(&block) => self.choice(block)?,
            Markup::CodeBlock(words) => self.fenced(&words.to_lowercase(), block, line)?,
            _ => self.add_text(block)?,
        }
        Ok(())
    }

    fn add_text(&mut self, block: Node) -> Result<(), String> {
        let is_answer = |node: &Node| matches!(&node.kind, Markup::CodeBlock(words) if words == "answer");
        if block.children.iter().flat_map(|item| &item.children).chain(&block.children).any(is_answer) {
            return Err("an `answer` block must not stand inside a list or a quotation".into());
        }
        match self.step.questions.last_mut() {
            None => self.step.text.push(block),
            Some(question) if question.explanation.is_empty() => question.text.push(block),
            Some(question) => question.afterword.push(block),
        }
        Ok(())
    }

    fn fenced(&mut self, words: &str, block: Node, line: usize) -> Result<(), String> {
        let source = self.text[block.range.clone()].trim();
        let fence = &source[..source.len() - source.trim_start_matches(['`', '~']).len()];
        let is_closed = source.rsplit_once('\n').is_some_and(|(_, last)| last.trim().starts_with(fence));
        let has_opening =
            |line: &str| line.trim().strip_prefix(fence).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        if fence.len() >= 3 && (!is_closed || source.lines().skip(1).any(has_opening)) {
            return Err(format!("this block is not closed with {fence}"));
        }
        let fenced = Fenced { text: block.text(), line, range: block.range.clone() };
        match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["view"] => self.view(&fenced)?,
            ["answer"] => self.answer(&fenced)?,
            ["check"] => self.claims(&fenced),
            ["c" | "llvm" | "rhai", "quote"] => self.add_text(block)?,
            [language @ ("c" | "llvm" | "rhai"), ref role @ ..] => self.program(language, role, fenced)?,
            [word] if let Some(right) = meant(word, &["view", "answer", "check", "rhai"]) => {
                return Err(format!("there is no `{word}` block; did you mean `{right}`?"));
            }
            _ => self.add_text(block)?,
        }
        Ok(())
    }

    fn program(&mut self, language: &str, role: &[&str], Fenced { text, line, range }: Fenced) -> Result<(), String> {
        let is_script = language == "rhai";
        match role {
            [] | ["broken"] if is_script && self.scripts.len() == MAX_SCRIPTS => {
                return Err(format!("over Gimplet's limit of {MAX_SCRIPTS} scripts"));
            }
            [] | ["broken"] if is_script => self.scripts.push(text),
            [] | ["broken"] if self.code.is_some() => {
                return Err(format!(
                    "this step has its code already; write `{language} quote` to show this in the text"
                ));
            }
            [] | ["broken"] => self.code = Some(text),
            ["solution"] => {
                self.redact(range, "");
                let question = self.question("a solution")?;
                match question.kind {
                    Kind::Pass(_) if is_script && question.solution.len() < MAX_SCRIPTS => {}
                    Kind::Until(_) if !is_script && question.solution.is_empty() => {}
                    _ => return Err("one `c solution` follows `until:`, and a `rhai solution` follows `pass:`".into()),
                }
                question.solution.push(text);
                return Ok(());
            }
            ["input"] if !is_script => {
                self.redact(range, "");
                let Kind::Pass(cases) = &mut self.question("an input")?.kind else {
                    return Err("an input follows an `answer` block with `pass:` lines".into());
                };
                cases.push(Case { code: Some(text), conditions: Vec::new() });
                return Ok(());
            }
            _ => return Err(format!("after `{language}` may come `quote`, `broken`, `solution` or `input`")),
        }
        self.step.own_code.get_or_insert(line);
        self.step.is_broken |= !role.is_empty();
        Ok(())
    }

    fn claims(&mut self, fenced: &Fenced) {
        self.redact(fenced.range.clone(), "");
        for (line, text) in fenced.lines() {
            match answer::whole_condition(text, line) {
                Ok(claim) => self.step.claims.push(claim),
                Err(message) => self.fault(line, message),
            }
        }
    }

    fn start_question(&mut self, title: Vec<Node>, line: usize) {
        self.questions += 1;
        self.step.questions.push(Question {
            title,
            line,
            text: Vec::new(),
            kind: Kind::Thought,
            explanation: Vec::new(),
            afterword: Vec::new(),
            points: 1,
            gives_feedback: true,
            solution: Vec::new(),
        });
    }

    /// A title that is followed at once by a step has no opening step.
    fn start_step(&mut self, title: Vec<Node>, line: usize) {
        let has_setup = self.step.own_code.is_some() || self.view.is_some();
        if self.step.line > 1 || has_setup || !self.step.text.is_empty() || !self.step.questions.is_empty() {
            self.finish_step();
        }
        self.step.title = title;
        self.step.line = line;
    }

    /// What a step leaves out, it takes from the one before.
    fn finish_step(&mut self) {
        let mut step = std::mem::take(&mut self.step);
        let blank = Step::default();
        let before = self.sheet.steps.last().unwrap_or(&blank);
        let mut scripts = std::mem::take(&mut self.scripts);
        if self.code.is_none() && scripts.is_empty() {
            scripts = work::scripts_of(&before.setup);
            step.is_broken = before.is_broken;
        }
        step.setup = self.view.take().unwrap_or_else(|| before.setup.clone());
        step.setup.code = self.code.take().unwrap_or_else(|| before.setup.code.clone());
        work::put_scripts(&mut step.setup, scripts);
        self.sheet.faults.extend(step.questions.iter().filter_map(unfinished));
        self.sheet.steps.push(step);
    }
}

/// What is missing from a question that has been read to its end.
fn unfinished(question: &Question) -> Option<Fault> {
    let fault = |line, message: &str| Some(Fault { line, message: message.into() });
    match &question.kind {
        Kind::Choice { options, .. } if options.is_empty() => {
            fault(question.line, "a choice needs a task list, with lines such as `- [x] yes`")
        }
        Kind::Pass(cases) if cases[1..].iter().any(|case| case.conditions.is_empty()) => {
            fault(question.line, "each `c input` must be followed by an `answer` block with `pass:` lines")
        }
        Kind::Pass(cases) if question.solution.is_empty() => {
            let bare: &Condition = cases.iter().flat_map(|case| &case.conditions).find(|it| it.test.is_none())?;
            fault(bare.line, "a bare measure is compared with the `rhai solution`, and there is none")
        }
        _ => None,
    }
}
