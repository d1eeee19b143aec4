//! Tells the reader what the search has found.

use gimple::facts;
use tree::SsaId;

use super::Search;
use super::bits::Bits;
use super::lattice::Value;
use crate::known;

impl Search<'_, '_> {
    pub(super) fn explain(&mut self) {
        if !self.body.function.is_explained {
            return;
        }
        for name in self.body.function.ssa_names().collect::<Vec<_>>() {
            let function = &mut *self.body.function;
            match self.values.get(name) {
                Some(&Value::Constant(value)) => function.note_known(name, known::CONSTANT, facts![value = value]),
                Some(&Value::Copy(value)) => function.note_known(name, known::COPY, facts![value = value]),
                Some(&Value::Partly(bits)) => {
                    function.note_known(name, known::BITS, facts![bits = digits(bits)]);
                    self.explain_uses(name, bits);
                }
                Some(Value::Undefined) => function.note_known(name, known::UNDEFINED, []),
                Some(Value::Varying) | None => {}
            }
        }
    }

    /// Where a constant or an outcome has come of `name`, its known bits are among the grounds.
    fn explain_uses(&mut self, name: SsaId, bits: Bits) {
        for user in self.body.function.uses(name).map(|used| used.stmt).collect::<Vec<_>>() {
            let result = self.body.result(user).and_then(|result| self.values.get(result));
            let is_settled = matches!(result, Some(Value::Constant(_))) || self.outcomes.contains_key(&user);
            if is_settled && !self.body.function[user].is_phi() {
                self.body.because(user, known::OPERAND_BITS, facts![name = name, bits = digits(bits)]);
            }
        }
    }
}

/// `?…?00` for a multiple of 4, and `0…0????` for a number up to 15.
fn digits(bits: Bits) -> String {
    let digit = |position: u8| match (bits.unknown.bits() >> position & 1, bits.ones.bits() >> position & 1) {
        (1, _) => '?',
        (_, 1) => '1',
        _ => '0',
    };
    let all: Vec<char> = (0..bits.ones.format().bits).rev().map(digit).collect();
    let mut runs: Vec<String> = all.chunk_by(char::eq).map(String::from_iter).collect();
    if let Some(longest) = runs.iter_mut().max_by_key(|run| run.len()).filter(|run| run.len() > 8) {
        longest.replace_range(1..longest.len() - 1, "…");
    }
    runs.concat()
}
