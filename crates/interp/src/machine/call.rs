//! Calls and returns. The calls under way are a list in the machine, so deep recursion in C needs none in the host.

use super::Machine;
use crate::FRAME_LIMIT;
use crate::code::{Call, Callable, Op, Operand, Pc, Shape, Sink};
use crate::library::{self, Progress, Task};
use crate::load::Code;
use crate::memory::{Access, Contents, Owner};
use crate::problem::{Outcome, Problem, fault, rules};
use crate::value::{Scalar, Value};

/// Where in a `va_list` the address of the next argument is kept: `overflow_arg_area`.
const NEXT_ARGUMENT: u64 = 8;
/// `gp_offset` and `fp_offset`, which come before it, when no saved register is left. Here all arguments are on the stack.
const NO_REGISTERS: [u32; 2] = [48, 176];

/// An argument or a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    pub value: Value,
    pub shape: Shape,
}

impl Argument {
    pub const MISSING: Argument = Argument { value: Value::UNSET, shape: Shape::Scalar(Scalar::INT) };

    pub fn integer(bits: u64) -> Argument {
        Argument { value: Value::of(bits.into()), shape: Shape::Scalar(Scalar::POINTER) }
    }
}

impl Shape {
    /// The room that it takes among the arguments for `...`.
    fn slot_size(self) -> u64 {
        match self {
            Shape::Scalar(scalar) => u64::from(scalar.size()).next_multiple_of(8),
            Shape::Block { size, .. } => size.next_multiple_of(8),
        }
    }

