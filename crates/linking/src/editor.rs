//! Between the editor and the selection: what a place in the C text means, and which text a selection lights.

use proto::SourceRange;
use proto::index::{Index, Symbol, SymbolKind};

use crate::{Related, Selection, SourceText};

/// How many words of a long piece of source the inspector shows.
const TITLE_WORDS: usize = 40;

/// A caret picks the name or else the smallest piece of code around it. A longer range stands for itself.
pub fn pick_in_source(index: &Index, text: &SourceText, caret: SourceRange) -> Selection {
    let mut selection = Selection { caret: Some(caret), ..Selection::default() };
    let word = text.word_at(caret.start);
    if let Some(at) = symbol_at(index, text, word).filter(|_| word.contains(caret)) {
        let symbol = &index.symbols[at];
        selection.kind = if symbol.kind == SymbolKind::Function { "kind-function" } else { "kind-name" };
        selection.title.clone_from(&symbol.name);
        selection.sources = vec![word];
        selection.related = Related { symbol: Some(at), ..Related::default() };
    } else if let Some(range) = if caret.start < caret.end { Some(caret) } else { piece_at(index, text, caret) } {
        selection.kind = "kind-source";
        selection.title = text.slice(range).split_whitespace().take(TITLE_WORDS).collect::<Vec<_>>().join(" ");
        selection.sources = vec![range];
    }
    selection.relate(index);
    selection
}

fn symbol_at(index: &Index, text: &SourceText, word: SourceRange) -> Option<usize> {
    let spelling = text.slice(word);
    index.symbols.iter().position(|symbol| symbol.name == spelling && places(symbol, text).any(|place| place == word))
}

/// Where a name stands in the text, its declaration first. A name that a macro makes stands where the macro does.
fn places(symbol: &Symbol, text: &SourceText) -> impl Iterator<Item = SourceRange> {
    let declared =
        symbol.declaration.map(|whole| text.occurrences(&symbol.name, whole).first().copied().unwrap_or(whole));
    // A member is the last word of `p->next`.
    let mentioned = |&whole: &SourceRange| Some(text.word_at(whole.end)).filter(|&it| text.slice(it) == symbol.name);
    declared.into_iter().chain(symbol.mentions.iter().map(move |whole| mentioned(whole).unwrap_or(*whole)))
}

/// The smallest piece around the caret. In blank space that must start on the caret's line, so that a click between two
/// statements does not light a whole function.
fn piece_at(index: &Index, text: &SourceText, caret: SourceRange) -> Option<SourceRange> {
    let line = text.line_at(caret.start);
    let next = text.slice(SourceRange { start: caret.start, end: caret.start + 1 });
    let is_on_code = !next.trim().is_empty() || text.word_at(caret.start).length() > 0;
    let around = index.pieces.iter().copied().filter(|piece| piece.contains(caret));
    let near = around.filter(|piece| is_on_code || piece.start >= line.start);
    near.min_by_key(|piece| (piece.end == caret.start && is_on_code && next.trim() != ";", piece.length()))
}

/// The text that `selection` lights in the editor.
pub fn source_ranges(selection: &Selection, index: Option<&Index>, text: &SourceText) -> Vec<SourceRange> {
    let made = selection.item.and_then(|item| item.made_name(index?));
    let symbol = selection.related.symbol.and_then(|at| index?.symbols.get(at));
    let mut ranges: Vec<SourceRange> = match (made, symbol) {
        (Some(made), _) if !made.places.is_empty() => made.places.clone(),
        (None, Some(symbol)) => places(symbol, text).collect(),
        _ => selection.sources.iter().flat_map(|&own| without(own, &selection.foreign, text)).collect(),
    };
    ranges.sort();
    ranges.dedup();
    ranges
}

/// What is left of `whole` when those of `holes` that lie inside it are cut out.
fn without(whole: SourceRange, holes: &[SourceRange], text: &SourceText) -> Vec<SourceRange> {
    let mut holes: Vec<_> = holes.iter().copied().filter(|&hole| whole.contains(hole) && hole != whole).collect();
    holes.sort();
    holes.push(SourceRange { start: whole.end, end: whole.end });
    let mut rest = Vec::new();
    let mut start = whole.start;
    for hole in holes {
        let gap = SourceRange { start, end: hole.start.max(start) };
        if !text.slice(gap).trim().is_empty() {
            rest.push(gap);
        }
        start = start.max(hole.end);
    }
    rest
}
