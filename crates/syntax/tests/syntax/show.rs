//! The syntax tree as bracketed text. A declarator lists what it derives, and then its name.

use gimplet_syntax::ast::*;

/// The parts that are not empty, with spaces between them.
fn words(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn each<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    words(items.iter().map(show))
}

fn maybe<T>(item: &Option<T>, show: impl Fn(&T) -> String) -> String {
    item.as_ref().map(show).unwrap_or_default()
}

fn flag(set: bool, text: &str) -> String {
    if set { text.into() } else { String::new() }
}

macro_rules! node {
    ($($part:expr),*) => { format!("({})", words([$($part.to_string()),*])) };
}

fn name(ident: &Ident) -> String {
    ident.name.to_string()
}

fn strings(literals: &[Literal]) -> String {
    each(literals, |literal| literal.text.to_string())
}

fn variants<T: std::fmt::Debug>(list: &[(T, base::Span)]) -> String {
    each(list, |(variant, _)| format!("{variant:?}"))
}

fn attributes(list: &[Attribute]) -> String {
    each(list, |it| format!("@{}", node!(name(&it.name), each(&it.arguments, expr))))
}

pub fn item(it: &Item) -> String {
    match it {
        Item::Declaration(it) => declaration(it),
        Item::Function(it) => {
            let old_style = each(&it.old_style_parameters, declaration);
            node!("define", specifiers(&it.specifiers), declarator(&it.declarator), old_style, block(&it.body))
        }
        Item::StaticAssert(it) => assertion(it),
        Item::Asm(..) => "asm".into(),
        Item::Broken(it) => node!("broken", maybe(&it.function, name), maybe(&it.salvaged, item)),
    }
}

fn assertion(it: &StaticAssert) -> String {
    node!("assert", expr(&it.condition), strings(&it.message))
}

fn declaration(it: &Declaration) -> String {
    let one = |it: &InitDeclarator| {
        let value = maybe(&it.initializer, |value| format!("= {}", initializer(value)));
        words([declarator(&it.declarator), strings(&it.asm_label), value])
    };
    node!("declare", specifiers(&it.specifiers), each(&it.declarators, one))
}

fn specifiers(it: &Specifiers) -> String {
    words([
        attributes(&it.attributes),
        variants(&it.storage),
        flag(it.inline.is_some(), "Inline"),
        flag(it.noreturn.is_some(), "Noreturn"),
        each(&it.alignments, |(operand, _)| node!("alignas", type_or_expr(operand))),
        variants(&it.qualifiers),
        each(&it.types, |(ty, _)| type_specifier(ty)),
    ])
}

fn type_specifier(it: &TypeSpecifier) -> String {
    match it {
        TypeSpecifier::Named(name) | TypeSpecifier::ExtendedFloat(name) => name.to_string(),
        TypeSpecifier::BitInt(width) => node!("bitint", expr(width)),
        TypeSpecifier::Atomic(ty) => node!("atomic", type_name(ty)),
        TypeSpecifier::Typeof { operand, unqualified } => {
            node!("typeof", flag(*unqualified, "unqualified"), type_or_expr(operand))
        }
        TypeSpecifier::Record(it) => {
            let body =
                |body: &RecordBody| words([maybe(&body.pack, |n| format!("pack={n}")), each(&body.members, member)]);
            let keyword = if it.is_union { "union" } else { "struct" };
            node!(keyword, attributes(&it.attributes), maybe(&it.tag, name), maybe(&it.body, body))
        }
        TypeSpecifier::Enum(it) => {
            let one = |it: &Enumerator| node!(name(&it.name), attributes(&it.attributes), maybe(&it.value, expr));
            let underlying = maybe(&it.underlying, specifiers);
            node!("enum", attributes(&it.attributes), maybe(&it.tag, name), underlying, each(&it.enumerators, one))
        }
        keyword => format!("{keyword:?}"),
    }
}

fn member(it: &Member) -> String {
    let field =
        |it: &FieldDeclarator| words([declarator(&it.declarator), maybe(&it.width, |n| format!(":{}", expr(n)))]);
    match it {
        Member::Fields(it) => node!(specifiers(&it.specifiers), each(&it.declarators, field)),
        Member::StaticAssert(it) => assertion(it),
    }
}

fn declarator(it: &Declarator) -> String {
    words([each(&it.derived, derived), maybe(&it.name, name), attributes(&it.attributes)])
}

fn derived(it: &Derived) -> String {
    match &it.kind {
        DerivedKind::Pointer(qualifiers) => format!("*{}", variants(qualifiers)),
        DerivedKind::Array { size, qualifiers, is_static } => {
            let size = match size {
                ArraySize::Unknown => String::new(),
                ArraySize::Star => "*".into(),
                ArraySize::Expr(size) => expr(size),
            };
            format!("[{}]", words([flag(*is_static, "static"), variants(qualifiers), size]))
        }
        DerivedKind::Prototype { parameters, variadic } => {
            let one = |it: &Parameter| node!(specifiers(&it.specifiers), declarator(&it.declarator));
            node!("fn", each(parameters, one), flag(*variadic, "..."))
        }
        DerivedKind::OldStyle(names) => node!("old", each(names, name)),
    }
}

fn type_name(it: &TypeName) -> String {
    format!("<{}>", words([specifiers(&it.specifiers), declarator(&it.declarator)]))
}

