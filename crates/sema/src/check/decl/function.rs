//! Function definitions, with prototypes or in K&R's style.

use base::{Diagnostic, Span};
use ctypes::{Edition, Signature, Type};

use super::declarator::Place;
use super::parameters::{Parameters, listed_names};
use super::redeclaration::Manner;
use crate::check::Checker;
use crate::check::scope::Namespace;
use crate::check::stmt::Body;
use crate::typed::{Decl, DeclId, DeclKind, Definition, Function, Storage};
use syntax::ast;

impl Checker<'_> {
    /// A definition is `cut_short` if a syntax error has cost it the end of its body.
    pub(in crate::check) fn function_definition(&mut self, syntax: &ast::FunctionDefinition, cut_short: bool) {
        let faults = self.log.faults;
        let specified = self.specifiers(&syntax.specifiers, false);
        let derivation = self.declarator(&specified, &syntax.declarator, Place::Definition);
        let (Some(name), Some(mut parameters)) = (&syntax.declarator.name, derivation.parameters) else {
            self.error(syntax.body.open, "expected '=', ',', ';', 'asm' or '__attribute__' before '{' token");
            return self.lost_names.extend(syntax.declarator.name.iter().map(|name| name.name.clone()));
        };
        if specified.storage == Some(ast::Storage::Typedef) {
            self.error(name.span, "function definition declared 'typedef'");
        }
        let signature = self.unit.types.signature(derivation.ty).cloned();
        let old_style = parameters.signature.as_ref().is_some_and(|signature| !signature.prototyped);
        let result = self.result_type(signature.as_ref(), name.span);
        let mut decl = self.function_entity(&specified, name, derivation.ty);
        self.decorate(&mut decl, &specified, &syntax.declarator.attributes);
        decl.broken = decl.ty == Type::ERROR;
        decl.attributes.first_parameters = parameters.decls.clone();
        self.refuse_under_pragma();
        let earlier = self.linked.get(&name.name).map(|&id| self.unit.decls[id].span);
        if old_style {
            decl.ty = self.earlier_prototype(&name.name, result).unwrap_or(decl.ty);
        }
        let id = self.declare(decl, Manner::of(&specified, true));

        if old_style {
            parameters = self.old_style_parameters(syntax, name);

            self.match_prototype(id, &parameters.decls, earlier);
        } else if !syntax.old_style_parameters.is_empty() {
            self.error(name.span, "old-style parameter declarations in prototyped function definition");
        }
        let Parameters { decls: params, scope, bounds, .. } = parameters;
        self.require_complete_parameters(id, &params);
        if let Some(star) = bounds.iter().map(|&bound| self.unit.vla(bound)).find(|vla| vla.bound.is_none()) {
            self.error(star.span, "'[*]' not allowed in other than function prototype scope");
        }
        self.scopes.resume(scope);
        self.body = Some(Body::new(id, result, signature.is_none_or(|signature| signature.variadic)));
        let start = self.start_body();
        let (block, body) = self.function_body(&syntax.body, cut_short);
        if let Some(start) = start {
            self.finish_body(start, &name.name, syntax);
        }
        let sound = self.log.faults == faults && !cut_short && !self.unit.decls[id].broken;
        let function = Function {
            decl: id,
            params,
            bounds,
            body: sound.then_some(block),
            labels: body.labels.in_order,
            name_variables: body.name_variables,
            span: syntax.span,
        };
        // A real body takes the place of GNU's `extern inline` one.
        let position = *self.definitions.entry(id).or_insert(self.unit.functions.len());
        match self.unit.functions.get_mut(position) {
            Some(for_inlining) => *for_inlining = function,
            None => self.unit.functions.push(function),
        }
    }

    /// Lists a function of which a syntax error has left only the name.
    pub(in crate::check) fn lost_function(&mut self, name: &ast::Ident) {
        let decl = Decl { broken: true, ..Decl::new(DeclKind::Function, name.name.clone(), Type::ERROR, name.span) };
        self.unit.functions.push(Function {
            decl: self.unit.decls.alloc(decl),
            params: Vec::new(),
            bounds: Vec::new(),
            body: None,
            labels: Vec::new(),
            name_variables: Vec::new(),

            span: name.span,
        });
    }

    fn result_type(&mut self, signature: Option<&Signature>, at: Span) -> Type {
        let result = signature.map_or(Type::ERROR, |signature| signature.result);
        if result == Type::ERROR || self.is_lost_record(result) {
            self.spoiled();
        } else if self.unit.types.is_void(result) || self.unit.types.is_complete(result) {
            self.lean_on(result);
            return result;
        } else {
            self.error(at, "return type is an incomplete type");
        }
        Type::ERROR
    }

    fn require_complete_parameters(&mut self, function: DeclId, params: &[DeclId]) {
        for (index, &id) in params.iter().enumerate() {
            self.unit.decls[id].owner = Some(function);
            let Decl { name, ty, span, .. } = self.unit.decls[id].clone();
            self.lean_on(ty);
            if ty != Type::ERROR && !self.unit.types.is_complete(ty) {
                self.incomplete_object(id, span, format!("parameter {} ('{name}') has incomplete type", index + 1));
            }
        }
    }

    /// `f(a, b) char *b; {`: the declarations give the names their types, and the rest are `int`.
    fn old_style_parameters(&mut self, syntax: &ast::FunctionDefinition, function: &ast::Ident) -> Parameters {
        let names = listed_names(&syntax.declarator);
        if self.since(Edition::C23) {
            self.warn(function.span, "old-style function definition");
        }
        let mark = self.pending_bounds.len();
        let mut unclaimed: base::Set<_> = names.iter().map(|name| &name.name).collect();
        self.scopes.enter_prototype();
        for declaration in &syntax.old_style_parameters {
            let specified = self.specifiers(&declaration.specifiers, declaration.declarators.is_empty());
            for ast::InitDeclarator { declarator, initializer, .. } in &declaration.declarators {
                let id = self.parameter(&specified, declarator, declaration.span);
                let Decl { name, span, .. } = self.unit.decls[id].clone();
                if !unclaimed.contains(&name) {
                    self.error(span, format!("declaration for parameter '{name}' but no such parameter"));
                } else if initializer.is_some() {
                    self.error(span, format!("parameter '{name}' is initialized"));
                }
            }
        }
        let mut decls = Vec::new();
        for ast::Ident { name, span } in names {
            if !unclaimed.remove(name) {
                self.error(*span, format!("multiple parameters named '{name}'"));
            }
            decls.push(self.named_parameter(name, *span));
        }
        Parameters {
            signature: None,
            decls,
            scope: self.scopes.leave(),
            bounds: self.pending_bounds.drain(mark..).collect(),
        }
    }

    fn named_parameter(&mut self, name: &base::Name, span: Span) -> DeclId {
        let declared = self.scopes.find_here(Namespace::Ordinary, name).map(|binding| binding.decl);
        if let Some(id) = declared.filter(|&id| matches!(self.unit.decls[id].kind, DeclKind::Parameter { .. })) {
            return id;
        }
        if self.since(Edition::C99) {
            self.error(span, format!("type of '{name}' defaults to 'int'"));
        }
        let kind = DeclKind::Parameter { written: Type::INT, passed_as: Type::INT, promised: false };
        self.declare(
            Decl { storage: Storage::Automatic, ..Decl::new(kind, name.clone(), Type::INT, span) },
            Manner::default(),
        )
    }

    /// GNU C lets `int f(char);` stand for `int f(c) char c; {`, though the two types are not compatible.
    fn earlier_prototype(&self, name: &str, result: Type) -> Option<Type> {
        let ty = self.unit.decls[*self.linked.get(name)?].ty;
        let signature = self.unit.types.signature(ty)?;
        (signature.prototyped && self.compatible_unqualified(signature.result, result)).then_some(ty)
    }

    /// Why the prototype `new` cannot follow a K&R definition of `function`, if there is one and it cannot.
    pub(super) fn old_style_conflict(&self, function: DeclId, new: &Decl) -> Option<String> {
        let (types, name) = (&self.unit.types, &new.name);
        let prototype = types.signature(new.ty).filter(|signature| signature.prototyped)?;
        let old = &self.unit.decls[function];
        if old.definition != Definition::Defined
            || new.definition != Definition::Declared
            || types.signature(old.ty)?.prototyped
        {
            return None;
        }
        let params = &self.unit.functions[*self.definitions.get(&function)?].params;
        if params.len() != prototype.params.len() {
            let amount = if params.len() < prototype.params.len() { "more" } else { "fewer" };
            return Some(format!(
                "prototype for '{name}' declares {amount} arguments than previous old-style definition"
            ));
        }
        let passed = params.iter().map(|&param| types.promoted_argument(self.unit.decls[param].ty));
        let differing = passed.zip(&prototype.params).position(|(a, &b)| !self.compatible_unqualified(a, b))?;
        Some(format!("prototype for '{name}' declares argument {} with incompatible type", differing + 1))
    }

    /// A K&R function gets its arguments promoted, unless an earlier prototype says otherwise.
    fn match_prototype(&mut self, function: DeclId, params: &[DeclId], earlier: Option<Span>) {
        let prototype =
            self.unit.types.signature(self.unit.decls[function].ty).filter(|signature| signature.prototyped).cloned();
        let mismatch = |span: Span, what: String| {
            Diagnostic::error(span, format!("{what} doesn't match prototype"))
                .with_note(earlier, "prototype declaration")
        };
        if prototype.as_ref().is_some_and(|prototype| prototype.params.len() != params.len()) {
            self.report(mismatch(self.unit.decls[function].span, "number of arguments".to_owned()));
            return;
        }
        for (index, &id) in params.iter().enumerate() {
            let Decl { name, ty, span, .. } = self.unit.decls[id].clone();
            let mut passed = self.unit.types.promoted_argument(ty);
            match prototype.as_ref().map(|prototype| prototype.params[index]) {
                Some(expected) if self.compatible_unqualified(expected, ty) => passed = ty,
                Some(expected) if !self.compatible_unqualified(expected, passed) && ty != Type::ERROR => {
                    self.report(mismatch(span, format!("argument '{name}'")));
                }
                _ => {}
            }
            if let DeclKind::Parameter { passed_as, .. } = &mut self.unit.decls[id].kind {
                *passed_as = passed;
            }
        }
    }
}
