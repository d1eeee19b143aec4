//! What a piece of C declares. GCC preprocesses it and lists the macros, and Clang lists the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::project::{self, Run};
use crate::reference;

/// GCC's words that Clang does not have.
const STAND_INS: [&str; 6] = [
    "-D__builtin_va_arg_pack()=0",
    "-D_Float32=float",
    "-D_Float64=double",
    "-D_Float32x=double",
    "-D_Float64x=long double",
    "-D_Float128=__float128",
];

/// The attributes that change a dump, as Clang and as GCC call them.
const ATTRIBUTES: [(&str, &str); 6] = [
    ("ConstAttr", "const"),
    ("LeafAttr", "leaf"),
    ("RestrictAttr", "malloc"),
    ("NoThrowAttr", "nothrow"),
    ("PureAttr", "pure"),
    ("ReturnsTwiceAttr", "returns_twice"),
];

#[derive(Default)]
pub struct Declarations {
    /// Those that are not reserved. A macro is `#NAME`, and a tag is `struct:name`.
    pub names: BTreeSet<String>,
    /// Each macro, with the count of its parameters if it has any.
    pub macros: BTreeMap<String, Option<usize>>,
    pub enumerators: BTreeSet<String>,
    pub variables: BTreeSet<String>,
    /// Each with its attributes.
    pub functions: BTreeMap<String, BTreeSet<String>>,
    /// Each with the type that it stands for.
    pub typedefs: BTreeMap<String, String>,
    /// By the name of the type.
    pub records: BTreeMap<String, Vec<Member>>,
}

#[derive(Clone)]
pub struct Member {
    /// `a.b` for a member of a member whose type has no name.
    pub path: String,
    pub is_bit_field: bool,
}

/// A line of Clang's syntax tree.
struct Node<'a> {
    kind: &'a str,
    text: &'a str,
    children: Vec<Node<'a>>,
}

/// A file for the compilers to read.
pub fn scratch(text: &str) -> Result<PathBuf> {
    let path = project::target_folder().join("headers.c");
    fs::write(&path, text)?;
    Ok(path)
}

/// Whether a program may use the name. Most that start with `_` are the library's own business.
pub fn is_public(name: &str) -> bool {
    const FAMILIES: [&str; 9] = ["__NR_", "_CS_", "_Exit", "_exit", "_IO", "_PATH_", "_PC_", "_POSIX", "_SC_"];
    !name.starts_with('_') || FAMILIES.iter().any(|family| name.starts_with(family)) && !name.starts_with("_IO_")
}

impl Declarations {
    pub fn of(source: &str, flags: &[&str]) -> Result<Declarations> {
        let mut found = Declarations::default();
        let text = reference::gcc_15()?.args(flags).args(["-w", "-E", "-P", "-dD"]).arg(scratch(source)?).read()?;
        let (directives, code): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.starts_with('#'));
        directives.into_iter().for_each(|directive| found.read_directive(directive));
        found.names.extend(found.macros.keys().filter(|name| is_public(name)).map(|name| format!("#{name}")));

