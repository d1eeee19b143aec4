//! `va_arg` and its kin.
//!
//! On x86-64 a variadic function saves the argument registers on entry. A `va_list` says how many of them have been
//! read, and where the arguments on the stack go on once they run out.

use ctypes::{Target, Type};
use sema::typed::ExprId;

use super::Emitter;
use super::place::Place;
use crate::build::{Address, Volatility};
use crate::convention::{Passing, Registers};
use crate::ir::{Arithmetic, Domain, Op, Relation, Value};
use crate::{GepFlags, IrType};

/// One kind of register in the save area, and the field of the `va_list` that counts through it.
struct Bank {
    field: u64,
    name: &'static str,
    register_size: u32,
    /// In bytes from the start of the save area.
    end: u32,
}

const INTEGER: Bank = Bank { field: 0, name: "gp", register_size: 8, end: 48 };
const VECTOR: Bank = Bank { field: 1, name: "fp", register_size: 16, end: 176 };
const STACK_FIELD: u64 = 2;
const SAVE_AREA_FIELD: u64 = 3;

/// The registers of one bank that an argument takes.
#[derive(Clone, Copy)]
struct Claim {
    counter: Address,
    offset: Value,
    bytes: u32,
    fits: Value,
}

impl Emitter<'_> {
    pub(super) fn list_operation(&mut self, intrinsic: &str, lists: &[ExprId]) -> Value {
        let lists: Vec<_> = lists.iter().map(|&list| self.scalar(list)).collect();
        self.build.intrinsic(intrinsic, &[IrType::PTR], IrType::VOID, &lists)
    }

    /// Where the next argument lies. The list moves past it.
    pub(super) fn next_argument(&mut self, list: ExprId, ty: Type) -> Place {
        let list = self.pointee(list);
        let address = match self.classifier(ty).argument() {
            (Passing::Ignored, _) => self.temporary(ty, "tmp"),
            _ if self.types.target() != Target::X86_64Linux => {
                let in_memory = self.memory_type(ty);
                let held = self.temporary(ty, "varet");
                let value = self.build.push(Op::VaArg(list.address.pointer), in_memory, "");
                self.build.store(value, held);
                held
            }
            (_, needed) if needed == Registers::default() => self.stack_argument(list, ty),
            (passing, needed) => self.register_or_stack_argument(list, ty, passing, needed),
        };
        Place::declared(address, ty)
    }

    fn list_field(&mut self, list: Place, field: u64, name: &str) -> Address {
        let ty = self.memory_type(list.ty);
        self.build.field(ty, list.address, field, name)
    }

    fn stack_argument(&mut self, list: Place, ty: Type) -> Address {
        let cursor = self.list_field(list, STACK_FIELD, "overflow_arg_area_p");
        let align = self.types.align_of(ty);
        let mut pointer = self.build.load(IrType::PTR, cursor, "overflow_arg_area");
        if align > 8 {
            let name = format!("{}.aligned", self.build.name_of(pointer));
            let slack = self.build.int(IrType::I32, align - 1);
            let mask = self.build.index(-i128::from(align));
            let past = self.build.offset(GepFlags::INBOUNDS, IrType::I8, pointer, slack, "");
            pointer = self.build.intrinsic("ptrmask", &[IrType::PTR, mask.ty], IrType::PTR, &[past, mask]);
            self.build.name(pointer, &name);
        }
        let size = self.build.int(IrType::I32, self.size_of(ty).next_multiple_of(8));
        let next = self.build.offset(GepFlags::NONE, IrType::I8, pointer, size, "overflow_arg_area.next");
        self.build.store(next, cursor);
        Address { pointer, align }
    }

    fn claim(&mut self, list: Place, bank: &Bank, count: u32) -> Option<Claim> {
        let bytes = Some(count * bank.register_size).filter(|&bytes| bytes > 0)?;
        let counter = self.list_field(list, bank.field, &format!("{}_offset_p", bank.name));
        let offset = self.build.load(IrType::I32, counter, &format!("{}_offset", bank.name));
        let last = self.build.int(IrType::I32, bank.end - bytes);
        let fits = self.build.compare(Relation::Le, Domain::Unsigned, offset, last, &format!("fits_in_{}", bank.name));
        Some(Claim { counter, offset, bytes, fits })
    }

    fn register_or_stack_argument(&mut self, list: Place, ty: Type, passing: Passing, needed: Registers) -> Address {
        let claims = [self.claim(list, &INTEGER, needed.integer), self.claim(list, &VECTOR, needed.vector)];
        let claims: Vec<_> = claims.into_iter().flatten().collect();
        let fits = claims[1..]
            .iter()
            .fold(claims[0].fits, |all, claim| self.build.arithmetic(Arithmetic::And, all, claim.fits, ""));
        let [in_registers, on_stack, end] =
            ["vaarg.in_reg", "vaarg.in_mem", "vaarg.end"].map(|name| self.build.new_block(name));
        self.build.branch(fits, in_registers, on_stack);
        self.build.enter(in_registers);
        let saved = self.register_argument(list, ty, passing, needed, &claims);
        for claim in &claims {
            let offset = self.build.with_constant(Arithmetic::Add, claim.offset, claim.bytes, "");
            self.build.store(offset, claim.counter);
        }
        self.build.jump(end);
        self.build.enter(on_stack);
        let stacked = self.stack_argument(list, ty);
        self.build.enter(end);
        let incoming = vec![(saved.pointer, in_registers), (stacked.pointer, on_stack)];
        Address {
            pointer: self.build.push(Op::Phi(incoming), IrType::PTR, "vaarg.addr"),
            align: saved.align.min(stacked.align),
        }
    }

    /// Halves that are not neighbours in the save area are joined in a temporary.
    fn register_argument(
        &mut self,
        list: Place,
        ty: Type,
        passing: Passing,
        needed: Registers,
        claims: &[Claim],
    ) -> Address {
        let field = self.list_field(list, SAVE_AREA_FIELD, "");
        let area = self.build.load(IrType::PTR, field, "reg_save_area");
        let saved = |this: &mut Self, claim: &Claim, align| Address {
            pointer: this.build.offset(GepFlags::NONE, IrType::I8, area, claim.offset, ""),
            align,
        };
        match (passing, claims) {
            (Passing::Coerced(pair), [integer, vector]) => {
                let held = self.temporary(ty, "tmp");
                let mut halves = [saved(self, integer, 8), saved(self, vector, 8)];
                let low = self.ir().fields(pair)[0];
                if low != IrType::PTR && self.ir().int_bits(low).is_none() {
                    halves.reverse();
                }
                let aligned = |at: usize| Address {
                    align: self.build.module.types.align(self.build.module.types.fields(pair)[at]),
                    ..halves[at]
                };
                self.join_halves(pair, [aligned(0), aligned(1)], held)
            }
            (Passing::Coerced(pair), [vectors]) if needed.vector == 2 => {
                let low = saved(self, vectors, 16);
                let stride = self.build.index(VECTOR.register_size);
                let high = Address {
                    pointer: self.build.offset(GepFlags::INBOUNDS, IrType::I8, low.pointer, stride, ""),
                    ..low
                };
                let held = self.temporary(ty, "tmp");
                self.join_halves(pair, [low, high], held)
            }
            // An over-aligned struct whose one register holds all its members.
            (Passing::Coerced(only), [claim]) if needed.integer == 1 && self.size_of(ty) > 8 => {
                let from = saved(self, claim, self.types.align_of(ty));
                let held = self.temporary(ty, "tmp");
                let value = self.build.load(only, from, "");
                let pointer = self.build.offset(GepFlags::NONE, IrType::I8, held.pointer, Value::zero(IrType::I32), "");
                self.build.store(value, Address { pointer, ..held });
                held
            }
            _ if self.types.align_of(ty) > 8 && needed.integer > 0 => {
                let from = saved(self, &claims[0], 8);
                let held = self.temporary(ty, "tmp");
                self.build.copy(held, from, self.size_of(ty), Volatility::Plain);
                held
            }
            _ => saved(self, &claims[0], if needed.integer > 0 { 8 } else { 16 }),
        }
    }

    fn join_halves(&mut self, pair: IrType, halves: [Address; 2], to: Address) -> Address {
        for (index, from) in halves.into_iter().enumerate() {
            let ty = self.ir().fields(pair)[index];
            let value = self.build.load(ty, from, "");
            let half = self.build.field(pair, to, index as u64, "");
            self.build.store(value, half);
        }
        to
    }
}
