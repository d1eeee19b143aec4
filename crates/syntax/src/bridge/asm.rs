//! Inline assembly. lang-c sees an empty statement that remembers its keyword, and the operands as asides.

use std::ops::Range;

use super::{Bridge, Walk};
use crate::ast::Qualifier;
use crate::rewritten::{AsmOperandTokens, AsmTokens, Role};
use crate::word::{Bracket, Word};

impl Bridge<'_, '_> {
    pub(super) fn asm_statement(&mut self) -> Walk {
        let keyword = self.at;
        let mut asm = AsmTokens::default();
        self.skip();
        while self.in_body {
            match self.peek() {
                Word::Qualifier(Qualifier::Volatile) => asm.volatile = true,
                Word::Inline => asm.inline = true,
                Word::Goto => return Err(self.unsupported("'asm goto'")),
                Word::Qualifier(_) => {
                    return Err(self.refuse(&format!("'{}' is not a valid 'asm' qualifier", self.text())));
                }
                _ => break,
            }
            self.skip();
        }
        self.open_unseen(Bracket::Round)?;
        asm.template = self.unseen_strings()?;
        asm.basic = self.peek() != Word::Colon || !self.in_body;
        if !asm.basic {
            asm.outputs = self.asm_section(Self::asm_operand)?;
            asm.inputs = self.asm_section(Self::asm_operand)?;
            asm.clobbers = self.asm_section(Self::unseen_strings)?;
        }
        self.close_unseen(Bracket::Round)?;
        self.require(Word::Semicolon, ";")?;
        self.pieces().pop();
        self.stand_for(keyword, ";", Role::Written);
        self.out.rewritten.asms.insert(keyword, asm);
        Ok(())
    }

    /// A `:` and the list after it, if they come next.
    fn asm_section<T>(&mut self, item: fn(&mut Self) -> Walk<T>) -> Walk<Vec<T>> {
        let mut items = Vec::new();
        let mut more = self.skip_if(Word::Colon) && !matches!(self.peek(), Word::Colon | Word::Close(Bracket::Round));
        while more {
            items.push(item(self)?);
            more = self.skip_if(Word::Comma);
        }
        Ok(items)
    }

    fn asm_operand(&mut self) -> Walk<AsmOperandTokens> {
        let mut name = None;
        if self.peek() == Word::Open(Bracket::Square) {
            self.open_unseen(Bracket::Square)?;
            name = Some(self.at);
            if !self.skip_if(Word::Name) {
                return Err(self.expected("identifier"));
            }
            self.close_unseen(Bracket::Square)?;
        }
        let constraint = self.unseen_strings()?;
        self.open_unseen(Bracket::Round)?;
        let value = self.expression_aside(Self::expression)?;
        self.close_unseen(Bracket::Round)?;
        Ok(AsmOperandTokens { name, constraint, value })
    }

    fn unseen_strings(&mut self) -> Walk<Range<usize>> {
        let mark = self.mark();
        let first = self.at;
        self.strings()?;
        self.pieces().truncate(mark);
        Ok(first..self.at)
    }
}
