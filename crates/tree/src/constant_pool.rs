//! The read-only copies `*.LC0`, `*.LC1` and so on of large initialisers. Equal ones share a copy, all through the file.

use std::hash::{BuildHasher, Hash};

use base::{Map, Origin};

use crate::{Decl, DeclId, DeclKind, Kind, Position, Storage, TreeId, Trees};

#[derive(Clone, Debug, Default)]
pub struct ConstantPool {
    /// By the fingerprint of their contents, oldest first.
    copies: Map<u64, Vec<DeclId>>,
    pub(crate) count: usize,
}

impl ConstantPool {
    fn hash(&self, value: impl Hash) -> u64 {
        self.copies.hasher().hash_one(value)
    }
}

impl Trees {
    /// The variable that holds a constant initialiser. It is declared if there is none yet.
    pub fn pooled_constant(&mut self, constructor: TreeId, origin: Origin) -> DeclId {
        let fingerprint = self.fingerprint(constructor);
        let holds_it = |&&copy: &&DeclId| self[copy].initial.is_some_and(|it| self.same_constant(it, constructor));
        if let Some(&copy) = self.constant_pool.copies.get(&fingerprint).into_iter().flatten().find(holds_it) {
            return copy;
        }
        let name = format!("*.LC{}", self.constant_pool.count);
        let decl = Decl::new(DeclKind::Variable, Some(name.into()), self.ty(constructor), origin);
        let copy =
            self.declare(Decl { storage: Storage::Static, artificial: true, initial: Some(constructor), ..decl });
        self.constant_pool.count += 1;
        self.constant_pool.copies.entry(fingerprint).or_default().push(copy);
        copy
    }

    fn same_constant(&self, a: TreeId, b: TreeId) -> bool {
        match (self.kind(a), self.kind(b)) {
            (Kind::Constructor(left), Kind::Constructor(right)) if !self.types.is_vector(self.ty(a)) => {
                let mut pairs = self[left].iter().zip(&self[right]);
                self.types.same_unqualified(self.ty(a), self.ty(b))
                    && self[left].len() == self[right].len()
                    && pairs.all(|(a, b)| a.position == b.position && self.same_constant(a.value, b.value))
            }
            _ => self.same(a, b),
        }
    }

    /// A number that constants share if they are the same, and seldom otherwise.
    fn fingerprint(&self, constant: TreeId) -> u64 {
        let pool = &self.constant_pool;
        let constant = self.strip_nops(constant);
        if let Some(int) = self.int(constant) {
            return pool.hash(int.value());
        }
        match self.kind(constant) {
            Kind::Real(real) => pool.hash(self[real]),
            Kind::String(bytes) => pool.hash(&self[bytes]),
            Kind::Decl(decl) => pool.hash(decl),
            Kind::Unary(_, inner) | Kind::AddressOf(inner) | Kind::Indirect(inner) => self.fingerprint(inner),
            Kind::Component(object, field) => pool.hash((self.fingerprint(object), field)),
            // The operands of a sum may come in either order.
            Kind::Binary(_, a, b) | Kind::ArrayRef { array: a, index: b, .. } | Kind::Mem { pointer: a, offset: b } => {
                self.fingerprint(a).wrapping_add(self.fingerprint(b))
            }
            Kind::Components(parts) => {
                self[parts].iter().fold(0, |so_far, &it| pool.hash((so_far, self.fingerprint(it))))
            }
            Kind::Constructor(elements) => self[elements].iter().fold(0, |so_far, element| {
                let position = match element.position {
                    Position::Field(field) => pool.hash(field),
                    Position::Index(index) => index,
                };
                pool.hash((so_far, position, self.fingerprint(element.value)))
            }),
            _ => 0,
        }
    }
}