    /// The first place from `address` on where it may stand among them.
    fn slot_at(self, address: u64) -> u64 {
        let align = match self {
            Shape::Scalar(_) => self.slot_size(),
            Shape::Block { align, .. } => align.max(8),
        };
        address.wrapping_add(align - 1) & !(align - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReturnsTo {
    Statement,
    /// The newest task: `qsort` has called a comparison.
    Task,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// A position in the image's routines.
    pub routine: u32,
    /// Where its registers start.
    pub base: usize,
    /// The call that made it.
    pub caller: Pc,
    /// The step that made it, which tells it from other calls at the same depth.
    pub started: u64,
    returns_to: ReturnsTo,
    /// The lengths of the machine's lists when it began.
    stack_size: usize,
    task_count: usize,
    /// The address of the arguments for `...`.
    unnamed_arguments: u64,
    /// The edge that the caller took last.
    callers_edge: Option<u32>,
}

impl Machine {
    pub(super) fn call(&mut self, code: &Code, call: &Call) -> Outcome {
        let mut args = std::mem::take(&mut self.arguments);
        args.clear();
        args.extend(call.args.iter().map(|&(operand, shape)| Argument { value: self.value(code, operand), shape }));
        let result = self.invoke(code, self.value(code, call.callee).address(), &args, ReturnsTo::Statement)?;
        self.arguments = args;
        result.map_or(Ok(()), |result| self.put(code, &call.result, result))
    }

    /// Gives the result if there is one already. Otherwise the machine has been sent on its way.
    fn invoke(&mut self, code: &Code, callee: u64, args: &[Argument], to: ReturnsTo) -> Outcome<Option<Argument>> {
        let (decl, callable) = match self.memory.object(callee).map(|object| (object.owner, object.address())) {
            Some((Owner::Function(at), start)) if start == callee => code.callables[at as usize],
            _ if callee == 0 => return fault(rules::NULL_POINTER, "call through a null or unset function pointer"),
            _ => return fault(rules::BAD_JUMP, format!("call to {callee:#x}, which is not a function")),
        };
        match callable {
            Callable::Defined(routine) => self.enter(code, routine, args, to).map(|()| None),
            Callable::Library(native) => library::call(self, code, native, decl, args),
            Callable::Undefined => {
                let name = self.image.name(decl);
                fault(rules::UNDEFINED, format!("`{name}` is neither defined in this file nor in Gimplet's library"))
            }
        }
    }

    fn enter(&mut self, code: &Code, number: u32, args: &[Argument], returns_to: ReturnsTo) -> Outcome {
        if self.frames.len() == FRAME_LIMIT {
            return Err(Problem::over_limit(rules::FRAME_LIMIT, "10,000", "nested calls in a run").into());
        }
        let routine = &code.routines[number as usize];
        let base = self.registers.len();
        let stack_size = self.stack.len();
        let task_count = self.tasks.len();
        let unnamed = args.get(routine.params.len()..).unwrap_or_default();
        let unnamed_arguments = if routine.is_variadic { self.pack(unnamed)? } else { 0 };
        self.memory.reserve(u64::from(routine.register_count) * size_of::<Value>() as u64)?;
        self.registers.resize(base + routine.register_count as usize, Value::UNSET);
        for &(home, decl, size) in &routine.objects {
            let address = self.memory.allocate(Owner::Variable(decl), size, Contents::Unset, self.at)?;
            self.registers[base + home as usize] = Value::of(address.into());
        }
        // The arguments are read before the frame counts, so that a fault in one is the caller's.
        self.base = base;
        for (param, &arg) in routine.params.iter().zip(args) {
            self.put(code, param, arg)?;
        }
        self.frames.push(Frame {
            routine: number,
            base,
            caller: self.at,
            started: self.steps,
            returns_to,
            stack_size,
            task_count,
            unnamed_arguments,
            callers_edge: self.last_edge.take(),
        });
        self.next = routine.entry;
        Ok(())
    }

    pub(super) fn leave(&mut self, code: &Code, result: Option<(Operand, Shape)>) -> Outcome {
        let result =
            result.map_or(Argument::MISSING, |(operand, shape)| Argument { value: self.value(code, operand), shape });
        let frame = self.pop_frame();
        let died = self.at;
        // A returned struct is copied while the callee's variables are still alive.
        self.at = frame.caller;
        if frame.returns_to == ReturnsTo::Statement {
            self.finish_call(code, result)?;
        }
        self.discard(code, frame, died);
        if frame.returns_to == ReturnsTo::Task { self.resume(code, Some(result.value)) } else { Ok(()) }
    }

    fn pop_frame(&mut self) -> Frame {
        let frame = self.frames.pop().expect("a statement runs in a call");
        self.base = self.frames.last().map_or(0, |caller| caller.base);
        self.last_edge = frame.callers_edge;
        frame
    }

    /// Ends the life of all that belongs to a call.
    fn discard(&mut self, code: &Code, frame: Frame, died: Pc) {
        for &(home, ..) in &code.routines[frame.routine as usize].objects {
            self.memory.release(self.registers[frame.base + home as usize].address(), died);
        }
        self.shrink_stack(frame.stack_size, died);
        self.memory.used -= size_of_val(&self.registers[frame.base..]) as u64;
        self.registers.truncate(frame.base);
    }

    pub(crate) fn shrink_stack(&mut self, size: usize, died: Pc) {
        for address in self.stack.drain(size.min(self.stack.len())..) {
            self.memory.release(address, died);
        }
    }

    /// Completes the call statement at which the machine stands.
    fn finish_call(&mut self, code: &Code, result: Argument) -> Outcome {
        self.next = self.at + 1;
        match &code.instructions[self.at as usize].op {
            Op::Call(call) => self.put(code, &call.result, result),
            _ => fault(rules::BAD_JUMP, "a return to something that is not a call"),
        }
    }

    /// `longjmp`: drops the calls beyond the first `depth`, and lets the call statement `setjmp` return again.
    pub(crate) fn unwind(&mut self, code: &Code, depth: usize, setjmp: Pc, result: Argument) -> Outcome {
        while self.frames.len() > depth {
            let frame = self.pop_frame();
            self.discard(code, frame, self.at);
        }
        self.tasks.truncate(self.frames[depth - 1].task_count);
        self.at = setjmp;
        self.finish_call(code, result)
    }

    pub(super) fn put(&mut self, code: &Code, sink: &Sink, Argument { value, shape }: Argument) -> Outcome {
        let scalar = |wanted: Scalar| match shape {
            Shape::Scalar(given) => wanted.receive(value, given),
            Shape::Block { .. } => Value::UNSET,
        };
        match *sink {
            Sink::Nowhere => {}
            Sink::Register(register, wanted) => self.set(register, scalar(wanted)),
            Sink::Memory(ref place, access) => {
                let address = self.reach(code, place)?;
                self.memory.store(address, access, scalar(access.scalar))?;
            }
            Sink::Block(ref place, size) => {
                let address = self.reach(code, place)?;
                match shape {
                    Shape::Block { size: given, .. } => self.memory.copy(address, value.address(), size.min(given))?,
                    // A small struct comes back from the library in registers: `div`.
                    Shape::Scalar(_) if value.is_set => {
                        self.memory.write(address, &value.bits.to_le_bytes()[..size.min(16) as usize])?;
                    }
                    Shape::Scalar(_) => {}
                }
            }
        }
        Ok(())
    }

    /// Starts a library function that calls back into the program.
    pub(crate) fn begin(&mut self, code: &Code, task: Task) -> Outcome {
        self.tasks.push(task);
        self.resume(code, None)
    }

    /// Lets the newest task go on, with the result of the call that it asked for, until it enters the program again.
    fn resume(&mut self, code: &Code, mut answer: Option<Value>) -> Outcome {
        loop {
            let mut task = self.tasks.pop().expect("a task is waiting");
            match task.advance(self, answer)? {
                Progress::Done(result) => return self.finish_call(code, Argument::integer(result)),
                Progress::Call(callee, args) => {
                    self.tasks.push(task);
                    let args = args.map(Argument::integer);
                    let Some(result) = self.invoke(code, callee, &args, ReturnsTo::Task)? else { return Ok(()) };
                    answer = Some(result.value);
                }
            }
        }
    }

    /// Copies the arguments for `...` into an object of their own, one after another.
    fn pack(&mut self, args: &[Argument]) -> Outcome<u64> {
        let size = args.iter().fold(0, |end, arg| arg.shape.slot_at(end) + arg.shape.slot_size());
        let start = self.memory.allocate(Owner::Arguments, size, Contents::Unset, self.at)?;
        self.stack.push(start);
        let mut slot = start;
        for &Argument { value, shape } in args {
            slot = shape.slot_at(slot);
            match shape {
                Shape::Scalar(scalar) => self.memory.store(slot, Access::whole(scalar), value)?,
                Shape::Block { size, .. } => self.memory.copy(slot, value.address(), size)?,
            }
            slot += shape.slot_size();
        }
        Ok(start)
    }

    /// `va_start`, on the address of a `va_list`.
    pub(crate) fn start_arguments(&mut self, list: u64) -> Outcome {
        let first = self.frames.last().map_or(0, |frame| frame.unnamed_arguments);
        self.memory.write(list, NO_REGISTERS.map(u32::to_le_bytes).as_flattened())?;
        self.memory.store_pointer(list.wrapping_add(NEXT_ARGUMENT), first)
    }

    /// `va_arg`, on the address of a `va_list`.
    pub(crate) fn next_argument(&mut self, list: u64, shape: Shape) -> Outcome<Argument> {
        let cursor = list.wrapping_add(NEXT_ARGUMENT);
        let slot = shape.slot_at(self.memory.load_pointer(cursor)?);
        let value = match shape {
            Shape::Scalar(scalar) => self.memory.load(slot, Access::whole(scalar))?,
            Shape::Block { .. } => Value::of(slot.into()),
        };
        self.memory.store_pointer(cursor, slot.wrapping_add(shape.slot_size()))?;
        Ok(Argument { value, shape })
    }
}