fn type_or_expr(it: &TypeOrExpr) -> String {
    match it {
        TypeOrExpr::Type(it) => type_name(it),
        TypeOrExpr::Expr(it) => expr(it),
    }
}

fn initializer(it: &Initializer) -> String {
    match it {
        Initializer::Expr(it) => expr(it),
        Initializer::List(it) => list(it),
    }
}

fn list(it: &InitializerList) -> String {
    format!("{{{}}}", each(&it.items, |it| words([each(&it.designators, designator), initializer(&it.value)])))
}

fn designator(it: &Designator) -> String {
    match it {
        Designator::Member(member) => format!(".{}", member.name),
        Designator::Index(index) => format!("[{}]", expr(index)),
        Designator::Range(low, high) => format!("[{} ... {}]", expr(low), expr(high)),
    }
}

pub fn block(it: &Block) -> String {
    let one = |it: &BlockItem| match it {
        BlockItem::Label(it) => label(it),
        BlockItem::Declaration(it) => declaration(it),
        BlockItem::StaticAssert(it) => assertion(it),
        BlockItem::Statement(it) => stmt(it),
    };
    format!("{{{}}}", words([each(&it.local_labels, |it| node!("local", it.name)), each(&it.items, one)]))
}

fn label(it: &Label) -> String {
    match &it.kind {
        LabelKind::Named(name) => format!("{name}:"),
        LabelKind::Case(low, high) => node!("case", expr(low), maybe(high, |it| expr(it))),
        LabelKind::Default => "default:".into(),
    }
}

fn stmt(it: &Stmt) -> String {
    match &it.kind {
        StmtKind::Empty(list) => format!("{};", attributes(list)),
        StmtKind::Expr(value) => format!("{};", expr(value)),
        StmtKind::Block(it) => block(it),
        StmtKind::Labeled(labels, body) => node!("labeled", each(labels, label), stmt(body)),
        StmtKind::If { condition, then, otherwise } => {
            node!("if", expr(condition), stmt(then), maybe(otherwise, |it| stmt(it)))
        }
        StmtKind::Switch { value, body } => node!("switch", expr(value), stmt(body)),
        StmtKind::While { condition, body } => node!("while", expr(condition), stmt(body)),
        StmtKind::DoWhile { body, condition } => node!("do", stmt(body), expr(condition)),
        StmtKind::For(it) => {
            let init = match &it.init {
                ForInit::None => String::new(),
                ForInit::Expr(it) => expr(it),
                ForInit::Declaration(it) => declaration(it),
                ForInit::StaticAssert(it) => assertion(it),
            };
            node!("for", init, maybe(&it.condition, expr), maybe(&it.step, expr), stmt(&it.body))
        }
        StmtKind::Goto(label) => node!("goto", label.name),
        StmtKind::ComputedGoto(address) => node!("goto*", expr(address)),
        StmtKind::Return(value) => node!("return", maybe(value, |it| expr(it))),
        StmtKind::Asm(asm) => format!("Asm:{}:{}", asm.outputs.len(), asm.inputs.len()),
        StmtKind::Continue | StmtKind::Break => format!("{:?}", it.kind),
    }
}

fn expr(it: &Expr) -> String {
    match &it.kind {
        ExprKind::Name(text) | ExprKind::Number(text) | ExprKind::Char(text) => text.to_string(),
        ExprKind::String(parts) => strings(parts),
        ExprKind::Bool(_) | ExprKind::Nullptr => format!("{:?}", it.kind),
        ExprKind::Unary(op, operand) => node!(format!("{op:?}"), expr(operand)),
        ExprKind::Binary(op, left, right) => node!(format!("{op:?}"), expr(left), expr(right)),
        ExprKind::Assign(op, left, right) => node!(maybe(op, |op| format!("{op:?}")) + "=", expr(left), expr(right)),
        ExprKind::Comma(left, right) => node!(",", expr(left), expr(right)),
        ExprKind::Conditional { condition, then, otherwise, .. } => {
            node!("?", expr(condition), maybe(then, |it| expr(it)), ":", expr(otherwise))
        }
        ExprKind::Index(base, index) => node!("index", expr(base), expr(index)),
        ExprKind::Member { base, arrow, member } => node!(if *arrow { "->" } else { "." }, expr(base), member.name),
        ExprKind::Call(callee, arguments) => node!("call", expr(callee), each(arguments, expr)),
        ExprKind::Cast(ty, operand) => node!("cast", type_name(ty), expr(operand)),
        ExprKind::CompoundLiteral(ty, values) => node!("literal", type_name(ty), list(values)),
        ExprKind::Sizeof(operand) => node!("sizeof", type_or_expr(operand)),
        ExprKind::Alignof { operand, preferred } => {
            node!("alignof", flag(*preferred, "preferred"), type_or_expr(operand))
        }
        ExprKind::Generic(operand, arms) => {
            node!(
                "generic",
                type_or_expr(operand),
                each(arms, |arm| node!(maybe(&arm.ty, type_name), expr(&arm.value)))
            )
        }
        ExprKind::Statement(body) => node!(block(body)),
        ExprKind::LabelAddress(label) => node!("&&", label.name),
        ExprKind::VaArg(arguments, ty) => node!("va_arg", expr(arguments), type_name(ty)),
        ExprKind::Offsetof(ty, path) => node!("offsetof", type_name(ty), each(path, designator)),
        ExprKind::TypesCompatible(left, right) => node!("compatible", type_name(left), type_name(right)),
    }
}
