//! The type names that exist before the first line.

use base::Span;
use ctypes::{Field, Length, RecordBody, RecordKind, Target, Type, TypeKind};

use super::redeclaration::Manner;
use crate::check::Checker;
use crate::typed::{Decl, DeclKind};

impl Checker<'_> {
    pub(in crate::check) fn predeclare_types(&mut self) {
        let va_list = self.va_list_type();
        self.unit.va_list = self.predeclare("__builtin_va_list", va_list);
        if self.unit.types.abi().has_int128 {
            self.predeclare("__int128_t", Type::INT128);
            self.predeclare("__uint128_t", Type::UINT128);
        }
    }

    fn predeclare(&mut self, name: &str, ty: Type) -> Type {
        let decl = Decl::new(DeclKind::Typedef, name.into(), ty, Span::default());
        let ty = self.name_type(&decl);
        self.declare(Decl { ty, ..decl }, Manner::default());
        ty
    }

    /// Each target's calling convention says what a `va_list` is.
    fn va_list_type(&mut self) -> Type {
        let address = Type::VOID_POINTER;
        let offset = Type::UINT;
        match self.unit.types.target() {
            Target::X86_64Linux => {
                let members = [
                    ("gp_offset", offset),
                    ("fp_offset", offset),
                    ("overflow_arg_area", address),
                    ("reg_save_area", address),
                ];
                let tag = self.hidden_struct("__va_list_tag", &members);
                self.unit.types.array_of(tag, Length::Fixed(1))
            }
            Target::Aarch64Linux => self.hidden_struct(
                "__va_list",
                &[
                    ("__stack", address),
                    ("__gr_top", address),
                    ("__vr_top", address),
                    ("__gr_offs", Type::INT),
                    ("__vr_offs", Type::INT),
                ],
            ),
            Target::Armv7m => self.hidden_struct("__va_list", &[("__ap", address)]),
            Target::Riscv64Linux | Target::Wasm32 => address,
            Target::I386Linux | Target::X86_64Windows => Type::CHAR_POINTER,
        }
    }

    /// A struct whose tag is not in scope. Its span is empty, as it stands in no file.
    fn hidden_struct(&mut self, tag: &str, members: &[(&str, Type)]) -> Type {
        let span = Span::default();
        let field = |&(name, ty): &(&str, Type)| Field {
            name: Some(name.into()),
            ty,
            bit_width: None,
            packed: false,
            align: None,
            span,
            declaration: span,
        };
        let fields: Vec<Field> = members.iter().map(field).collect();
        let id = self.unit.types.add_record(RecordKind::Struct, Some(tag.into()), span);
        self.index_members(id, &fields);
        self.unit.types.complete_record(id, RecordBody { fields, ..RecordBody::default() });
        self.unit.types.of(TypeKind::Record(id))
    }
}
