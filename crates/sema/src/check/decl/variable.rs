//! Variables: their storage and linkage, and whether they may or must have an initializer.

use base::Span;
use ctypes::{Quals, Type};

use super::Specified;
use crate::check::{Checked, Checker};
use crate::typed::{Decl, DeclId, DeclKind, Definition, Linkage, Storage};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn variable(
        &mut self,
        specified: &Specified,
        name: &ast::Ident,
        mut ty: Type,
        initialized: bool,
    ) -> Decl {
        use ast::Storage::{Extern, Register, Static};
        let at_file_scope = self.scopes.at_file_scope();
        let (storage, linkage) = match specified.storage {
            Some(Extern) => (Storage::Static, self.inherited_linkage(&name.name)),
            Some(Static) if at_file_scope => (Storage::Static, Linkage::Internal),
            _ if at_file_scope => {
                (Storage::Static, if specified.constexpr { Linkage::Internal } else { Linkage::External })
            }
            Some(Static) => (Storage::Static, Linkage::None),
            Some(Register) => (Storage::Register, Linkage::None),
            _ => (Storage::Automatic, Linkage::None),
        };
        let definition = match specified.storage {
            Some(Extern) if !initialized => Definition::Declared,
            _ if at_file_scope && !initialized => Definition::Tentative,
            _ => Definition::Defined,
        };
        if let Some(fault) = self.variable_fault(specified, &name.name, ty, storage, linkage) {
            self.error(name.span, fault);
            ty = Type::ERROR;
        } else if specified.constexpr {
            ty = self.unit.types.add_quals(ty, Quals::CONST);
        }
        if specified.inline {
            self.warn(name.span, format!("variable '{}' declared 'inline'", name.name));
        }
        self.lean_on(ty);
        Decl {
            storage: if specified.thread_local { Storage::Thread } else { storage },
            linkage,
            definition,
            constexpr: specified.constexpr,
            ..Decl::new(DeclKind::Variable, name.name.clone(), ty, name.span)
        }
    }

    fn variable_fault(
        &self,
        specified: &Specified,
        name: &str,
        ty: Type,
        storage: Storage,
        linkage: Linkage,
    ) -> Option<String> {
        let types = &self.unit.types;
        let at_file_scope = self.scopes.at_file_scope();
        Some(match specified.storage {
            Some(ast::Storage::Auto) if at_file_scope => format!("file-scope declaration of '{name}' specifies 'auto'"),
            Some(ast::Storage::Register) if at_file_scope => format!("register name not specified for '{name}'"),
            _ if types.is_void(ty) && linkage != Linkage::External => {
                format!("variable or field '{name}' declared void")
            }
            _ if specified.thread_local && storage != Storage::Static => {
                format!("function-scope '{name}' implicitly auto and declared '_Thread_local'")
            }
            _ if storage == Storage::Static && types.has_variable_size(ty) && linkage == Linkage::None => {
                format!("storage size of '{name}' isn't constant")
            }
            _ if linkage != Linkage::None && types.is_variably_modified(ty) => {
                "object with variably modified type must have no linkage".to_owned()
            }
            _ => return None,
        })
    }

    pub(super) fn allow_initializer(&mut self, decl: &Decl, specified: &Specified) -> Checked<()> {
        let types = &self.unit.types;
        let name = &decl.name;
        let is_extern = specified.storage == Some(ast::Storage::Extern);
        let fault = match decl.kind {
            _ if decl.ty == Type::ERROR => return Err(self.spoiled()),
            DeclKind::Typedef => format!("typedef '{name}' is initialized (use '__typeof__' instead)"),
            DeclKind::Function => format!("function '{name}' is initialized like a variable"),
            _ if is_extern && !self.scopes.at_file_scope() => format!("'{name}' has both 'extern' and initializer"),
            _ if !types.is_array(decl.ty) && !types.is_complete(decl.ty) => {
                format!("variable '{name}' has initializer but incomplete type")
            }
            _ => {
                if is_extern && !types.is_const(decl.ty) {
                    self.warn(decl.span, format!("'{name}' initialized and declared 'extern'"));
                }
                return Ok(());
            }
        };
        self.fail(decl.span, fault)
    }

    /// A variable with no initializer. One at file scope may still be completed by a later declaration.
    pub(super) fn require_size(&mut self, id: DeclId, specified: &Specified) {
        let Decl { name, ty, span, linkage, .. } = self.unit.decls[id].clone();
        let fault = if specified.constexpr {
            "'constexpr' requires an initialized data declaration".to_owned()
        } else if linkage != Linkage::None || ty == Type::ERROR || self.unit.types.is_complete(ty) {
            return;
        } else if self.unit.types.is_array(ty) {
            format!("array size missing in '{name}'")
        } else {
            format!("storage size of '{name}' isn't known")
        };
        self.incomplete_object(id, span, fault);
    }

    pub(super) fn incomplete_object(&mut self, id: DeclId, span: Span, message: String) {
        if self.is_lost_record(self.unit.decls[id].ty) {
            self.spoiled();
        } else {
            self.error(span, message);
        }
        let decl = &mut self.unit.decls[id];
        decl.broken = true;
        if decl.linkage == Linkage::None {
            decl.ty = Type::ERROR;
        }
    }
}
