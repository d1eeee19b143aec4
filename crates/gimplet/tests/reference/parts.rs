//! Cuts an output into the parts that are compared, and drops the lines that are no part of the promise.

use std::collections::BTreeMap;

use crate::renumber::Numbers;

/// Each part's text, by its name, which is mostly that of a function.
pub type Parts = BTreeMap<String, String>;

pub fn split(output: &str, text: &str) -> Parts {
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    match output {
        "check" => errors(lines),
        "llvm" => module(lines),
        "gimple" => normalized(braced_functions(lines)),
        "original" | "lower" | "eh" | "cfg" | "ssa" => normalized(headed_functions(lines)),
        _ => normalized(headed_functions(lines).into_iter().map(|(name, lines)| (name, last_listing(lines))).collect()),
    }
}

pub fn is_after_ssa(output: &str) -> bool {
    gimplet::Pass::from_name(output).is_some_and(|pass| pass > gimplet::Stage::Ssa.into())
}

/// For the optimiser's dumps, whose SSA versions and label numbers depend on names that GCC makes and drops unseen.
pub fn without_versions(parts: Parts) -> Parts {
    let is_declaration = |line: &&str| {
        let name = line.strip_suffix(';').and_then(|line| line.rsplit(' ').next());
        let is_statement = line.contains(['=', '#']) || line.starts_with("  return") || line.starts_with("  goto");
        !is_statement && name.is_some_and(|name| crate::renumber::version_in(name.trim_end_matches("(D)")).is_some())
    };
    let renumbered = |text: &str| {
        let mut numbers = Numbers::default();
        text.lines().filter(|line| !is_declaration(line)).map(|line| numbers.renumber_versions(line) + "\n").collect()
    };
    parts.into_iter().map(|(name, text)| (name, renumbered(&text))).collect()
}

/// Each error's line and words. Columns, and the style of quotes, may differ.
fn errors<'a>(lines: impl Iterator<Item = &'a str>) -> Parts {
    let error = |line: &str| {
        let (place, message) = line.split_once(" error: ")?;
        Some(format!("{}: {}\n", place.split(':').nth(1)?, message.replace(['‘', '’'], "'")))
    };
    Parts::from([("(errors)".to_owned(), lines.filter_map(error).collect())])
}

/// Each definition, and the rest of the module, without comments, attribute groups and metadata.
fn module<'a>(lines: impl Iterator<Item = &'a str>) -> Parts {
    const OUTSIDE: &str = "(module)";
    let (mut parts, mut name) = (Parts::new(), OUTSIDE);
    let is_noise =
        |line: &str| [";", "!", "attributes #", "source_filename"].iter().any(|start| line.starts_with(start));
    for line in lines.filter(|line| !is_noise(line)) {
        if line.starts_with("define ") {
            name = line.split_once('@').and_then(|(_, rest)| rest.split('(').next()).unwrap();
        }
        let code = ["; preds = ", "; No predecessors", ", !"].iter().find_map(|tail| line.split_once(tail));
        let code = code.filter(|_| !line.starts_with('@')).map_or(line, |(code, _)| code.trim_end());
        let is_group = |word: &str| word.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok());
        let words: Vec<_> = code.split(' ').filter(|word| !is_group(word)).collect();
        *parts.entry(name.to_owned()).or_default() += &(words.join(" ") + "\n");
        if line == "}" {
            name = OUTSIDE;
        }
    }
    parts
}

type Functions<'a> = Vec<(&'a str, Vec<&'a str>)>;

fn headed_functions<'a>(lines: impl Iterator<Item = &'a str>) -> Functions<'a> {
    let mut functions = Functions::new();
    for line in lines {
        if let Some(heading) = line.strip_prefix(";; Function ") {
            functions.push((heading.split(' ').next().unwrap(), Vec::new()));
        } else if let Some((_, body)) = functions.last_mut() {
            body.push(line);
        }
    }
    functions
}

/// From the last signature on. Above that a late pass tells of its work, and may show the function half done.
fn last_listing(mut lines: Vec<&str>) -> Vec<&str> {
    let body = lines.iter().rposition(|&line| line == "{").unwrap_or(0);
    lines.split_off(body.saturating_sub(1))
}

/// The `gimple` dump has no headings: a function is a signature and a body that is not indented.
fn braced_functions<'a>(lines: impl Iterator<Item = &'a str>) -> Functions<'a> {
    let lines: Vec<_> = lines.collect();
    let function = |lines: &[&'a str]| {
        let signature = lines.iter().take_while(|line| !matches!(**line, "{" | "gimple_bind <")).last().unwrap();
        (name_in(signature), lines.to_vec())
    };
    lines.split_inclusive(|line| matches!(*line, "}" | ">")).map(function).collect()
}

/// The word before the last group in parentheses, which is the parameter list.
fn name_in(signature: &str) -> &str {
    let mut depth = 0;
    let list = signature.rfind(|character| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        depth == 0
    });
    signature[..list.unwrap_or(0)].split_whitespace().last().unwrap_or(signature)
}

fn normalized(functions: Functions) -> Parts {
    let normal = |lines: Vec<&str>| {
        let mut numbers = Numbers::default();
        let kept = lines.into_iter().filter(|line| !is_chatter(line));
        kept.map(|line| numbers.renumber(line) + "\n").collect()
    };
    functions.into_iter().map(|(name, lines)| (name.to_owned(), normal(lines))).collect()
}

/// What a pass says about its work. The successor lists count as part of the graph.
fn is_chatter(line: &str) -> bool {
    match line.strip_prefix(";;") {
        Some(comment) => comment.split_whitespace().nth(1) != Some("succs"),
        None => {
            ["Removing basic block ", "Merging blocks ", "Scope blocks "].iter().any(|start| line.starts_with(start))
        }
    }
}
