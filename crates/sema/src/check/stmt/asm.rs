//! Inline assembly. The instructions are the assembler's business; the operands are checked here.

use base::Span;
use ctypes::{Assembly, Constraint};

use crate::check::{Checked, Checker};
use crate::typed::{Asm, ExprId, ExprKind, Storage};
use syntax::ast;

/// GCC's limit. An output that is read as well counts twice.
const MAX_OPERANDS: usize = 30;

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn asm(&mut self, syntax: &ast::Asm, at: Span) -> Checked<Box<Asm>> {
        let all: Vec<_> = syntax.outputs.iter().chain(&syntax.inputs).collect();
        let names: Vec<_> = all.iter().map(|operand| operand.name.as_ref().map(|name| &*name.name)).collect();
        let mut constraints = Vec::new();
        for (position, operand) in all.iter().enumerate().take(MAX_OPERANDS + 1) {
            if let Some(name) = names[position].filter(|&name| names[..position].contains(&Some(name))) {
                return self.fail(at, format!("duplicate 'asm' operand name '{name}'"));
            }
            let text = self.string_text(&operand.constraint)?;
            let text = self.numbered(&text, &names, false, at)?;
            constraints.push(Constraint { name: operand.name.as_ref().map(|name| name.name.clone()), text });
        }
        if constraints.len() + constraints.iter().filter(|it| it.is_also_input()).count() > MAX_OPERANDS {
            return self.fail(at, format!("more than {MAX_OPERANDS} operands in 'asm'"));
        }
        let template = self.string_text(&syntax.template)?;
        let form = Assembly {
            template: if syntax.basic { template } else { self.numbered(&template, &names, true, at)? },
            basic: syntax.basic,
            volatile: syntax.volatile || syntax.outputs.is_empty(),
            inline: syntax.inline,
            inputs: constraints.split_off(syntax.outputs.len()),
            outputs: constraints,
            clobbers: syntax.clobbers.iter().map(|clobber| self.string_text(clobber)).collect::<Checked<_>>()?,
        };
        let outputs = syntax.outputs.iter().zip(&form.outputs);
        let outputs = outputs.map(|(operand, constraint)| self.asm_output(&operand.value, constraint, at));
        let outputs = outputs.collect::<Checked<_>>()?;
        let inputs = syntax.inputs.iter().enumerate();
        let inputs = inputs.map(|(position, operand)| self.asm_input(&operand.value, &form, position, at));
        let inputs = inputs.collect::<Checked<_>>()?;
        Ok(Box::new(Asm { form, outputs, inputs }))
    }

    /// Puts its operand's number for each `[name]`. In a template, only one after `%` or `%k` is a name.
    fn numbered(&mut self, text: &str, names: &[Option<&str>], is_template: bool, at: Span) -> Checked<String> {
        let mut result = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('[') {
            result.push_str(before);
            let unmodified = before.strip_suffix(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(before);
            let percent_signs = unmodified.len() - unmodified.trim_end_matches('%').len();
            if is_template && percent_signs % 2 == 0 {
                result.push('[');
                rest = after;
                continue;
            }
            let Some((name, after)) = after.split_once(']') else {
                return self.fail(at, "missing close brace for named operand");
            };
            let Some(number) = names.iter().position(|&known| known == Some(name)) else {
                return self.fail(at, format!("undefined named operand '{name}'"));
            };
            result.push_str(&number.to_string());
            rest = after;
        }
        Ok(result + rest)
    }

    fn asm_output(&mut self, syntax: &ast::Expr, constraint: &Constraint, at: Span) -> Checked<ExprId> {
        let target = self.expr(syntax)?;
        let ty = self.ty(target);
        if !constraint.text.contains(['=', '+']) {
            return self.fail(at, "output operand constraint lacks '='");
        } else if constraint.tied_output().is_some() {
            return self.fail(at, "matching constraint not valid in output operand");
        } else if !self.unit.is_lvalue(target) {
            return self.fail(at, "lvalue required in 'asm' statement");
        } else if self.is_read_only(ty) {
            return self.fail(at, format!("{} used as 'asm' output", self.describe_read_only(target)));
        } else if constraint.needs_memory() {
            return self.asm_memory(target, at);
        }
        self.require_accessible(target)?;
        if self.unit.types.is_complex(ty)
            || matches!(self.unit.exprs[target].kind, ExprKind::Half { .. } | ExprKind::Lane { .. })
        {
            return Err(self.unsupported(syntax.span, "a complex number or an element of a vector as an 'asm' output"));
        }
        if self.unit.types.is_array(ty) {
            return Err(self.unsupported(syntax.span, "an array as an 'asm' output that may be a register"));
        }
        Ok(target)
    }

    fn asm_input(&mut self, syntax: &ast::Expr, form: &Assembly, position: usize, at: Span) -> Checked<ExprId> {
        let constraint = &form.inputs[position];
        let operand = self.expr(syntax)?;
        if let Some(mark) = constraint.text.chars().find(|letter| matches!(letter, '=' | '+')) {
            self.fail(at, format!("input operand constraint contains '{mark}'"))
        } else if constraint.tied_output().is_some_and(|output| output >= form.outputs.len()) {
            self.fail(at, "matching constraint references invalid operand number")
        } else if !constraint.needs_memory() {
            self.operand(operand)
        } else if self.unit.is_lvalue(operand) {
            self.asm_memory(operand, at)
        } else {
            self.fail(syntax.span, format!("memory input {position} is not directly addressable"))
        }
    }

    /// An operand whose address the instructions get.
    fn asm_memory(&mut self, object: ExprId, at: Span) -> Checked<ExprId> {
        if let Some(field) = self.unit.field(object).filter(|field| field.bit_width.is_some()) {
            return self
                .fail(at, format!("cannot take address of bit-field '{}'", field.name.as_deref().unwrap_or_default()));
        }
        if let Some(id) = self.enclosing_variable(object) {
            if self.unit.decls[id].storage == Storage::Register {
                return self.fail(at, format!("address of register variable '{}' requested", self.unit.decls[id].name));
            }
            self.take_address(id);
        }
        Ok(object)
    }
}
