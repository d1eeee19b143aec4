//! Inline assembly, which is a call. Outputs in registers are its result, and all other operands its arguments.

use base::Origin;
use ctypes::{Constraint, Target};
use sema::typed::{Asm, ExprId, ExprKind, Storage};

use super::place::Place;
use super::{Emitter, asm_text};
use crate::ir::{Call, Cast, Constant, Domain, Pointee, Relation, Signature, Slot, Value};
use crate::{IrType, rules};

/// What Clang says that every `asm` on x86 may change.
const X86_CLOBBERS: [&str; 3] = ["dirflag", "fpsr", "flags"];

/// Constraints, and the arguments of those that have one.
#[derive(Default)]
struct Operands {
    constraints: Vec<String>,
    args: Vec<(Slot, Value)>,
}

impl Operands {
    fn pass(&mut self, constraint: String, value: Value) {
        self.constraints.push(constraint);
        self.args.push((Slot::plain(value.ty), value));
    }
}

/// An output that the call returns.
struct Returned {
    place: Place,
    /// That of the place, or of a wider input that is tied to it.
    ty: IrType,
    is_flag: bool,
}

impl Emitter<'_> {
    pub(super) fn file_scope_assembly(&mut self) {
        for (text, span) in &self.unit.assembly {
            let origin = Origin::new(*span, rules::MODULE_ASM);
            self.build.module.assembly.extend(text.lines().map(|line| (line.to_owned(), origin)));
        }
    }

    fn is_x86(&self) -> bool {
        matches!(self.types.target(), Target::X86_64Linux | Target::I386Linux | Target::X86_64Windows)
    }

    #[inline(never)]
    pub(super) fn asm(&mut self, asm: &Asm) {
        let mut operands = Operands::default();
        // The reading halves of the `+` outputs, which come last.
        let mut read_back = Operands::default();
        let mut returned = Vec::new();
        for (position, (&output, constraint)) in asm.outputs.iter().zip(&asm.form.outputs).enumerate() {
            let letters = self.asm_constraint(constraint, output);
            let place = self.place(output);
            if constraint.allows_memory() {
                self.pass_address(&mut operands, format!("=*{letters}"), place);
            } else {
                operands.constraints.push(format!("={letters}"));
                returned.push(Returned { place, ty: self.tied_type(asm, position), is_flag: constraint.is_flag() });
            }
            if constraint.is_also_input() && constraint.needs_memory() {
                self.pass_address(&mut read_back, format!("*{letters}"), place);
            } else if constraint.is_also_input() && self.fits_asm_register(output) {
                let is_named = self.hard_register(output).is_some() && !letters.contains('&');
                read_back.pass(if is_named { letters } else { position.to_string() }, self.load_scalar(place));
            }
        }
        for (&input, constraint) in asm.inputs.iter().zip(&asm.form.inputs) {
            self.asm_input(asm, input, constraint, &mut operands);
        }
        operands.constraints.extend(read_back.constraints);
        operands.args.extend(read_back.args);
        let result = self.call_asm(asm, operands, &returned);
        self.store_asm_results(result, &returned);
    }

    fn asm_input(&mut self, asm: &Asm, input: ExprId, constraint: &Constraint, operands: &mut Operands) {
        let letters = self.asm_constraint(constraint, input);
        if constraint.needs_memory() {
            let place = self.place(input);
            return self.pass_address(operands, format!("*{letters}"), place);
        } else if !self.fits_asm_register(input) {
            return;
        }
        let mut value = match self.unit.int_constant(input).filter(|_| !constraint.allows_register()) {
            Some(known) => {
                let ty = self.value_type(self.type_of(input));
                self.scalar_constant(sema::typed::Constant::Int(known), ty)
            }
            None => self.scalar(input),
        };
        if let Some(output) = constraint.tied_output() {
            let shared = self.tied_type(asm, output);
            if self.ir().size(shared) > self.ir().size(value.ty) {
                let is_float = self.types.is_float(self.type_of(input));
                value = self.build.cast(if is_float { Cast::FpExt } else { Cast::ZExt }, value, shared, "");
            }
        }
        operands.pass(letters, value);
    }

    fn fits_asm_register(&mut self, operand: ExprId) -> bool {
        let fits = !self.types.is_aggregate(self.type_of(operand));
        if !fits {
            self.unsupported("a struct or union in a register of an 'asm'", IrType::VOID);
        }
        fits
    }

    /// The type of the register for an output: its own, or that of a wider input which shares the register.
    fn tied_type(&mut self, asm: &Asm, output: usize) -> IrType {
        self.fits_asm_register(asm.outputs[output]);
        let own = self.type_of(asm.outputs[output]);
        let tied = asm.form.inputs.iter().position(|input| input.tied_output() == Some(output));
        let tied = tied.map_or(own, |tied| self.type_of(asm.inputs[tied]));
        let are_alike = self.types.is_integer(own) && self.types.is_integer(tied)
            || self.types.is_float(own) && self.types.is_float(tied);
        if self.size_of(tied) != self.size_of(own) && !are_alike {
            self.unsupported("tied 'asm' operands of these types", IrType::VOID);
        }
        self.memory_type(if self.size_of(tied) > self.size_of(own) { tied } else { own })
    }

    fn hard_register(&self, operand: ExprId) -> Option<String> {
        let &ExprKind::Decl(id) = self.kind(self.unit.without_implied(operand)) else { return None };
        let decl = &self.unit.decls[id];
        decl.asm_label.as_deref().filter(|_| decl.storage == Storage::Register).map(asm_text::register)
    }

    fn asm_constraint(&mut self, constraint: &Constraint, operand: ExprId) -> String {
        if let Some(register) = self.hard_register(operand).filter(|_| constraint.tied_output().is_none()) {
            return if constraint.text.contains('&') { format!("&{register}") } else { register };
        }
        asm_text::constraint(constraint, self.is_x86()).unwrap_or_else(|| {
            self.unsupported(&format!("the 'asm' constraint \"{}\"", constraint.text), IrType::VOID);
            String::new()
        })
    }

    fn pass_address(&mut self, operands: &mut Operands, constraint: String, place: Place) {
        let pointee = Some((Pointee::ElementType, self.memory_type(place.ty)));
        operands.constraints.push(constraint);
        operands.args.push((Slot { pointee, ..Slot::plain(IrType::PTR) }, place.address.pointer));
    }

    fn call_asm(&mut self, asm: &Asm, mut operands: Operands, returned: &[Returned]) -> Value {
        let implied = if self.is_x86() { &X86_CLOBBERS[..] } else { &[] };
        let clobbers = asm.form.clobbers.iter().map(String::as_str).chain(implied.iter().copied());
        operands.constraints.extend(clobbers.map(|clobber| format!("~{}", asm_text::register(clobber))));
        let template = asm_text::template(&asm.form, self.is_x86());
        let code =
            Constant::Asm { template, constraints: operands.constraints.join(","), side_effects: asm.form.volatile };
        let result = match returned {
            [] => IrType::VOID,
            [only] => only.ty,
            _ => self.ir().literal_struct(&returned.iter().map(|it| it.ty).collect::<Vec<_>>()),
        };
        let (params, args): (Vec<_>, Vec<_>) = operands.args.into_iter().unzip();
        let signature = Box::new(Signature { result: Slot::plain(result), params, variadic: false });
        let callee = self.build.module.constant(IrType::PTR, code);
        self.build.call(Call { callee, signature, fixed: args.len(), args }, "")
    }

    fn store_asm_results(&mut self, result: Value, returned: &[Returned]) {
        let mut values = vec![result; returned.len()];
        if returned.len() > 1 {
            for (index, value) in (0..).zip(&mut values) {
                *value = self.build.extract(result, index);
                self.build.name(*value, "asmresult");
            }
        }
        for (value, &Returned { place, is_flag, .. }) in values.into_iter().zip(returned) {
            if is_flag {
                let two = self.build.int(value.ty, 2);
                let is_bit = self.build.compare(Relation::Lt, Domain::Unsigned, value, two, "");
                self.build.intrinsic("assume", &[], IrType::VOID, &[is_bit]);
            }
            let narrowing = if self.types.is_float(place.ty) { Cast::FpTrunc } else { Cast::Trunc };
            let ty = self.memory_type(place.ty);
            let value = self.build.cast(narrowing, value, ty, "");
            self.store_scalar(value, place);
        }
    }
}
