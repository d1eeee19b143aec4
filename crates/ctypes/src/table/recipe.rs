//! The types that some work asked a table for, in a form that another table can follow.
//!
//! A type's number depends on all the types that were asked for before it, and dumps show some of those numbers. So work
//! that is skipped must still leave its types in the table.

use base::Map;

use super::{Entry, Types};
use crate::{Length, Signature, Type, TypeKind};

/// Types, each after its parts. It holds for any table with the same records, enums and typedefs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    steps: Vec<Step>,
}

/// A [`Type`] in a step is the position of an earlier step.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Step {
    entry: Entry,
    /// For a function type.
    signature: Option<Signature>,
}

impl Types {
    /// From now on, notes each type that is asked for, whether it is new or not.
    pub fn start_recipe(&mut self) {
        self.asked = Some(Vec::new());
    }

    /// What has been asked for since [`Types::start_recipe`].
    pub fn finish_recipe(&mut self) -> Option<Recipe> {
        let asked = self.asked.take()?;
        self.recipe_for(&asked)
    }

    pub fn drop_recipe(&mut self) {
        self.asked = None;
    }

    /// `None` if one of the types has a variable bound, which has no meaning in another compilation.
    pub fn recipe_for(&self, types: &[Type]) -> Option<Recipe> {
        let mut writer = Writer { types: self, recipe: Recipe::default(), positions: Map::default() };
        for &ty in types {
            writer.position_of(ty)?;
        }
        Some(writer.recipe)
    }

    /// Asks for each of the recipe's types, and gives the last.
    pub fn follow(&mut self, recipe: &Recipe) -> Option<Type> {
        let mut made: Vec<Type> = Vec::with_capacity(recipe.steps.len());
        for step in &recipe.steps {
            let mut part = |position: Type| made.get(position.0 as usize).copied();
            let kind = match &step.signature {
                Some(signature) => TypeKind::Function(self.signature_id(signature_with_parts(signature, &mut part)?)),
                None => kind_with_parts(step.entry.kind, &mut part)?,
            };
            made.push(self.intern(Entry { kind, ..step.entry }));
        }
        made.pop()
    }

    /// The recipe's last type, if the table has it.
    pub fn look_up(&self, recipe: &Recipe) -> Option<Type> {
        let mut found: Vec<Type> = Vec::with_capacity(recipe.steps.len());
        for step in &recipe.steps {
            let mut part = |position: Type| found.get(position.0 as usize).copied();
            let kind = match &step.signature {
                Some(signature) => {
                    TypeKind::Function(*self.signature_ids.get(&signature_with_parts(signature, &mut part)?)?)
                }
                None => kind_with_parts(step.entry.kind, &mut part)?,
            };
            found.push(*self.ids.get(&Entry { kind, ..step.entry })?);
        }
        found.pop()
    }
}

struct Writer<'a> {
    types: &'a Types,
    recipe: Recipe,
    positions: Map<Type, Type>,
}

impl Writer<'_> {
    /// Adds the steps that make `ty`, unless the recipe has them.
    fn position_of(&mut self, ty: Type) -> Option<Type> {
        if let Some(&position) = self.positions.get(&ty) {
            return Some(position);
        }
        let types = self.types;
        let entry = types.entry(ty);
        let mut part = |part| self.position_of(part);
        let step = match types.signature(ty) {
            Some(signature) => Step {
                entry: Entry { kind: TypeKind::Void, ..entry },
                signature: Some(signature_with_parts(signature, &mut part)?),
            },
            None => Step { entry: Entry { kind: kind_with_parts(entry.kind, &mut part)?, ..entry }, signature: None },
        };
        let position = Type(self.recipe.steps.len() as u32);
        self.recipe.steps.push(step);
        self.positions.insert(ty, position);
        Some(position)
    }
}

type Replace<'a> = &'a mut dyn FnMut(Type) -> Option<Type>;

fn kind_with_parts(kind: TypeKind, replace: Replace) -> Option<TypeKind> {
    Some(match kind {
        TypeKind::Array(_, Length::Variable(_)) | TypeKind::Function(_) => return None,
        TypeKind::Array(element, length) => TypeKind::Array(replace(element)?, length),
        TypeKind::Complex(part) => TypeKind::Complex(replace(part)?),
        TypeKind::Vector(element, count) => TypeKind::Vector(replace(element)?, count),
        TypeKind::Pointer(pointee) => TypeKind::Pointer(replace(pointee)?),
        TypeKind::Error | TypeKind::Void | TypeKind::NullPtr => kind,
        TypeKind::Int(_) | TypeKind::Bits { .. } | TypeKind::Float(_) | TypeKind::Record(_) | TypeKind::Enum(_) => kind,
    })
}

fn signature_with_parts(signature: &Signature, replace: Replace) -> Option<Signature> {
    let result = replace(signature.result)?;
    let params = signature.params.iter().map(|&param| replace(param)).collect::<Option<_>>()?;
    Some(Signature { result, params, ..*signature })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Target;

    fn ask_for_a_callback(types: &mut Types) -> Type {
        let params = vec![types.pointer_to(Type::LONG)];
        let function = types.function(Signature { result: Type::INT, params, variadic: false, prototyped: true });
        types.pointer_to(function)
    }

    #[test]
    fn following_a_recipe_numbers_types_as_the_work_itself_would() {
        let mut first = Types::new(Target::default());
        first.pointer_to(Type::LONG);
        first.start_recipe();
        ask_for_a_callback(&mut first);
        let recipe = first.finish_recipe().unwrap();

        let mut worked = Types::new(Target::default());
        worked.pointer_to(Type::FLOAT);
        worked.pointer_to(Type::DOUBLE);
        let mut followed = worked.clone();
        assert_eq!(followed.follow(&recipe), Some(ask_for_a_callback(&mut worked)));
        assert_eq!(followed.entries, worked.entries);
    }
}
