//! Variable-length arrays. `int a[n];` computes its size once, takes that much stack, and is `*a.0` from then on.

use base::Origin;
use ctypes::{Length, Type, TypeKind};
use tree::{BinaryOp, DeclId, Kind, TreeId, VariableSize};

use super::{Gimplifier, rules};
use crate::simplify::Library;

impl Gimplifier<'_> {
    /// Puts the highest index and the size of an array type in variables, innermost dimension first.
    pub(super) fn compute_sizes(&mut self, ty: Type, origin: Origin) {
        let TypeKind::Array(element, length) = self.trees.types.kind(ty) else { return };
        let Some(formula) = self.trees.variable_size(ty) else { return };
        if self.size_formulas.contains_key(&formula.bits) {
            return;
        }
        self.compute_sizes(element, origin);
        if let Length::Variable(bound) = length
            && let Some(&highest) = self.trees.max_indices.get(&bound)
        {
            let highest = self.size_variable(highest, origin);
            self.trees.max_indices.insert(bound, highest);
        }
        let size = self.compute_size(formula, origin);
        self.trees.set_variable_size(ty, size);
        self.size_formulas.insert(size.bits, formula);
    }

    fn compute_size(&mut self, formula: VariableSize, origin: Origin) -> VariableSize {
        VariableSize {
            bits: self.size_variable(formula.bits, origin),
            bytes: self.size_variable(formula.bytes, origin),
        }
    }

    /// A type outlives any one statement, so what it mentions must be a variable and not an SSA name.
    fn size_variable(&mut self, formula: TreeId, origin: Origin) -> TreeId {
        let mut size = self.right_side(formula);
        if !self.trees.dialect.computes_sizes_in_place {
            size = self.as_value(size);
        }
        if self.trees.as_decl(size).is_some() || self.trees.is_literal(formula) {
            return size;
        }
        if self.trees.dialect.computes_sizes_in_place {
            // The variable takes the place of an SSA name that was already numbered.
            self.function.skip_ssa_version();
        }
        self.in_variable(size, origin.by(rules::ARRAY_SIZE))
    }

    /// For `m[i]` where a row has variable size: that size, counted in units of its alignment.
    pub(super) fn stride(&mut self, element: TreeId) -> Option<TreeId> {
        let ty = self.trees.ty(element);
        let bytes = self.trees.variable_size(ty)?.bytes;
        let mut build = self.trees.at(self.origin(element, rules::ARRAY_STRIDE));
        let align = build.types.align_of(ty);
        let align = build.int_constant(Type::SIZETYPE, align.into());
        let stride = build.binary(BinaryOp::ExactDiv, Type::SIZETYPE, bytes, align);
        Some(self.value(stride))
    }

    /// `a.0 = __builtin_alloca_with_align (size, alignment);`. The variable computes its size anew, as GCC has it.
    pub(super) fn allocate(&mut self, array: DeclId, origin: Origin) {
        let ty = self.trees[array].ty;
        let formula = self.trees.variable_size(ty).and_then(|size| self.size_formulas.get(&size.bits).copied());
        let Some(formula) = formula else {
            let mention = self.trees.at(origin).decl(array);
            return self.unsupported(mention, "an array whose size is computed elsewhere");
        };
        let bytes = self.compute_size(formula, origin).bytes;
        let origin = origin.by(rules::ARRAY_ALLOCATION);
        let pointer_type = self.trees.types.pointer_to(ty);
        let pointer = self.new_variable(self.trees[array].name.clone().as_deref(), pointer_type, origin);
        let align = self.trees.types.align_of(ty).max(self.trees[array].align.unwrap_or(1));
        let mut build = self.trees.at(origin);
        let pointer = build.decl(pointer);
        let align = build.int_constant(Type::ULONG, 8 * i128::from(align));
        build[array].value_expr = Some(build.node(Kind::Indirect(pointer), ty));
        let call = Library::AllocaWithAlign.call(&mut build, Some(pointer), &[bytes, align]);
        self.emit(call, origin);
        self.stack_use.variable_array = true;
    }

    /// `saved_stack.1 = __builtin_stack_save ();`
    pub(super) fn save_stack(&mut self, block: Origin) -> TreeId {
        let origin = block.by(rules::STACK_SAVED);
        let variable = self.new_variable(Some("saved_stack"), Type::VOID_POINTER, origin);
        let stack = self.trees.at(origin).decl(variable);
        let call = Library::StackSave.call(&mut self.trees.at(origin), Some(stack), &[]);
        self.emit(call, origin);
        stack
    }

    /// `__builtin_stack_restore (saved_stack.1);`
    pub(super) fn restore_stack(&mut self, stack: TreeId, closing_brace: Origin) {
        let origin = closing_brace.by(rules::STACK_RESTORED);
        let call = Library::StackRestore.call(&mut self.trees.at(origin), None, &[stack]);
        // Like a clobber, it has no place in the source.
        self.emit_unlocated(call, origin);
    }

    /// `int a[n] = {};` is `__builtin_memset (a.0, 0, size);`.
    pub(super) fn clear_variable_array(&mut self, array: TreeId, bytes: TreeId, origin: Origin) {
        let mut build = self.trees.at(origin);
        let address = build.plain_address(array);
        let zero = build.int_constant(Type::INT, 0);
        let args = [self.value(address), zero, self.value(bytes)];
        let call = Library::Memset.call(&mut self.trees.at(origin), None, &args);
        self.emit(call, origin);
    }
}