        let mut clang = reference::clang("x86_64-linux-gnu")?;
        clang.args([flags[0], "-w", "-fno-builtin", "-fsyntax-only", "-Xclang", "-ast-dump"]).args(STAND_INS);
        let tree = clang.arg(scratch(&code.join("\n"))?).read()?;
        let mut unnamed = None;
        for node in Node::children(&mut tree.lines().skip(1).peekable(), 2) {
            found.read_declaration(&node, &mut unnamed);
        }
        Ok(found)
    }

    fn read_directive(&mut self, directive: &str) {
        match *directive.split(' ').collect::<Vec<_>>() {
            ["#undef", name, ..] => drop(self.macros.remove(name)),
            ["#define", head, ..] => {
                let (name, parameters) = head.split_once('(').map_or((head, None), |(name, rest)| (name, Some(rest)));
                let count = parameters.map(|list| if list == ")" { 0 } else { list.split(',').count() });
                self.macros.insert(name.to_owned(), count);
            }
            _ => {}
        }
    }

    /// `unnamed` has the members of a record without a tag, which the next declaration may name.
    fn read_declaration(&mut self, node: &Node, unnamed: &mut Option<Vec<Member>>) {
        let name = node.name().to_owned();
        let members = unnamed.take();
        match node.kind {
            _ if node.text.contains(" implicit ") => return,
            "RecordDecl" => return *unnamed = self.read_record(node),
            "EnumDecl" => return node.children.iter().for_each(|child| self.read_declaration(child, unnamed)),
            "EnumConstantDecl" => drop(self.enumerators.insert(name.clone())),
            "VarDecl" => drop(self.variables.insert(name.clone())),
            "FunctionDecl" => self.functions.entry(name.clone()).or_default().extend(node.attributes()),
            "TypedefDecl" => {
                self.records.extend(members.filter(|_| !node.ty().contains(['*', '['])).map(|all| (name.clone(), all)));
                self.typedefs.insert(name.clone(), node.ty().to_owned());
            }
            _ => return,
        }
        self.names.extend(is_public(&name).then_some(name));
    }

    /// Gives the members if it has no tag.
    fn read_record(&mut self, record: &Node) -> Option<Vec<Member>> {
        let head = record.text.strip_suffix(" definition")?;
        let mut members = Vec::new();
        let mut inner = None;
        for child in &record.children {
            if child.kind == "RecordDecl" {
                inner = self.read_record(child);
            } else if child.kind == "FieldDecl" {
                let inner = inner.take().filter(|_| !child.ty().contains(['*', '['])).unwrap_or_default();
                let name = child.name();
                if name == "implicit" || name.contains(':') {
                    members.extend(inner);
                    continue;
                }
                let is_bit_field = child.children.iter().any(|width| width.kind == "ConstantExpr");
                members.push(Member { path: name.to_owned(), is_bit_field });
                members.extend(
                    inner.into_iter().map(|member| Member { path: format!("{name}.{}", member.path), ..member }),
                );
            }
        }
        let [.., keyword @ ("struct" | "union"), tag] = *head.split(' ').collect::<Vec<_>>() else {
            return Some(members);
        };
        self.names.extend(is_public(tag).then(|| format!("{keyword}:{tag}")));
        self.records.insert(format!("{keyword} {tag}"), members);
        None
    }
}

impl<'a> Node<'a> {
    /// Takes the lines that are indented by `depth`, each with those below it.
    fn children(lines: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>, depth: usize) -> Vec<Node<'a>> {
        let mut nodes = Vec::new();
        while let Some(line) = lines.next_if(|line| line.find('-').is_some_and(|dash| dash + 1 >= depth)) {
            let (kind, text) = line[depth..].split_once(' ').unwrap_or_default();
            nodes.push(Node { kind, text, children: Node::children(lines, depth + 2) });
        }
        nodes
    }

    /// It stands before the type, which is in quotes.
    fn name(&self) -> &'a str {
        self.text.split(" '").next().and_then(|head| head.rsplit(' ').next()).unwrap_or_default()
    }

    /// The type, seen through typedefs.
    fn ty(&self) -> &'a str {
        self.text.rsplit('\'').nth(1).unwrap_or_default()
    }

    fn attributes(&self) -> Vec<String> {
        let mut found = Vec::from_iter(self.ty().ends_with("__attribute__((noreturn))").then(|| "noreturn".to_owned()));
        for child in &self.children {
            found.extend(ATTRIBUTES.iter().filter(|(kind, _)| *kind == child.kind).map(|(_, name)| name.to_string()));
            if child.kind == "AsmLabelAttr" {
                found.extend(child.text.split('"').nth(1).map(|label| format!("asm={label}")));
            }
        }
        found
    }
}
